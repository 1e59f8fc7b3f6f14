#include "battle/skirmish/search.h"

#include "battle/battle.h"
#include "battle/skirmish/outlook.h"
#include "battle/skirmish/thumb.h"
#include "battle/skirmish/turn.h"

#include <math.h>

/* A simulation lasts for so many turns of each unit, and no more than MOST_TURNS in all. */
enum { TURNS_OF_EACH = 4, MOST_TURNS = 48, BYTES_COPIED_FOR_A_STRIKE = 64 };

/* As in Lanchester's square law, a unit's strength is the root of its power times its hit points. */
static double lead_of(Skirmish *skirmish, int side)
{
    double lead = 0;
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        if (!stands(skirmish, unit)) continue;
        Seen seen = see_unit(skirmish, unit);
        lead += (combatant(skirmish, unit)->side == side ? 1 : -1) * sqrt(seen.power * seen.health);
    }
    return lead;
}

/* After the choice, friends keep to their plans and everyone else follows the rule of thumb. */
static double simulate(Skirmish *real, const Choice *choice, Dice dice)
{
    Skirmish *imagined = real->imagined;
    Battle *battle = &imagined->battle;
    int side = combatant(real, real->moment->actor)->side, turns = TURNS_OF_EACH * real->moment->living;
    battle_copy(battle, &real->battle);
    battle->chance.dice = dice;
    battle->meter = real->battle.meter;
    spend(imagined, (int64_t)(battle->state_size / BYTES_COPIED_FOR_A_STRIKE));
    skirmish_forget_plans(imagined, side);
    skirmish_take_turn(imagined, choice);
    for (int turn = 1; turn < turns && turn < MOST_TURNS && !battle->over && battle->meter.status == FRAY_OK; turn++) {
        int actor = imagined->moment->actor;
        imagined->has_submission = true;
        if (!follows_plan(imagined, actor)) imagined->submission = choose_by_thumb(imagined);
        skirmish_advance(battle);
    }
    double lead = lead_of(imagined, side);
    real->battle.meter = battle->meter;
    return lead;
}

/* Of equals, the rule of thumb's favourite stays ahead. */
static void rank(Candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        Candidate moved = candidates[i];
        int at = i;
        for (; at && candidates[at - 1].score < moved.score; at--) candidates[at] = candidates[at - 1];
        candidates[at] = moved;
    }
}

Choice choose_by_search(Skirmish *skirmish, int effort, Dice dice)
{
    /* With fewer simulations of each than this, luck would outweigh the rule of thumb. */
    enum { FEWEST_OF_EACH = 8 };
    Shortlist list = {.room = 1};
    int stages = 0;
    while (list.room < MOST_CANDIDATES && 2 * list.room * FEWEST_OF_EACH * (stages + 1) <= effort) {
        list.room *= 2;
        stages++;
    }
    shortlist_by_thumb(skirmish, &list);
    if (!stages) return list.candidates[0].choice;
    for (int i = 0; i < list.count; i++) list.candidates[i].score = 0;

    uint64_t seed = dice_long_word(&dice), trial = 0;
    for (int count = list.count; count > 1; count = (count + 1) / 2) {
        for (int left = effort / stages / count; left && skirmish->battle.meter.status == FRAY_OK; left--, trial++)
            for (Candidate *candidate = list.candidates; candidate < list.candidates + count; candidate++)
                candidate->score += simulate(skirmish, &candidate->choice, dice_start(seed, trial, DICE_BOTS));
        rank(list.candidates, count);
    }
    return list.candidates[0].choice;
}
