/* The table of settings. A pack holds each as a number: a flag as 0 or 1, a choice or a unit type by its number. */
#ifndef FRAY_RULES_SETTINGS_H
#define FRAY_RULES_SETTINGS_H

#include "io/field.h"

/* A section takes a place among the settings too: its row in the table ends the section before it. */
typedef enum Setting {
#define SECTION(id, ...) SECTION_##id,
#define SETTING(id, ...) SETTING_##id,
#include "rules/settings.def"
#undef SECTION
#undef SETTING
    SETTING_COUNT
} Setting;

typedef enum DefenseRule { DEFENSE_RATIO, DEFENSE_SUBTRACT, DEFENSE_PERCENT } DefenseRule;

/* The keys of a pack that hold settings. */
extern const Field SETTING_SECTIONS[];

void settings_read(Context *context, const Value *pack, const Names *types, double settings[SETTING_COUNT]);

#endif
