#include "rules/strike.h"

#include "base/number.h"

#include <stdlib.h>

static double through_armour(const Pack *pack, double attack, double physical, double defense)
{
    switch ((DefenseRule)pack->settings[SETTING_DEFENSE_RULE]) {
    case DEFENSE_SUBTRACT: {
        double left = physical - defense > TOLERANCE ? physical - defense : 0;
        return smaller(attack, attack * larger(pack->settings[SETTING_MIN_DAMAGE], left) / physical);
    }
    case DEFENSE_PERCENT: return at_least(defense, 100) ? 0 : attack * (100 - defense) / 100;
    default: return attack * physical / (physical + defense);
    }
}

void strike_peak_parts(const Pack *pack, const Stance *striker, const Stance *target, PeakParts *parts)
{
    int types = pack->damage_type_names.count;
    stance_stat_by_type(striker, STAT_ATTACK, pack, parts->attack);
    stance_stat_by_type(target, STAT_DEFENSE_VS, pack, parts->defense);
    stance_stat_by_type(target, STAT_RESIST, pack, parts->resist);
    double defense = stance_stat(target, STAT_DEFENSE), physical = 0;
    for (int type = 0; type < types; type++) physical += pack->elemental[type] ? 0 : parts->attack[type];

    for (int type = 0; type < types; type++) {
        double damage = parts->attack[type];
        parts->defense[type] = pack->elemental[type] ? 0 : parts->defense[type] + defense;
        if (damage > 0 && !pack->elemental[type]) damage = through_armour(pack, damage, physical, parts->defense[type]);
        parts->damage[type] = at_least(parts->resist[type], 100) ? 0 : damage * (100 - parts->resist[type]) / 100;
    }
}

Strike strike_resisted(const Pack *pack, Strike strike, double resistance)
{
    strike.resistance = at_least(strike.resistance + resistance, 100) ? 100 : strike.resistance + resistance;
    double peak = strike_peak(&strike), high = peak > 0 ? larger(1, round_half_up(peak)) : 0;
    strike.high = (int64_t)high;
    strike.low = (int64_t)round_up(high * pack->settings[SETTING_ROLL_FLOOR] / 100);
    return strike;
}

Strike strike_between(const Pack *pack, const Stance *striker, const Stance *target)
{
    double hit = stance_stat(striker, STAT_ACCURACY) - stance_stat(target, STAT_DODGE);
    hit = larger(pack->settings[SETTING_HIT_FLOOR], smaller(tidy(hit), pack->settings[SETTING_HIT_CAP]));
    Strike strike = {.hit = hit / 100,
                     .crit_chance = stance_stat(striker, STAT_CRIT_CHANCE) / 100,
                     .crit_damage = stance_stat(striker, STAT_CRIT_DAMAGE),
                     .block_chance = stance_stat(target, STAT_BLOCK_CHANCE) / 100,
                     .kept = 100 - stance_stat(target, STAT_BLOCK)};
    PeakParts parts;
    strike_peak_parts(pack, striker, target, &parts);
    for (int type = 0; type < pack->damage_type_names.count; type++) {
        strike.armed |= parts.attack[type] > 0;
        strike.unresisted += parts.damage[type];
    }
    return strike_resisted(pack, strike, stance_stat(target, STAT_RESISTANCE));
}

Strike strike_of_units(const Pack *pack, const Unit *striker, const Unit *target)
{
    Stance striking = stance_of(striker, target), struck = stance_of(target, striker);
    return strike_between(pack, &striking, &struck);
}

int64_t strike_damage(const Strike *strike, int64_t roll, bool crit, bool blocked)
{
    double damage = (double)roll;
    if (crit) damage = round_down(damage * strike->crit_damage / 100);
    if (blocked) damage = round_down(damage * strike->kept / 100);
    return (int64_t)damage;
}

int64_t percent_denominator(double percent)
{
    enum { MILLION = 1000000 };
    double millionths = round_half_up(percent * 1e4);
    if (fabs(millionths - percent * 1e4) > millionths * 1e-15) return 0;
    int64_t a = MILLION, b = (int64_t)millionths;
    while (b) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return MILLION / a;
}

/* A hit is one of four kinds, by whether it is a crit and whether it is blocked. */
typedef struct Kind {
    bool crit, blocked;
    double chance;
} Kind;

enum { KINDS = 4 };

