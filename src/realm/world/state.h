/* All that a world holds. Only commands and the turn change it.
 *
 * Everything lives in the world's arena, and nothing is freed singly: each turn works on a fresh copy. */
#ifndef FRAY_REALM_WORLD_STATE_H
#define FRAY_REALM_WORLD_STATE_H

#include "base/grid.h"
#include "battle/assault/split.h"
#include "realm/world/books.h"
#include "rules/realm.h"
#include "rules/wars.h"
#include "war/list.h"

enum { SEASONS = 4, BOT_MEMORY = 32, MOST_PROJECTS = 12, MOST_CRAFTS = 32, MOST_SAVED_TACTICS = 32 };
/* No count of people, figures, gold, food or items that a command names or a save holds is larger. */
#define MOST_AMOUNT INT64_C(1000000000000000)

typedef struct City City;
typedef struct Player Player;
typedef struct Stack Stack;

/* Each of the first four is a percent of the way from the usual climate to a barren one. */
typedef struct Region {
    int warmth, wetness;
    int warming, wetting; /* where it drifts to, before the setting drift_reach */
    bool drifts_fast;
} Region;

/* What never changes. */
typedef struct Land {
    Grid grid;
    uint8_t *biomes; /* by space; the rim has none */
    int regions_across;
    Region *regions;
    Space *starts; /* in the order in which they are given out */
    int start_count;
    Space *territories; /* beside the wars' places */
} Land;

/* What the copies of a world share. They belong to one engine, and so to one thread. */
typedef struct Charter {
    Arena arena;
    int holders;
    const Pack *pack;
    const RealmRules *rules;
    const WarRules *wars;
    Land land;
    Index profiles;
} Charter;

/* One figure of some make, and the numbers that the map asks of it. */
typedef struct Profile {
    Unit unit;
    bool is_valid; /* its traits and items fit it, and it can bear them */
    double hp, morale, mana, cost, wage, carry, threat;
    double moves, first_moves, refresh_chance;
    int support_range;
    int64_t most_figures;
} Profile;

/* A unit in a world. */
typedef struct Troop {
    int id, type, level;
    int equipment[SLOT_COUNT];
    UnitState state;
    const char *name; /* or NULL */
    Job job;
    Stack *stack;           /* NULL once it is gone, and for a fallen sovereign */
    const Profile *profile; /* as it is now */
    bool has_fought;        /* in this turn */
} Troop;

typedef enum Errand { ERRAND_HOLD, ERRAND_MOVE, ERRAND_RETURN, ERRAND_SETTLE, ERRAND_DELVE } Errand;

struct Stack {
    int id;
    Player *owner;
    City *home;
    List troops; /* of one formation; none once it is gone */
    Space space, came_from;
    Errand errand;
    Space to;
    int quarry;                   /* the stack that it was sent against, or 0 */
    const char *name, *city_name; /* either may be NULL */
    Tactic tactic;
    int64_t gold, food; /* its loot */
    bool fortified;
    Stack *next; /* on its tile */
};

typedef struct Project {
    int id;
    int district, type; /* one of them is NONE */
    int64_t figures, made;
    int64_t gold;       /* that was paid for what is not yet made */
    int64_t work, done; /* in all */
    int troop;          /* that its figures have been joining, or 0 */
    int lair;           /* that they come from, or 0 */
} Project;

struct City {
    int id;
    Player *owner;
    const char *name;
    Space space;
    int64_t people, food;
    int districts[MOST_DISTRICTS], wrecked[MOST_DISTRICTS];
    int64_t repairs; /* the work that has gone into the next one */
    List projects;
    Tactic tactic;
    int plague;       /* the turns that are left */
    bool starving;    /* in the last turn */
    double fertility; /* a percent, from the land round it */
};

typedef struct Lair {
    int id; /* its place among the lairs, from 1 */
    int kind;
    Space space;
    int64_t figures; /* its guards or, once it is beaten, those that can be tamed */
    Player *owner;   /* NULL while it is wild */
    int wakes;       /* the turn on which a beaten one is wild again */
    Stack *delver;   /* that is fighting it by hand, or NULL */
} Lair;

typedef struct Craft {
    int item, ready;
    int64_t count;
} Craft;

typedef struct SavedTactic {
    const char *name;
    Tactic tactic;
} SavedTactic;

typedef enum Feat {
    FEAT_BUILD,
    FEAT_RECRUIT,
    FEAT_RESEARCH,
    FEAT_MOVE,
    FEAT_LAIR,
    FEAT_SETTLE,
    FEAT_ASSAULT,
    FEAT_GUILD,
    FEAT_MATCH,
    FEAT_COUNT
} Feat;

