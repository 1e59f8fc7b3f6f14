/* A unit's stats: its type's numbers, and the sums of the modifiers that count where it stands. */
#include "base/number.h"
#include "rules/unit.h"

bool stance_counts(const Stance *stance, const Modifier *modifier)
{
    const Effect *effect = &modifier->effect;
    if (modifier == stance->without || !effect_holds_in(effect, stance->situation)) return false;
    return effect->versus == NONE || (stance->opponent && unit_has_mark(stance->opponent, effect->versus));
}

static double unbounded_stat(const Stance *stance, Stat stat)
{
    const Unit *unit = stance->unit;
    double add = 0, percent = 0;
    for (int i = unit->first_modifier[stat]; i < unit->first_modifier[stat + 1]; i++) {
        if (!stance_counts(stance, &unit->modifiers[i])) continue;
        add += unit->modifiers[i].effect.add;
        percent += unit->modifiers[i].effect.percent;
    }
    return stat_total(stat, unit->type->base[stat], add, percent);
}

static void unbounded_by_type(const Stance *stance, Stat stat, const Pack *pack, double values[MOST_DAMAGE_TYPES])
{
    const Unit *unit = stance->unit;
    int types = pack->damage_type_names.count;
    /* Most units have no modifier of most stats, and a strike asks for three of these. */
    if (unit->first_modifier[stat] == unit->first_modifier[stat + 1]) {
        for (int type = 0; type < types; type++)
            values[type] = stat_total(stat, unit->type->base[stat_slot(stat, type)], 0, 0);
        return;
    }
    double add[MOST_DAMAGE_TYPES], percent[MOST_DAMAGE_TYPES], percent_for_all = 0;
    for (int type = 0; type < types; type++) add[type] = percent[type] = 0;

    for (int i = unit->first_modifier[stat]; i < unit->first_modifier[stat + 1]; i++) {
        const Effect *effect = &unit->modifiers[i].effect;
        if (!stance_counts(stance, &unit->modifiers[i])) continue;
        if (effect->damage_type == NONE) {
            percent_for_all += effect->percent;
        } else if (effect->damage_type < types) {
            add[effect->damage_type] += effect->add;
            percent[effect->damage_type] += effect->percent;
        }
    }
    for (int type = 0; type < types; type++)
        values[type] =
            stat_total(stat, unit->type->base[stat_slot(stat, type)], add[type], percent[type] + percent_for_all);
}

/* A unit is checked against the limits as it enters a battle. They hold too wherever it goes from there. */
double stance_stat(const Stance *stance, Stat stat)
{
    return smaller(unbounded_stat(stance, stat), STAT_FIELDS[stat].most);
}

void stance_stat_by_type(const Stance *stance, Stat stat, const Pack *pack, double values[MOST_DAMAGE_TYPES])
{
    unbounded_by_type(stance, stat, pack, values);
    for (int type = 0; type < pack->damage_type_names.count; type++)
        values[type] = smaller(values[type], STAT_FIELDS[stat].most);
}

double unit_stat(const Unit *unit, Stat stat)
{
    Stance stance = stance_of(unit, NULL);
    return stance_stat(&stance, stat);
}

static void check_limit(Context *context, const Pack *pack, const Stance *stance, Stat stat, int type, double value)
{
    Arena *arena = context->arena;
    if (at_least(STAT_FIELDS[stat].most, value) || context_is_flooded(context)) return;
    report(context, stance->unit->source, "with its effects, the %s of %s%s%s is %s, past the limit of %s",
           stat_name(arena, pack, stat, type), quoted(context, stance->unit->id), stance->opponent ? " versus " : "",
           stance->opponent ? quoted(context, stance->opponent->id) : "", number_text(arena, value),
           number_text(arena, STAT_FIELDS[stat].most));
}

static bool depends_on_opponent(const Stance *stance, Stat stat)
{
    const Unit *unit = stance->unit;
    for (int i = unit->first_modifier[stat]; i < unit->first_modifier[stat + 1]; i++)
        if (unit->modifiers[i].effect.versus != NONE && stance_counts(stance, &unit->modifiers[i])) return true;
    return false;
}

void unit_check_limits(Context *context, const Pack *pack, const Unit *unit, const Unit *opponent)
{
    Stance stance = stance_of(unit, opponent);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (opponent && !depends_on_opponent(&stance, stat)) continue;
        if (!stat_has(stat, BY_TYPE)) {
            check_limit(context, pack, &stance, stat, NONE, unbounded_stat(&stance, stat));
            continue;
        }
        double values[MOST_DAMAGE_TYPES];
        unbounded_by_type(&stance, stat, pack, values);
        for (int type = 0; type < pack->damage_type_names.count; type++)
            check_limit(context, pack, &stance, stat, type, values[type]);
    }
}