static Kind kind_of(const Strike *strike, int number)
{
    Kind kind = {number & 1, number & 2, strike->hit};
    kind.chance *= kind.crit ? strike->crit_chance : 1 - strike->crit_chance;
    kind.chance *= kind.blocked ? strike->block_chance : 1 - strike->block_chance;
    return kind;
}

/* What rounding takes off repeats with a period, so a range of a billion rolls needs only one period of them. Where
 * the percents have no short period, the first million rolls stand for the rest: the mean is then off by less than 1
 * in more than half a million. */
static int64_t period_of_kind(const Strike *strike, Kind kind)
{
    enum { LONGEST_PERIOD = 1000000 };
    int64_t period = (kind.crit ? percent_denominator(strike->crit_damage) : 1) *
                     (kind.blocked ? percent_denominator(strike->kept) : 1);
    return period == 0 || period > LONGEST_PERIOD ? LONGEST_PERIOD : period;
}

static double mean_of_kind(const Strike *strike, Kind kind)
{
    double scale = (kind.crit ? strike->crit_damage / 100 : 1) * (kind.blocked ? strike->kept / 100 : 1);
    int64_t rolls = strike->high - strike->low + 1, period = period_of_kind(strike, kind);
    double sum = 0;
    for (int64_t step = 0; step < period && step < rolls; step++) {
        int64_t repeats = (rolls - step - 1) / period + 1;
        double first = (double)strike_damage(strike, strike->low + step, kind.crit, kind.blocked);
        sum += (double)repeats * (first + (double)(repeats - 1) * (double)period * scale / 2);
    }
    return sum / (double)rolls;
}

double strike_mean(const Strike *strike)
{
    double mean = 0;
    for (int number = 0; number < KINDS; number++) {
        Kind kind = kind_of(strike, number);
        if (kind.chance > 0) mean += kind.chance * mean_of_kind(strike, kind);
    }
    return mean;
}

double strike_mean_work(const Strike *strike)
{
    double rolls = (double)(strike->high - strike->low + 1), work = 0;
    for (int number = 0; number < KINDS; number++) {
        Kind kind = kind_of(strike, number);
        if (kind.chance > 0) work += smaller(rolls, (double)period_of_kind(strike, kind));
    }
    return work;
}

/* The highest roll that gives the same damage as `roll`. Damage never falls as the roll rises. */
static int64_t last_roll_like(const Strike *strike, Kind kind, int64_t roll)
{
    int64_t damage = strike_damage(strike, roll, kind.crit, kind.blocked), beyond = strike->high + 1;
    while (beyond - roll > 1) {
        int64_t middle = roll + (beyond - roll) / 2;
        if (strike_damage(strike, middle, kind.crit, kind.blocked) == damage)
            roll = middle;
        else
            beyond = middle;
    }
    return roll;
}

static int compare_amounts(const void *first, const void *second)
{
    const Amount *a = first, *b = second;
    if (a->damage != b->damage) return a->damage < b->damage ? -1 : 1;
    return (a->chance > b->chance) - (a->chance < b->chance);
}

int strike_list(Arena *arena, const Strike *strike, Amount **amounts)
{
    int64_t rolls = strike->high - strike->low + 1;
    Amount *list = *amounts = ARENA_NEW(arena, Amount, 1 + KINDS * (rolls < MOST_AMOUNTS ? rolls : MOST_AMOUNTS));
    if (!list) return 0;
    int count = 0;
    if (strike->hit < 1) list[count++] = (Amount){0, 1 - strike->hit};
    for (int number = 0; number < KINDS; number++) {
        Kind kind = kind_of(strike, number);
        int most = count + MOST_AMOUNTS;
        for (int64_t roll = strike->low, last; kind.chance > 0 && roll <= strike->high; roll = last + 1) {
            if (count == most) return 0;
            last = last_roll_like(strike, kind, roll);
            list[count++] = (Amount){strike_damage(strike, roll, kind.crit, kind.blocked),
                                     kind.chance * (double)(last - roll + 1) / (double)rolls};
        }
    }
    qsort(list, (size_t)count, sizeof *list, compare_amounts);
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        if (distinct && list[distinct - 1].damage == list[i].damage)
            list[distinct - 1].chance += list[i].chance;
        else
            list[distinct++] = list[i];
    }
    return distinct <= MOST_AMOUNTS ? distinct : 0;
}
