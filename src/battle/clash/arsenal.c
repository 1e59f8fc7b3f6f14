#include "battle/clash/arsenal.h"

#include "base/number.h"
#include "battle/clash/packing.h"

#include <string.h>

typedef struct Multiplier {
    int32_t whole, part;
    int64_t exact_below; /* the amounts that it multiplies without error; 0 for none */
} Multiplier;

/* The part is too large by less than 2^-32, which cannot carry a product over a whole number until the amount reaches
 * 2^32 / denominator. */
static Multiplier multiplier_of(int64_t numerator, int64_t denominator)
{
    int64_t part = (((numerator % denominator) << 32) + denominator - 1) / denominator;
    return (Multiplier){(int32_t)(numerator / denominator), (int32_t)(uint32_t)part, (INT64_C(1) << 32) / denominator};
}

static Multiplier multiplier_of_percent(double percent)
{
    int64_t denominator = percent_denominator(tidy(percent));
    if (!denominator) return (Multiplier){0};
    return multiplier_of((int64_t)round_half_up(percent * (double)denominator / 100), denominator);
}

/* The last face of a die's first `chance` of faces. */
static int32_t last_face(double chance)
{
    return (int32_t)(floor(smaller(chance, 1) * DIE_FACES + 0.5) - 1);
}

static bool is_certain(double chance)
{
    return chance <= 0 || chance >= 1;
}

static bool damage_varies(const Strike *strike)
{
    if (strike->hit <= 0 || !strike->high) return false;
    return strike->low < strike->high || !is_certain(strike->hit) || !is_certain(strike->crit_chance) ||
           !is_certain(strike->block_chance);
}

/* Damage is cut to 2^31 - 1, which is still more than any hit points and shield together. */
static void set_fixed(int32_t entries[COLUMNS], const Strike *strike, int64_t shield)
{
    int64_t damage = 0;
    if (strike->hit > 0)
        damage = strike_damage(strike, strike->high, strike->crit_chance > 0, strike->block_chance > 0);
    entries[COLUMN_LOW] = (int32_t)(damage < INT32_MAX ? damage : INT32_MAX);
    entries[COLUMN_DRAIN] = (int32_t)(damage < shield ? FULL_SHIELD * damage / shield : FULL_SHIELD);
}

/* Returns whether the columns can hold the strike. */
static bool set_varying(int32_t entries[COLUMNS], const Strike *strike)
{
    double crit = strike->crit_chance, block = strike->kept < 100 ? strike->block_chance : 0;
    Multiplier critting = multiplier_of_percent(strike->crit_damage), keeping = multiplier_of_percent(strike->kept);
    int64_t most =
        crit > 0 && strike->crit_damage > 100 ? strike_damage(strike, strike->high, true, false) : strike->high;
    if (most >= INT32_MAX || (crit > 0 && strike->high >= critting.exact_below) ||
        (block > 0 && most >= keeping.exact_below))
        return false;

    double miss = 1 - strike->hit;
    entries[COLUMN_LOW] = (int32_t)strike->low;
    entries[COLUMN_ROLLS] = (int32_t)(strike->high - strike->low + 1);
    entries[COLUMN_LAST_MISS] = last_face(miss);
    entries[COLUMN_LAST_CRIT] = last_face(miss + strike->hit * crit * (1 - block));
    entries[COLUMN_LAST_BLOCKED_CRIT] = last_face(miss + strike->hit * crit);
    entries[COLUMN_LAST_BLOCK] = last_face(miss + strike->hit * (crit + (1 - crit) * block));
    entries[COLUMN_CRIT_WHOLE] = critting.whole;
    entries[COLUMN_CRIT_PART] = critting.part;
    entries[COLUMN_KEPT_PART] = keeping.part;
    return true;
}

/* One striker's strikes on each enemy fighter. */
typedef struct Row {
    Strike strikes[MOST_UNITS_A_SIDE];
    int32_t rapid_fire[MOST_UNITS_A_SIDE];
} Row;

static Volley volley_of(Arena *arena, const Row *row, const Army *enemy)
{
    Volley volley = {0};
    for (int target = 0; target < enemy->count; target++) {
        volley.varies |= damage_varies(&row->strikes[target]);
        volley.crits |= row->strikes[target].crit_chance > 0;
        volley.blocks |= row->strikes[target].block_chance > 0;
        volley.rapid |= row->rapid_fire[target] > 1;
    }
    int size = table_size(enemy->count), column_count = volley.varies ? COLUMNS : FIXED_COLUMNS;
    bool few = enemy->count <= 2 * MOST_LANES;
    volley.columns = ARENA_NEW(arena, int32_t, size * column_count);
    volley.column_step = few ? size : 1;
    volley.target_step = few ? 1 : column_count;
    bool fits = true;
    for (int target = 0; volley.columns && target < enemy->count; target++) {
        int32_t entries[COLUMNS] = {[COLUMN_AGAIN] = last_face(1 - 1.0 / row->rapid_fire[target]) + 1};
        if (volley.varies)
            fits &= set_varying(entries, &row->strikes[target]);
        else
            set_fixed(entries, &row->strikes[target], enemy->fighters[target].shield);
        for (int column = 0; column < column_count; column++)
            *volley_entry(&volley, (Column)column, target) = entries[column];
    }
    Strike *strikes = fits ? NULL : ARENA_NEW(arena, Strike, enemy->count);
    if (strikes) memcpy(strikes, row->strikes, (size_t)enemy->count * sizeof *strikes);
    volley.strikes = strikes;
    return volley;
}

