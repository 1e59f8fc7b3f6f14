#include "rules/stats.h"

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

const unsigned STAT_RULES[STAT_COUNT] = {
#define STAT(id, key, type, usual, low, high, rules, meaning) rules,
#include "rules/stats.def"
#undef STAT
};
