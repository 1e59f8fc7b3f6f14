#include "rules/settings.h"

#include "io/record.h"

static const char *const DEFENSE_RULES[] = {"ratio", "subtract", "percent", NULL};
static const char *const WOUND_RULES[] = {"step", "battle", NULL};

static const Field SETTING_FIELDS[SETTING_COUNT + 1] = {
#define SECTION(id, key, meaning) {0},
#define SETTING(id, key, type, meaning, ...) {key, FIELD_##type, meaning, __VA_ARGS__},
#include "rules/settings.def"
#undef SECTION
#undef SETTING
    {0}};

const Field SETTING_SECTIONS[] = {
#define SECTION(id, key, meaning) \
    {key, FIELD_RECORD, meaning, .shape = &(const Shape){key " section", {&SETTING_FIELDS[SECTION_##id + 1]}}},
#define SETTING(...)
#include "rules/settings.def"
#undef SECTION
#undef SETTING
    {0}};

static double read_setting(const Record *section, const Field *field, const Names *types)
{
    if (field->kind == FIELD_NAME) return record_known(section, field->name, types, "unit type");
    return record_number(section, field->name);
}

void settings_read(Context *context, const Value *pack, const Names *types, double settings[SETTING_COUNT])
{
    for (const Field *key = SETTING_SECTIONS; key->name; key++) {
        Record section = record_open(context, value_get(pack, key->name), key->shape);
        FOR_EACH_FIELD (field, key->shape) settings[field - SETTING_FIELDS] = read_setting(&section, field, types);
    }
    if (settings[SETTING_HIT_FLOOR] > settings[SETTING_HIT_CAP])
        report(context, value_get(value_get(pack, "strike"), "hit_floor"), "hit_floor is above hit_cap; lower it");
}
