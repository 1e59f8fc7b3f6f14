/* The rules of a world: a pack's `realm`, with its settings, land, districts, lairs and progression tree. */
#ifndef FRAY_RULES_REALM_H
#define FRAY_RULES_REALM_H

#include "rules/unit.h"

enum { MOST_BIOMES = 16, MOST_DISTRICTS = 8, MOST_NODES = 64, MOST_LAIR_KINDS = 256, START_SPACING = 14 };

typedef enum RealmSetting {
#define REALM_SETTING(id, ...) REALM_##id,
#include "rules/realm.def"
#undef REALM_SETTING
    REALM_SETTING_COUNT
} RealmSetting;

/* What a city makes. A district adds to these, and a node raises them by a percent. */
typedef enum Yield {
    YIELD_FOOD,
    YIELD_HOUSING,
    YIELD_PRODUCTION,
    YIELD_GOLD,
    YIELD_RESEARCH,
    YIELD_CULTURE,
    YIELD_FORTIFICATION,
    YIELD_COUNT
} Yield;

/* A terrain, where on the map it lies, and what lives on it. */
typedef struct Biome {
    const Terrain *terrain;
    double height[2], wetness[2]; /* from and to, as percentiles of the map */
    double fertility, game;
} Biome;

typedef struct District {
    const char *name, *label;
    const Value *source;
    double price, work;
    int at_start;
    double gives[YIELD_COUNT];
} District;

/* A bit for each node. */
typedef uint64_t Nodes;

typedef struct Node {
    const char *name;
    const Value *source;
    int64_t cost;
    int tier;       /* 1 with no requirement, and else one more than the deepest */
    Nodes requires; /* directly */
    Nodes path;     /* itself, and all that it rests on */
    Numbers unlocks, traits;
    double raises[YIELD_COUNT], manpower;
    int stacking[FORMATION_ORGANIZED + 1];
    bool organizes;
} Node;

typedef struct LairKind {
    const char *name;
    const Value *source;
    int creature, tier, weight;
    int64_t figures, gold;
} LairKind;

/* What a type is to a world. */
typedef struct Calling {
    Nodes upgrades; /* those whose traits reach it */
    Nodes unlocks;  /* it needs one of these, if there are any */
    unsigned jobs;  /* a bit for each Job */
    int64_t people; /* in a figure; 0 for a sovereign or a wild creature */
    int64_t mouths; /* the food that a figure eats */
    int64_t at_start;
    bool is_sovereign, is_hero, is_wild, is_settler;
} Calling;

typedef enum Job { JOB_IDLE, JOB_HUNT, JOB_HARVEST, JOB_BUILD, JOB_REPAIR, JOB_COUNT } Job;

typedef struct RealmRules {
    const Pack *pack;
    double settings[REALM_SETTING_COUNT];
    Numbers races; /* those that can be played */
    Biome biomes[MOST_BIOMES];
    int biome_count;
    Names district_names, node_names, lair_names;
    District districts[MOST_DISTRICTS];
    Node nodes[MOST_NODES];
    Nodes organizers; /* with none, organized types need no research */
    LairKind *lairs;
    Calling *callings; /* by type */
    int64_t *prices;   /* by item */
} RealmRules;

extern const Shape REALM_SHAPE;
/* By RealmSetting and by Yield; and by Job, ended by NULL. */
extern const Field REALM_SETTING_FIELDS[], YIELD_FIELDS[];
extern const char *const JOB_NAMES[];

static inline Nodes node_bit(int node)
{
    return UINT64_C(1) << node;
}

/* Reads the rules of a pack that has no errors into the context's arena, or returns NULL and reports why. */
const RealmRules *realm_rules_read(Context *context, const Pack *pack);

/* The `label` of a thing in a pack, or else its name. */
const char *label_of(const Value *source);

#endif