struct Player {
    int number; /* their place among the players */
    const char *id, *name;
    int race;                   /* or NONE */
    bool is_human;              /* they are told what happens, even while a bot plays for them */
    int bot;                    /* the temperament that plays for them, or NONE */
    int64_t memory[BOT_MEMORY]; /* the bot's own */

    List cities; /* the capital first; none if they are ruined */
    List stacks;
    List known; /* the foreign Cities that they have seen */
    int64_t gold;
    int64_t *items; /* the armoury's stock, by item */
    List crafts, tactics;

    Nodes nodes;
    int goal; /* a node, or NONE */
    int64_t points;

    Troop *fallen; /* their sovereign, or NULL */
    int returns;   /* the turn on which it does */
    int protected_until;
    bool has_restarted;
    unsigned feats; /* a bit for each Feat */
    int64_t glory;

    const struct Guild *guild; /* the war's, or NULL */
    double peace[PEACE_COUNT];
};

/* What is on a tile. Most tiles have no Spot. */
typedef struct Spot {
    Stack *stacks;
    City *city;
    Lair *lair;
    int64_t hunted; /* the game that has yet to grow back */
    bool is_start;
} Spot;

/* What has happened since the world began. */
typedef struct Annals {
    int64_t clashes, assaults, skirmishes, orders; /* the last two count matches, and `skirmishes` lairs too */
    int64_t sacks, famines, fast_famines;          /* a famine counts once, however long it lasts */
    int64_t wars;
} Annals;

typedef struct Realm {
    Arena arena;
    Charter *charter;
    const Pack *pack;
    const RealmRules *rules;
    const double *settings; /* by RealmSetting */
    const Land *land;

    uint64_t seed;
    int turn;       /* that is taking orders, from 1 */
    Player *winner; /* once it is over */
    bool over;
    int last_id, last_report;
    Books books;
    Annals annals;

    List players;
    Index players_by_id, players_by_name;
    List cities; /* by id */
    Lair *lairs;
    int lair_count;
    Spot **spots; /* by space */
    List hunted;  /* the Hunts on whose tiles game is missing */
    struct War *war;

    struct News *news; /* while a command or a turn is carried out */
} Realm;

typedef struct Hunt {
    Space space;
} Hunt;

/* Visits all of a player's units, whose stacks must not change meanwhile. */
#define FOR_EACH_TROOP(troop, player)                      \
    FOR_EACH_ITEM (Stack, troop##_stack, (player)->stacks) \
        FOR_EACH_ITEM (Troop, troop, troop##_stack->troops)

#define FOR_EACH_STACK_AT(stack, realm, space) \
    for (Stack * (stack) = stacks_at(realm, space); (stack); (stack) = (stack)->next)

static inline Stack *stacks_at(const Realm *realm, Space space)
{
    return realm->spots[space] ? realm->spots[space]->stacks : NULL;
}

static inline City *city_at(const Realm *realm, Space space)
{
    return realm->spots[space] ? realm->spots[space]->city : NULL;
}

static inline Lair *lair_at(const Realm *realm, Space space)
{
    return realm->spots[space] ? realm->spots[space]->lair : NULL;
}

/* A player, or two of one guild. */
static inline bool are_friends(const Player *a, const Player *b)
{
    return a == b || (a->guild && a->guild == b->guild);
}

static inline bool is_protected(const Realm *realm, const Player *player)
{
    return realm->turn <= player->protected_until;
}

static inline const Calling *calling_of(const Realm *realm, const Troop *troop)
{
    return &realm->rules->callings[troop->type];
}

static inline int realm_int(const Realm *realm, RealmSetting setting)
{
    return (int)realm->settings[setting];
}

/* A setting that is a percent, as a factor. */
static inline double realm_share(const Realm *realm, RealmSetting setting)
{
    return realm->settings[setting] / 100;
}

/* Rounded as the rules round, and kept within what a world can count. */
int64_t whole_down(double number);
int64_t whole_up(double number);

static inline int64_t fewer(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The tile's Spot, made if need be; or NULL if memory has run out. */
Spot *spot_make(Realm *realm, Space space);

/* Each returns NULL if there is none. */
Player *realm_player(Arena *scratch, const Realm *realm, const char *id);
City *realm_city(const Realm *realm, int id);
Stack *player_stack(const Player *player, int id);
Troop *player_troop(const Player *player, int id);

/* Copies in the world's arena. NULL stays NULL. */
const char *realm_keep_text(Realm *realm, const char *text);
Tactic realm_keep_tactic(Realm *realm, Tactic tactic);
/* A copy of a list, in which to loop while the list itself changes. */
List list_copy(Arena *arena, List list);

#endif
