#include "battle/skirmish/bots.h"

#include "battle/skirmish/search.h"
#include "battle/skirmish/thumb.h"
#include "battle/skirmish/turn.h"
#include "battle/skirmish/ways.h"

int nearest_foe(const Skirmish *skirmish, Space from)
{
    int nearest = NONE, least = INT32_MAX;
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        if (!stands(skirmish, unit) || !are_foes(skirmish, skirmish->moment->actor, unit)) continue;
        int distance = distance_to(skirmish, from, unit);
        if (distance >= least) continue;
        nearest = unit;
        least = distance;
    }
    return nearest;
}

/* The ground there may change the actor's range. */
static bool in_range_from(const Skirmish *skirmish, Space from, int target)
{
    return distance_to(skirmish, from, target) <= token_at(skirmish, skirmish->moment->actor, from).profile.range;
}

/* The way is followed backwards, so the last stop that is found is the first that the actor comes to. */
Space approach(Skirmish *skirmish, int target)
{
    int actor = skirmish->moment->actor;
    const Visit *visits = skirmish->ways->visits;
    Space stop = ways_towards(skirmish, actor, target);
    while (visits[stop].cost > skirmish->tokens[actor].profile.moves) stop = visits[stop].from;
    for (Space space = stop; space; space = visits[space].from)
        if (in_range_from(skirmish, space, target)) stop = space;
    return stop;
}

static Choice choose_to_charge(Skirmish *skirmish)
{
    int actor = skirmish->moment->actor;
    if (!combatant(skirmish, actor)->fights) return (Choice){0};
    const Token *token = &skirmish->tokens[actor];
    int target = nearest_foe(skirmish, token->space);
    if (distance_to(skirmish, token->space, target) <= token->profile.range)
        return (Choice){.action = PART_ATTACK, .target = target};

    Choice choice = walk_to(skirmish, approach(skirmish, target));
    choice.target = nearest_foe(skirmish, choice.to);
    if (in_range_from(skirmish, choice.to, choice.target)) choice.action = PART_ATTACK;
    return choice;
}

/* Keeps each legal action that it is shown with an even chance of being the last that is kept. */
typedef struct Lottery {
    const Skirmish *skirmish;
    Dice dice;
    Token token;
    Choice kept;
    uint64_t seen;
} Lottery;

static void enter(Lottery *lottery, Choice choice)
{
    if (hitch_in_action(lottery->skirmish, &lottery->token, &choice)) return;
    if (dice_below(&lottery->dice, ++lottery->seen) == 0) lottery->kept = choice;
}

/* Any space that it can walk to, and then any action from there. A spell is cast on some unit's space. */
static Choice choose_at_random(Skirmish *skirmish, Dice dice)
{
    int actor = skirmish->moment->actor;
    Numbers spells = skirmish->battle.scenario->units[actor].spells;
    ways_spread(skirmish, actor, INT32_MAX);
    Space to = skirmish->ways->reached[dice_below(&dice, (uint64_t)skirmish->ways->reached_count)];
    Choice walk = walk_to(skirmish, to);
    Lottery lottery = {skirmish, dice, token_at(skirmish, actor, to)};
    enter(&lottery, walk);
    enter(&lottery, (Choice){walk.moves, to, PART_DEFEND});
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        Space at = unit == actor ? to : skirmish->tokens[unit].space;
        enter(&lottery, (Choice){walk.moves, to, PART_ATTACK, unit});
        for (int i = 0; i < spells.count; i++)
            enter(&lottery, (Choice){walk.moves, to, PART_CAST, NONE, spells.items[i], at});
    }
    spend(skirmish, (int64_t)skirmish->unit_count * (1 + spells.count) * (WORK_OF_A_LOOK_UP + spells.count / 8));
    return lottery.kept;
}

Choice bot_choose(Skirmish *skirmish, Bot bot)
{
    const Battle *battle = &skirmish->battle;
    int seat = battle->scenario->seat_of[skirmish->moment->actor];
    if (bot.kind == BOT_CHARGE) return choose_to_charge(skirmish);
    if (bot.kind == BOT_RANDOM) return choose_at_random(skirmish, bot_dice(battle, seat));
    return bot.effort > 0 ? choose_by_search(skirmish, bot.effort, bot_dice(battle, seat)) : choose_by_thumb(skirmish);
}
