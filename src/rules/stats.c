#include "rules/stats.h"

#include "base/number.h"

const Field STAT_FIELDS[STAT_COUNT + 1] = {
#define STAT(id, key, type, usual, low, high, rules, meaning) \
    {key,                                                     \
     FIELD_##type,                                            \
     meaning,                                                 \
     .form = (BY_TYPE & (rules)) ? FORM_BY_NAME : FORM_ONE,   \
     .fallback = (usual),                                     \
     .least = (low),                                          \
     .most = (high)},
#include "rules/stats.def"
#undef STAT
    {0}};

static const unsigned STAT_RULES[STAT_COUNT] = {
#define STAT(id, key, type, usual, low, high, rules, meaning) rules,
#include "rules/stats.def"
#undef STAT
};

bool stat_has(Stat stat, StatRule rule)
{
    return STAT_RULES[stat] & rule;
}

double stat_total(Stat stat, double base, double add, double percent)
{
    /* Sums that should cancel, such as 0.1 + 0.2 - 0.3, leave a crumb that must not count as an attack. */
    double sum = base + add, scale = 100 + percent;
    double total = sum <= TOLERANCE || scale <= TOLERANCE ? 0 : percent == 0 ? sum : sum * scale / 100;
    if (stat_has(stat, COUNTED)) total = round_down(total);
    if (stat_has(stat, NEVER_ZERO)) total = larger(total, 1);
    return stat_has(stat, CAPPED) ? smaller(total, 100) : total;
}
