#include "battle/skirmish/turn.h"

#include "base/number.h"
#include "battle/skirmish/actions.h"
#include "battle/skirmish/bots.h"
#include "battle/skirmish/events.h"
#include "battle/skirmish/ways.h"

#include <string.h>

/* The earliest unit acts. On a tie the higher initiative goes first, and then the unit listed first. */
static void call_next(Skirmish *skirmish)
{
    Token *tokens = skirmish->tokens;
    int64_t now = INT64_MAX;
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        if (stands(skirmish, unit) && tokens[unit].time < now) now = tokens[unit].time;

    int actor = NONE;
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        if (!stands(skirmish, unit)) continue;
        tokens[unit].time -= now;
        if (tokens[unit].time >= TIE) continue;
        if (actor == NONE || tokens[unit].profile.initiative > tokens[actor].profile.initiative) actor = unit;
    }
    skirmish->moment->actor = actor;
    if (!tokens[actor].fortified) return;
    tokens[actor].fortified = false;
    skirmish_reckon(skirmish, actor);
}

/* Returns how many sides have a fighting unit, and sets *last to one of them. */
static int count_sides(const Skirmish *skirmish, int *last)
{
    int sides = 0;
    for (int side = 0; side < skirmish->battle.scenario->side_count; side++) {
        if (!skirmish->moment->fighting[side]) continue;
        sides++;
        *last = side;
    }
    return sides;
}

bool skirmish_is_decided(const Skirmish *skirmish)
{
    int last = NONE;
    return count_sides(skirmish, &last) < 2 || skirmish->battle.round >= skirmish->roster->max_turns;
}

/* The last side with a fighting unit wins, and after `max_turns` nobody does. */
static void end_or_go_on(Skirmish *skirmish)
{
    if (!skirmish_is_decided(skirmish)) {
        call_next(skirmish);
        return;
    }
    int last = NONE, sides = count_sides(skirmish, &last);
    skirmish->moment->actor = 0;
    if (skirmish->battle.log) log_last_wounds(skirmish);
    battle_end(&skirmish->battle, sides == 1 ? last : NONE);
}

void skirmish_start(Battle *battle, uint64_t seed, uint64_t trial)
{
    (void)seed, (void)trial;
    Skirmish *skirmish = (Skirmish *)battle;
    const Scenario *scenario = battle->scenario;
    skirmish_clear(skirmish);
    skirmish->has_submission = false;
    skirmish->toll = (Toll){0};
    memcpy(skirmish->wounds, skirmish->roster->wounds, (size_t)skirmish->roster->figure_count * sizeof(int32_t));
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        const UnitState *state = &scenario->units[unit].state;
        Token *token = &skirmish->tokens[unit];
        if (!state->figures) continue;
        skirmish_deploy(skirmish, unit, scenario->board->starts[unit], state);
        if (state->wound_count) skirmish_bound_wounds(skirmish, unit, token->profile.hp);
        token->time = ticks_of(token);
    }
    spend(skirmish, (int64_t)skirmish->unit_count * WORK_OF_A_LOOK_UP + skirmish->roster->figure_count / 16);
    end_or_go_on(skirmish);
}

Hitch hitch_in_setting_out(Skirmish *skirmish, const Choice *choice)
{
    int actor = skirmish->moment->actor;
    Space to = choice->to;
    if (choice->out_of_turn) return HITCH_NOT_ITS_TURN;
    if (!choice->moves || to == skirmish->tokens[actor].space) return HITCH_NONE;
    if (!to) return HITCH_OFF_BOARD;
    if (!skirmish->roster->costs[to]) return HITCH_CLOSED;
    if (unit_on(skirmish, to) != NONE) return HITCH_OCCUPIED;
    return ways_lead_to(skirmish, actor, to) ? HITCH_NONE : HITCH_TOO_FAR;
}

