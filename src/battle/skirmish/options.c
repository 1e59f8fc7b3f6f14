#include "battle/skirmish/options.h"

#include "battle/skirmish/actions.h"
#include "battle/skirmish/bots.h"
#include "battle/skirmish/turn.h"
#include "battle/skirmish/ways.h"

static void put_option(Value *options, const Skirmish *skirmish, Choice choice)
{
    choice_write(put_map(options, NULL), skirmish->battle.scenario, skirmish->moment->actor, &choice);
}

/* Adds an action from the cheapest space that allows it, if any in reach does. */
static void put_action(Value *options, const Skirmish *skirmish, Choice choice)
{
    const Ways *ways = skirmish->ways;
    for (int i = 0; i < ways->reached_count; i++) {
        Token token = token_at(skirmish, skirmish->moment->actor, ways->reached[i]);
        Hitch hitch = hitch_in_action(skirmish, &token, &choice);
        if (hitch == HITCH_OUT_OF_RANGE) continue;
        choice.moves = i > 0;
        choice.to = token.space;
        if (!hitch) put_option(options, skirmish, choice);
        return;
    }
}

static void put_casts(Value *options, const Skirmish *skirmish, int spell)
{
    int actor = skirmish->moment->actor;
    const Token *token = &skirmish->tokens[actor];
    const Spell *known = spell_numbered(skirmish, spell);
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        if (!stands(skirmish, unit) || !spell_allows(skirmish, known, actor, unit)) continue;
        if (distance_to(skirmish, token->space, unit) - token->profile.moves > known->range) continue;
        put_action(options, skirmish,
                   (Choice){.action = PART_CAST, .spell = spell, .at = skirmish->tokens[unit].space});
    }
}

static void write_reach(Value *list, const Skirmish *skirmish)
{
    const Ways *ways = skirmish->ways;
    for (const Space *space = ways->reached; space < ways->reached + ways->reached_count; space++) {
        Value *entry = put_map(list, NULL);
        put_space(entry, "at", skirmish->battle.scenario->board->grid, *space);
        put_whole(entry, "cost", ways->visits[*space].cost);
        put_whole(entry, "range", token_at(skirmish, skirmish->moment->actor, *space).profile.range);
    }
}

void skirmish_write_options(Value *reply, Battle *battle, int seat)
{
    (void)seat;
    Skirmish *skirmish = (Skirmish *)battle;
    const Unit *actor = &battle->scenario->units[skirmish->moment->actor];
    ways_spread(skirmish, skirmish->moment->actor, INT32_MAX);
    put_whole(reply, "most_orders", 1);
    put_text(reply, "unit", actor->id);
    write_reach(put_list(reply, "reach"), skirmish);

    Value *options = put_list(reply, "options");
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        put_action(options, skirmish, (Choice){.action = PART_ATTACK, .target = unit});
    for (int i = 0; i < actor->spells.count; i++) put_casts(options, skirmish, actor->spells.items[i]);
    put_option(options, skirmish, (Choice){.action = PART_DEFEND});
    for (int i = 0; i < skirmish->ways->reached_count; i++)
        put_option(options, skirmish, walk_to(skirmish, skirmish->ways->reached[i]));
}

/* Verdicts. */

static void write_path(Value *list, const Skirmish *skirmish, Space to)
{
    int steps = ways_trace(skirmish->ways, to);
    for (int step = 1; step <= steps; step++)
        put_space(list, NULL, skirmish->battle.scenario->board->grid, skirmish->ways->reached[step]);
}

static Value *put_target(Value *targets, const Skirmish *skirmish, Posture striker, int unit)
{
    const Strike *strike = &memo_blow(skirmish->memo, striker, posture_of(skirmish, unit))->strike;
    Value *entry = put_map(targets, NULL);
    put_text(entry, "id", skirmish->battle.scenario->units[unit].id);
    put_number(entry, "hit", strike->hit);
    put_whole(entry, "low", strike->low);
    put_whole(entry, "high", strike->high);
    return entry;
}

static void write_targets(Value *targets, const Skirmish *skirmish, const Choice *choice)
{
    int actor = skirmish->moment->actor;
    Posture posture = posture_of(skirmish, actor);
    if (choice->action == PART_ATTACK)
        put_whole(put_target(targets, skirmish, posture, choice->target), "strikes",
                  strikes_against(skirmish, choice->target));
    if (choice->action != PART_CAST) return;
    posture.spell = (int16_t)choice->spell;
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        if (spell_reaches(skirmish, choice->spell, choice->at, unit)) put_target(targets, skirmish, posture, unit);
}

void write_verdict(Value *verdict, Skirmish *skirmish, const Choice *choice)
{
    int actor = skirmish->moment->actor;
    Part part = choice->moves ? PART_MOVE : choice->action;
    Hitch hitch = hitch_in_setting_out(skirmish, choice);
    if (!hitch && choice->moves && choice->to != skirmish->tokens[actor].space) {
        write_path(put_list(verdict, "path"), skirmish, choice->to);
        skirmish->tokens[actor] = token_at(skirmish, actor, choice->to);
    }
    if (!hitch) {
        part = choice->action;
        hitch = hitch_in_action(skirmish, &skirmish->tokens[actor], choice);
    }
    put_flag(verdict, "legal", !hitch);
    if (hitch)
        hitch_write(verdict, part, hitch);
    else
        write_targets(put_list(verdict, "targets"), skirmish, choice);
}
