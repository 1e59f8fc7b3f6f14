/* The keys of a pack and of each thing in it. */
#ifndef FRAY_RULES_SHAPES_H
#define FRAY_RULES_SHAPES_H

#include "io/field.h"

extern const Shape PACK_SHAPE, SHEET_SHAPE, TYPE_SHAPE, GROWTH_SHAPE, EQUIPMENT_SHAPE;
extern const Shape RACE_SHAPE, TRAIT_SHAPE, ITEM_SHAPE, TERRAIN_SHAPE, SPELL_SHAPE, LEVEL_SHAPE, LESSON_SHAPE;

/* The keys that open every document: its format's version, and an editor's pointer to the schema. */
extern const Field DOCUMENT_FIELDS[];
/* `label`, `description`, `lore`, `icon` and `meta`. */
extern const Field ABOUT_FIELDS[];

/* In the order of their enums, and ended by NULL. */
extern const char *const SLOT_NAMES[];
extern const char *const ROLE_NAMES[];
extern const char *const MISSION_NAMES[];
extern const char *const FORMATION_NAMES[];
extern const char *const ABILITY_NAMES[];
extern const char *const SPELL_TARGETS[];

#endif
