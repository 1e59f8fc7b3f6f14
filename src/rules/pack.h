/* A rule pack, with all that it extends folded in. It never changes once it is read.
 *
 * Things refer to each other by number. Each array here runs beside a Names, which turns a name into that number. */
#ifndef FRAY_RULES_PACK_H
#define FRAY_RULES_PACK_H

#include "rules/effect.h"
#include "rules/settings.h"

/* The version of the pack and scenario formats: their `fray` key. */
enum { FORMAT_VERSION = 1 };
enum { MOST_DEFINITIONS = 4096 };

typedef struct Numbers {
    int *items;
    int count;
} Numbers;

/* What every named thing in a pack has. */
typedef struct Entry {
    const char *name;
    const Value *source; /* for its label, description, lore, icon and meta */
    Effects effects;
    Numbers tags; /* marks that it gives */
    Numbers only; /* marks, of which its bearer must have one */
    Numbers traits, spells;
} Entry;

typedef struct Race {
    Entry entry;
    int mark;
} Race;

typedef struct Trait {
    Entry entry;
    bool subclass;
} Trait;

typedef enum Slot { SLOT_LEFT_HAND, SLOT_RIGHT_HAND, SLOT_SET, SLOT_COUNT } Slot;

typedef struct Item {
    Entry entry;
    Slot slot;
    double weight;
} Item;

/* The abilities that battles know. A type may list others, for a game's own use. */
typedef enum Ability {
    ABILITY_CAPTURE,
    ABILITY_LOCKDOWN,
    ABILITY_TRAMPLE,
    ABILITY_SHELL,
    ABILITY_BOMBARD,
    ABILITY_BOMB,
    ABILITY_DIG,
    ABILITY_SETTLE,
    ABILITY_LEAK_GAS
} Ability;

typedef enum Maker { MADE_BY_NOTHING, MADE_BY_DIG, MADE_BY_SETTLE } Maker;

typedef struct Terrain {
    Entry entry;
    const char *symbol; /* or NULL */
    int cost;
    int buildings, building_hp;
    int becomes; /* or NONE */
    bool closed, ownable, trenches, leaks_gas;
    Maker made_by;
} Terrain;

typedef enum SpellTarget { TARGET_ENEMY, TARGET_ALLY, TARGET_ANY } SpellTarget;

typedef struct Spell {
    Entry entry;
    double mana, heal;
    int range, radius;
    int turns; /* 0 for an enchantment that lasts */
    SpellTarget target;
    bool resistible;
    double damage[MOST_DAMAGE_TYPES];
} Spell;

typedef enum Role { ROLE_SOLDIER, ROLE_WORKER, ROLE_MIXED } Role;
typedef enum Mission { MISSION_ATTACK, MISSION_RESERVE, MISSION_ARCHERS, MISSION_FLANK, MISSION_MANEUVER } Mission;
typedef enum Formation { FORMATION_DISORDERLY, FORMATION_ORGANIZED } Formation;

/* What a unit gains on reaching a level. */
typedef struct Lesson {
    int level;
    Numbers traits, spells;
} Lesson;

typedef struct Lessons {
    Lesson *items;
    int count;
} Lessons;

/* A row of the pack's table of levels. */
typedef struct Level {
    const char *rank; /* or NULL */
    double experience;
} Level;

typedef struct UnitType {
    Entry entry;
    int mark;
    int race; /* or NONE */
    Role role;
    Mission mission;
    Formation formation;
    int equipment[SLOT_COUNT]; /* items, or NONE */
    Lessons lessons;
    const Value *abilities;
    unsigned able;     /* a bit for each Ability among them */
    double *base;      /* by stat_slot */
    double *per_level; /* likewise; NULL if the type does not grow */
} UnitType;

static inline bool type_can(const UnitType *type, Ability ability)
{
    return type->able >> ability & 1;
}

typedef struct Pack {
    const char *name;
    const Value *document; /* the whole of it as one document, with no `extends` */
    double settings[SETTING_COUNT];

    Names damage_type_names, race_names, trait_names, item_names, terrain_names, spell_names, type_names;
    bool elemental[MOST_DAMAGE_TYPES];
    Race *races;
    Trait *traits;
    Item *items;
    Terrain *terrains;
    Spell *spells;
    UnitType *types;

    Level *levels; /* from level 1 */
    int level_count;
    Lessons lessons; /* those of every type */

    const struct Unit *rivals; /* what threat is measured against */
    int rival_count;

    Names marks;      /* all that `versus` and `only` can name: tags, races and types */
    Names stat_names; /* numbered by stat_slot */
    Names situation_names;
} Pack;

/* Reads a pack from a document that extends nothing. After bad input it still returns what it could read, so that a
 * scenario's errors can be found too; it returns NULL only if there is nothing to go on with. */
const Pack *pack_read(Context *context, const Value *document);

/* Reports a `fray` key that names a format newer than this release's, and returns whether the document can be read. */
bool check_format_version(Context *context, const Value *document);

/* Reads a list of names, each once, leaving out the unknown. */
Numbers numbers_read(Context *context, const Value *list, const Names *known, const char *noun);
bool numbers_have(Numbers numbers, int number);

/* Changes the slots that a mapping names. */
void equipment_read(Context *context, const Pack *pack, const Value *map, int equipment[SLOT_COUNT]);

#endif
