#include "battle/skirmish/roster.h"

#include "base/number.h"
#include "battle/skirmish/skirmish.h"

#include <math.h>

static void survey_ground(const Board *board, Roster *roster)
{
    FOR_EACH_SPACE (space, board->grid) {
        const Terrain *terrain = &board->terrains[board->tiles[space].terrain];
        roster->points[space] = (Point){(int16_t)grid_x(board->grid, space), (int16_t)grid_y(board->grid, space)};
        roster->costs[space] = terrain->closed ? 0 : terrain->cost;
    }
}

static void note_enchantment(Context *context, const Pack *pack, Roster *roster, const Unit *unit, int spell)
{
    int effects = pack->spells[spell].entry.effects.count;
    if (roster->enchantment_of[spell] != NONE || !context_ok(context)) return;
    if (roster->enchantment_count == MOST_ENCHANTMENTS || roster->most_modifiers + effects > MOST_MODIFIERS) {
        report(context, unit->source,
               "with the spell %s, this skirmish has too many different enchantments: the limit is 64, with 1,024 "
               "effects in all",
               quoted(context, pack->spells[spell].entry.name));
        return;
    }
    roster->most_modifiers += effects;
    roster->enchantment_of[spell] = roster->enchantment_count;
    roster->enchantments[roster->enchantment_count++] = spell;
}

static void embody_spell(Arena *arena, const Pack *pack, const Spell *spell, Unit *body)
{
    if (body->type) return;
    UnitType *type = ARENA_NEW(arena, UnitType, 1);
    double *stats = ARENA_NEW(arena, double, stat_slot_count(pack->damage_type_names.count));
    if (!type || !stats) return;
    for (int i = 0; i < pack->damage_type_names.count; i++) stats[stat_slot(STAT_ATTACK, i)] = spell->damage[i];
    type->base = stats;
    body->type = type;
}

static void gather_spells(Context *context, const Scenario *scenario, Roster *roster)
{
    const Pack *pack = scenario->pack;
    int most_own = 0;
    for (int spell = 0; spell < pack->spell_names.count; spell++) roster->enchantment_of[spell] = NONE;
    for (const Unit *unit = scenario->units; unit < scenario->units + scenario->unit_count; unit++) {
        for (int i = 0; i < unit->state.enchantment_count; i++)
            note_enchantment(context, pack, roster, unit, unit->state.enchantments[i].spell);
        for (int i = 0; i < unit->spells.count; i++) {
            int spell = unit->spells.items[i];
            embody_spell(context->arena, pack, &pack->spells[spell], &roster->spells[spell]);
            if (pack->spells[spell].entry.effects.count) note_enchantment(context, pack, roster, unit, spell);
        }
        if (unit->first_modifier[STAT_COUNT] > most_own) most_own = unit->first_modifier[STAT_COUNT];
    }
    roster->most_modifiers += most_own + 1;
}

static bool varies(const Unit *unit)
{
    for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++)
        if (unit->modifiers[i].effect.when != WHEN_ALWAYS || unit->modifiers[i].effect.local) return true;
    return false;
}

static double sum_of(const double *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) sum += values[i];
    return sum;
}

/* Its attack or its best spell, before armour. Even a figure that does no harm is worth something to its side. */
static double punch_of(const Pack *pack, const Unit *unit)
{
    double attack[MOST_DAMAGE_TYPES], least = unit_stat(unit, STAT_HP) / 100;
    int types = pack->damage_type_names.count;
    if (!unit_fights(unit) || !unit->state.figures) return least;
    Stance stance = stance_of(unit, NULL);
    stance_stat_by_type(&stance, STAT_ATTACK, pack, attack);
    double punch =
        sum_of(attack, types) * unit_stat(unit, STAT_STRIKES) * smaller(1, unit_stat(unit, STAT_ACCURACY) / 100);
    for (int i = 0; i < unit->spells.count; i++) {
        const Spell *spell = &pack->spells[unit->spells.items[i]];
        double worth = (sum_of(spell->damage, types) + spell->heal) * (spell->radius ? 3 : 2);
        if (spell->mana <= unit->state.mana) punch = larger(punch, worth / (double)unit->state.figures);
    }
    return larger(punch, least);
}

/* The front figure is the last, and the worst hurt stand at the front. */
static void line_up(const UnitState *state, int32_t *wounds)
{
    int32_t *figure = wounds;
    for (int i = 0; i < state->wound_count; i++)
        for (int64_t k = 0; k < state->wounds[i].figures; k++) *figure++ = state->wounds[i].amount;
    if (state->wound_count) sort_wounds(wounds, state->figures);
}

/* A bot is never asked for a unit whose plan outlasts the battle. */
static bool bots_roll_dice(const Scenario *scenario, const Roster *roster)
{
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        Bot bot = scenario->seats[scenario->seat_of[unit]].bot;
        bool asked = scenario->units[unit].state.figures && roster->combatants[unit].plan_length < roster->max_turns;
        if (asked && (bot.kind == BOT_RANDOM || (bot.kind == BOT_SMART && bot.effort > 0))) return true;
    }
    return false;
}

/* Each unit can be left with any of its hit points, unless there are too few turns to get there. */
static double guess_states(const Scenario *scenario, const Roster *roster)
{
    const double ways_of_a_turn = 20, countless = 1e30;
    double by_health = 1, by_turns = 1;
    for (const Unit *unit = scenario->units; unit < scenario->units + scenario->unit_count; unit++)
        by_health = smaller(countless, by_health * (1 + (double)unit->state.figures * unit_stat(unit, STAT_HP)));
    for (int turn = 0; turn < roster->max_turns && by_turns < by_health; turn++) by_turns *= ways_of_a_turn;
    return smaller(by_health, by_turns);
}

void skirmish_prepare(Context *context, Scenario *scenario)
{
    Arena *arena = context->arena;
    Roster *roster = scenario->plan;
    for (int number = 0; number < scenario->unit_count; number++) {
        const Unit *unit = &scenario->units[number];
        Combatant *combatant = &roster->combatants[number];
        combatant->side = unit->side;
        combatant->first_figure = roster->figure_count;
        combatant->fights = unit_fights(unit);
        combatant->varies = varies(unit);
        combatant->punch = punch_of(scenario->pack, unit);
        roster->figure_count += (int)unit->state.figures;
    }
    roster->wounds = ARENA_NEW(arena, int32_t, roster->figure_count);
    roster->points = ARENA_NEW(arena, Point, grid_size(scenario->board->grid));
    roster->costs = ARENA_NEW(arena, int32_t, grid_size(scenario->board->grid));
    roster->spells = ARENA_NEW(arena, Unit, scenario->pack->spell_names.count);
    roster->enchantment_of = ARENA_NEW(arena, int, scenario->pack->spell_names.count);
    if (arena->failed) return;

    for (int unit = 0; unit < scenario->unit_count; unit++)
        line_up(&scenario->units[unit].state, roster->wounds + roster->combatants[unit].first_figure);
    survey_ground(scenario->board, roster);
    gather_spells(context, scenario, roster);
    double turns = smaller(roster->max_turns, 10.0 * scenario->unit_count);
    double turn = (double)grid_size(scenario->board->grid) + (double)roster->figure_count / scenario->unit_count;
    scenario->usual_work = turns * turn * WORK_OF_A_ROLL;
    scenario->likely_states = bots_roll_dice(scenario, roster) ? INFINITY : guess_states(scenario, roster);
}