static void note_extremes(Arsenal *arsenal, const Strike *strike)
{
    double crit = (double)strike_damage(strike, strike->high, strike->crit_chance > 0, false);
    arsenal->most_damage =
        (int32_t)smaller(INT32_MAX, larger(arsenal->most_damage, larger((double)strike->high, crit)));
    arsenal->most_rolls =
        (int32_t)smaller(INT32_MAX, larger(arsenal->most_rolls, (double)(strike->high - strike->low + 1)));
}

static void list_volleys(Arena *arena, Arsenal *arsenal, const Scenario *scenario, const Army *army, const Army *enemy)
{
    double superiority = scenario->pack->settings[SETTING_SUPERIORITY];
    Arena scratch = {0};
    Row *row = ARENA_NEW(&scratch, Row, 1);
    Volley *volleys = ARENA_NEW(arena, Volley, army->count);
    Volley *resisted = superiority > 0 ? ARENA_NEW(arena, Volley, army->count) : volleys;
    arena->failed |= !row;
    for (int striker = 0; row && volleys && resisted && striker < army->count; striker++) {
        if (!army->fighters[striker].strikes) continue;
        const Unit *unit = &scenario->units[army->fighters[striker].unit];
        for (int target = 0; target < enemy->count; target++) {
            const Unit *opponent = &scenario->units[enemy->fighters[target].unit];
            row->strikes[target] = strike_of_units(scenario->pack, unit, opponent);
            row->rapid_fire[target] = rapid_fire_against(unit, opponent);
            note_extremes(arsenal, &row->strikes[target]);
        }
        volleys[striker] = volley_of(arena, row, enemy);
        for (int target = 0; superiority > 0 && target < enemy->count; target++)
            row->strikes[target] = strike_resisted(scenario->pack, row->strikes[target], superiority);
        if (superiority > 0) resisted[striker] = volley_of(arena, row, enemy);
        arsenal->rapid |= volleys[striker].rapid;
        arsenal->varies |= volleys[striker].varies || resisted[striker].varies;
    }
    arsenal->volleys[false] = volleys;
    arsenal->volleys[true] = resisted;
    arena_free(&scratch);
}

static void describe_target(Arsenal *arsenal, int target, const Fighter *fighter)
{
    Multiplier draining = fighter->shield ? multiplier_of(FULL_SHIELD, fighter->shield) : (Multiplier){0};
    arsenal->fleet |= fighter->shield || fighter->collapse_under > 1;
    arsenal->hp[target] = fighter->hp;
    arsenal->collapse_under[target] = fighter->collapse_under;
    arsenal->shield[target] = fighter->shield;
    arsenal->drain_whole[target] = draining.whole;
    arsenal->drain_part[target] = draining.part;
    /* Wounds are rounded down, so what the shield takes off is rounded up. */
    for (int percent = 0; percent <= FULL_SHIELD; percent++)
        arsenal->covers[target * COVER_ROW + percent] =
            (int32_t)(((int64_t)fighter->shield * percent + FULL_SHIELD - 1) / FULL_SHIELD);
}

const Arsenal *arsenal_build(Arena *arena, const Scenario *scenario, const Army *army, const Army *enemy)
{
    Arsenal *arsenal = ARENA_NEW(arena, Arsenal, 1);
    if (!arsenal) return NULL;
    int size = table_size(enemy->count);
    *arsenal = (Arsenal){.hp = ARENA_NEW(arena, int32_t, size),
                         .collapse_under = ARENA_NEW(arena, int32_t, size),
                         .shield = ARENA_NEW(arena, int32_t, size),
                         .drain_whole = ARENA_NEW(arena, int32_t, size),
                         .drain_part = ARENA_NEW(arena, int32_t, size),
                         .covers = ARENA_NEW(arena, int32_t, enemy->count * COVER_ROW)};
    if (arena->failed) return NULL;
    for (int target = 0; target < enemy->count; target++) describe_target(arsenal, target, &enemy->fighters[target]);
    list_volleys(arena, arsenal, scenario, army, enemy);
    arsenal->safe_stops = arsenal->rapid ? 0 : INT32_MAX / (arsenal->most_damage ? arsenal->most_damage : 1);
    if (!arena->failed) arsenal_pack(arena, arsenal, army, enemy);
    return arena->failed ? NULL : arsenal;
}