Hitch hitch_in_action(const Skirmish *skirmish, const Token *token, const Choice *choice)
{
    int actor = skirmish->moment->actor;
    if (choice->action == PART_WAIT || choice->action == PART_DEFEND) return HITCH_NONE;
    if (!combatant(skirmish, actor)->fights) return HITCH_WORKER;
    if (choice->action == PART_ATTACK) {
        if (!are_foes(skirmish, actor, choice->target)) return HITCH_FRIEND;
        if (!stands(skirmish, choice->target)) return HITCH_FALLEN;
        return distance_to(skirmish, token->space, choice->target) > token->profile.range ? HITCH_OUT_OF_RANGE
                                                                                          : HITCH_NONE;
    }
    const Spell *spell = spell_numbered(skirmish, choice->spell);
    if (!numbers_have(skirmish->battle.scenario->units[actor].spells, choice->spell)) return HITCH_UNKNOWN_SPELL;
    if (!at_least(token->mana, spell->mana)) return HITCH_NO_MANA;
    if (!choice->at) return HITCH_OFF_BOARD;
    return distance_between(skirmish->roster, token->space, choice->at) > spell->range ? HITCH_OUT_OF_RANGE
                                                                                       : HITCH_NONE;
}

/* Returns whether there is a hitch, and reports it if so. */
static bool fails(const Skirmish *skirmish, Part part, Hitch hitch)
{
    const Battle *battle = &skirmish->battle;
    if (hitch)
        LOG_EVENT(battle->log, &EVENT_FAILED, battle->round, .actor = skirmish->moment->actor,
                  .details = {part, hitch});
    return hitch != HITCH_NONE;
}

static void walk(Skirmish *skirmish, Space to)
{
    int actor = skirmish->moment->actor;
    Token *token = &skirmish->tokens[actor];
    int32_t hp_before = token->profile.hp;
    if (skirmish->battle.log) log_way(skirmish, to);
    *token = token_at(skirmish, actor, to);
    if (token->profile.hp < hp_before) skirmish_bound_wounds(skirmish, actor, token->profile.hp);
}

/* A part that cannot be carried out is reported, and ends the turn. */
static void begin_turn(Skirmish *skirmish, const Choice *choice)
{
    Battle *battle = &skirmish->battle;
    int actor = skirmish->moment->actor;
    battle->round++;
    spend(skirmish, WORK_OF_A_TURN + 2 * (int64_t)skirmish->unit_count);
    LOG_EVENT(battle->log, &EVENT_ROUND, battle->round);
    LOG_EVENT(battle->log, &EVENT_TURN, battle->round, .actor = actor);
    if (fails(skirmish, choice->moves ? PART_MOVE : choice->action, hitch_in_setting_out(skirmish, choice))) return;
    if (choice->moves && choice->to != skirmish->tokens[actor].space) walk(skirmish, choice->to);
    if (!fails(skirmish, choice->action, hitch_in_action(skirmish, &skirmish->tokens[actor], choice)))
        begin_action(skirmish, choice);
}

/* An enchantment holds to the end of its last turn, so it still sets the time of the next. */
static void end_turn(Skirmish *skirmish)
{
    int actor = skirmish->moment->actor;
    Token *token = &skirmish->tokens[actor];
    if (stands(skirmish, actor)) token->time += ticks_of(token);
    if (token->enchantments) wane_enchantments(skirmish);
    skirmish->moment->act = (Act){0};
    end_or_go_on(skirmish);
}

static void go_on_with_turn(Skirmish *skirmish)
{
    if (carry_on_action(skirmish)) end_turn(skirmish);
    meter_spend(&skirmish->battle.meter, 0);
}

void skirmish_take_turn(Skirmish *skirmish, const Choice *choice)
{
    begin_turn(skirmish, choice);
    go_on_with_turn(skirmish);
}

static Choice next_choice(Skirmish *skirmish)
{
    const Scenario *scenario = skirmish->battle.scenario;
    int actor = skirmish->moment->actor;
    if (follows_plan(skirmish, actor)) return combatant(skirmish, actor)->plan[skirmish->tokens[actor].planned++];
    if (skirmish->has_submission) return skirmish->submission;
    return bot_choose(skirmish, scenario->seats[scenario->seat_of[actor]].bot);
}

/* In a plain battle, an advance that decides rolls nothing, so that no bot is asked again for each way of a roll. */
void skirmish_advance(Battle *battle)
{
    Skirmish *skirmish = (Skirmish *)battle;
    if (skirmish->moment->act.action == PART_WAIT) {
        Choice choice = next_choice(skirmish);
        begin_turn(skirmish, &choice);
        if (skirmish->plain && skirmish->moment->act.action != PART_WAIT) return;
    }
    go_on_with_turn(skirmish);
}
