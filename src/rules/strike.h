/* The strike: one figure strikes one figure.
 *
 * 1. Hit, with chance accuracy - dodge, kept between hit_floor and hit_cap.
 * 2. Peak. With P for the physical attacks together and D for defense + defense_vs, a physical type gives
 *    attack * P / (P + D), and an elemental one gives attack. Each is cut by its resist, and the sum by resistance.
 * 3. Roll evenly from `low` to `high`: the peak rounded half up, and roll_floor percent of that rounded up.
 * 4. Crit, with crit_chance: multiply by crit_damage percent and round down.
 * 5. Block, with block_chance: take off block percent and round down.
 *
 * Steps 1 and 2 are worked out once for a pair of units. The one definition is then rolled, averaged or listed. */
#ifndef FRAY_RULES_STRIKE_H
#define FRAY_RULES_STRIKE_H

#include "base/chance.h"
#include "rules/unit.h"

/* Chances run from 0 to 1 here; crit_damage, kept and resistance are percents. */
typedef struct Strike {
    bool armed; /* the striker has an attack against this target */
    double hit;
    double unresisted; /* the peak before resistance */
    double resistance;
    int64_t low, high;
    double crit_chance, crit_damage;
    double block_chance, kept;
} Strike;

/* Step 2 for each damage type, for whoever wants to show it. */
typedef struct PeakParts {
    double attack[MOST_DAMAGE_TYPES];
    double defense[MOST_DAMAGE_TYPES]; /* defense and defense_vs together */
    double resist[MOST_DAMAGE_TYPES];
    double damage[MOST_DAMAGE_TYPES];
} PeakParts;

void strike_peak_parts(const Pack *pack, const Stance *striker, const Stance *target, PeakParts *parts);

Strike strike_between(const Pack *pack, const Stance *striker, const Stance *target);
/* The same for two units as the scenario sets them. */
Strike strike_of_units(const Pack *pack, const Unit *striker, const Unit *target);
/* With more resistance, added after effects. */
Strike strike_resisted(const Pack *pack, Strike strike, double resistance);

static inline double strike_peak(const Strike *strike)
{
    return strike->unresisted * (100 - strike->resistance) / 100;
}

/* Steps 4 and 5 on one roll. */
int64_t strike_damage(const Strike *strike, int64_t roll, bool crit, bool blocked);

/* Rolled: the damage of one strike, a miss as 0. */
static inline int64_t strike_roll(const Strike *strike, Chance *chance)
{
    if (!happens(chance, strike->hit)) return 0;
    int64_t roll = strike->low + choose_evenly(chance, strike->high - strike->low + 1);
    bool crit = happens(chance, strike->crit_chance), blocked = happens(chance, strike->block_chance);
    return crit || blocked ? strike_damage(strike, roll, crit, blocked) : roll;
}

/* Averaged, misses too. */
double strike_mean(const Strike *strike);
/* The rolls that it looks at: a few as a rule, but up to millions where odd percents meet a vast range. */
double strike_mean_work(const Strike *strike);

typedef struct Amount {
    int64_t damage;
    double chance;
} Amount;

enum { MOST_AMOUNTS = 4096 };

/* Listed, from the least damage up. Returns how many amounts there are, or 0 if there are more than MOST_AMOUNTS. */
int strike_list(Arena *arena, const Strike *strike, Amount **amounts);

/* The least d for which d * percent / 100 is whole, or 0 if that would be over a million. */
int64_t percent_denominator(double percent);

#endif
