/* The table of stats, and where each value sits in a type's array of them. */
#ifndef FRAY_RULES_STATS_H
#define FRAY_RULES_STATS_H

#include "base/number.h"
#include "io/field.h"

typedef enum Stat {
#define STAT(id, ...) STAT_##id,
#include "rules/stats.def"
#undef STAT
    STAT_COUNT
} Stat;

typedef enum StatRule {
    BY_TYPE = 1,    /* has a value for each damage type */
    VERSUS = 2,     /* its effects may depend on the opponent */
    COUNTED = 4,    /* rounded down */
    NEVER_ZERO = 8, /* at least 1 */
    CAPPED = 16,    /* stops at 100 */
} StatRule;

enum { TYPED_STATS = STAT_HP, MOST_DAMAGE_TYPES = 32 };

/* Indexed by Stat, and ended by a field with no name. */
extern const Field STAT_FIELDS[STAT_COUNT + 1];

/* Each stat's StatRules. */
extern const unsigned STAT_RULES[STAT_COUNT];

static inline bool stat_has(Stat stat, StatRule rule)
{
    return STAT_RULES[stat] & rule;
}

/* `damage_type` is NONE for a stat that has none. */
static inline int stat_slot(Stat stat, int damage_type)
{
    return damage_type == NONE ? (int)stat : STAT_COUNT + TYPED_STATS * damage_type + (int)stat;
}

static inline int stat_slot_count(int damage_types)
{
    return STAT_COUNT + TYPED_STATS * damage_types;
}

/* max(0, base + add) * max(0, 100 + percent) / 100, then rounded and bounded by the stat's rules. */
static inline double stat_total(Stat stat, double base, double add, double percent)
{
    /* Sums that should cancel, such as 0.1 + 0.2 - 0.3, leave a crumb that must not count as an attack. */
    double sum = base + add, scale = 100 + percent;
    double total = sum <= TOLERANCE || scale <= TOLERANCE ? 0 : percent == 0 ? sum : sum * scale / 100;
    if (stat_has(stat, COUNTED)) total = round_down(total);
    if (stat_has(stat, NEVER_ZERO)) total = larger(total, 1);
    return stat_has(stat, CAPPED) ? smaller(total, 100) : total;
}

#endif
