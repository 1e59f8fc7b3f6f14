#include "battle/skirmish/skirmish.h"

#include "battle/skirmish/ways.h"

#include <string.h>

/* Gives a skirmish a state of its own. The parts come in falling order of alignment, so there are no gaps. */
static void give_state(Arena *arena, Skirmish *skirmish)
{
    const Roster *roster = skirmish->roster;
    size_t units = (size_t)skirmish->unit_count;
    size_t counts = (size_t)roster->figure_count + units * (size_t)roster->enchantment_count;
    skirmish->battle.state_size = sizeof(Moment) + units * sizeof(Token) + counts * sizeof(int32_t);
    skirmish->moment = skirmish->battle.state = arena_alloc(arena, skirmish->battle.state_size, 1);
    if (!skirmish->moment) return;
    skirmish->tokens = (void *)(skirmish->moment + 1);
    skirmish->wounds = (void *)(skirmish->tokens + units);
    skirmish->turns_left = skirmish->wounds + roster->figure_count;
}

Battle *skirmish_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup)
{
    Skirmish *real = ARENA_NEW(arena, Skirmish, 1), *imagined = ARENA_NEW(arena, Skirmish, 1);
    if (!real || !imagined) return NULL;
    *real = (Skirmish){.battle.scenario = scenario, .roster = scenario->plan, .unit_count = scenario->unit_count};
    real->memo = memo_create(arena, scenario);
    real->ways = ways_create(arena, scenario->board->grid);
    *imagined = *real;
    imagined->battle.figures = ARENA_NEW(arena, int64_t, scenario->unit_count);
    real->imagined = imagined;
    real->plain = setup->plain;
    give_state(arena, real);
    give_state(arena, imagined);
    return arena->failed ? NULL : &real->battle;
}

void skirmish_clear(Skirmish *skirmish)
{
    memset(skirmish->battle.state, 0, skirmish->battle.state_size);
}

static int16_t terrain_under(const Skirmish *skirmish, Space space)
{
    return (int16_t)skirmish->battle.scenario->board->tiles[space].terrain;
}

void skirmish_deploy(Skirmish *skirmish, int unit, Space space, const UnitState *state)
{
    Token *token = &skirmish->tokens[unit];
    *token = (Token){.mana = state->mana, .space = space, .has_moved = state->first_move_spent};
    token->terrain = terrain_under(skirmish, space);
    for (int i = 0; i < state->enchantment_count; i++) {
        int enchantment = skirmish->roster->enchantment_of[state->enchantments[i].spell];
        token->enchantments |= UINT64_C(1) << enchantment;
        turns_left_of(skirmish, unit)[enchantment] = state->enchantments[i].turns;
    }
    token->profile = memo_profile(skirmish->memo, posture_of(skirmish, unit));
    skirmish->moment->living++;
    if (combatant(skirmish, unit)->fights) skirmish->moment->fighting[combatant(skirmish, unit)->side]++;
}

void skirmish_remove(Skirmish *skirmish, int unit)
{
    skirmish->tokens[unit] = (Token){0};
    memset(turns_left_of(skirmish, unit), 0, (size_t)skirmish->roster->enchantment_count * sizeof(int32_t));
    skirmish->moment->living--;
    if (combatant(skirmish, unit)->fights) skirmish->moment->fighting[combatant(skirmish, unit)->side]--;
}

void skirmish_reckon(Skirmish *skirmish, int unit)
{
    Token *token = &skirmish->tokens[unit];
    int32_t hp_before = token->profile.hp;
    token->profile = memo_profile(skirmish->memo, posture_of(skirmish, unit));
    if (token->profile.hp < hp_before) skirmish_bound_wounds(skirmish, unit, token->profile.hp);
}

void skirmish_bound_wounds(Skirmish *skirmish, int unit, int32_t hp)
{
    int32_t *wounds = wounds_of(skirmish, unit);
    for (int64_t figure = 0; figure < skirmish->battle.figures[unit]; figure++)
        if (wounds[figure] >= hp) wounds[figure] = hp - 1;
    spend(skirmish, skirmish->battle.figures[unit] / 4);
}

void skirmish_forget_plans(Skirmish *skirmish, int side)
{
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        if (stands(skirmish, unit) && combatant(skirmish, unit)->side != side)
            skirmish->tokens[unit].planned = combatant(skirmish, unit)->plan_length;
}

int unit_on(const Skirmish *skirmish, Space space)
{
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        if (skirmish->tokens[unit].space == space) return unit;
    return NONE;
}

int64_t health_of(const Skirmish *skirmish, int unit)
{
    const int32_t *wounds = wounds_of(skirmish, unit);
    int64_t figures = skirmish->battle.figures[unit], health = figures * skirmish->tokens[unit].profile.hp;
    for (int64_t figure = 0; figure < figures; figure++) health -= wounds[figure];
    return health;
}

static int compare_wounds(const void *first, const void *second)
{
    return *(const int32_t *)first - *(const int32_t *)second;
}

void sort_wounds(int32_t *wounds, int64_t count)
{
    qsort(wounds, (size_t)count, sizeof *wounds, compare_wounds);
}

Token token_at(const Skirmish *skirmish, int unit, Space space)
{
    Token token = skirmish->tokens[unit];
    if (space == token.space) return token;
    token.space = space;
    token.terrain = terrain_under(skirmish, space);
    token.has_moved = true;
    if (token.enchantments || combatant(skirmish, unit)->varies)
        token.profile = memo_profile(skirmish->memo, posture_of_token(skirmish, unit, &token));
    return token;
}
