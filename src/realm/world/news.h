/* What a command or a turn tells the players: events, and reports of battles. */
#ifndef FRAY_REALM_WORLD_NEWS_H
#define FRAY_REALM_WORLD_NEWS_H

#include "realm/world/state.h"

#define TIDINGS(TIDING)                              \
    TIDING(SEATED, "seated")                         \
    TIDING(RUINED, "ruined")                         \
    TIDING(RESTARTED, "restarted")                   \
    TIDING(RESEARCHED, "researched")                 \
    TIDING(CRAFTED, "crafted")                       \
    TIDING(GIFT, "gift")                             \
    TIDING(ENDED, "ended")                           \
    TIDING(CITY_FOUNDED, "city_founded")             \
    TIDING(BUILT, "built")                           \
    TIDING(REPAIRED, "repaired")                     \
    TIDING(RECRUITED, "recruited")                   \
    TIDING(FAMINE, "famine")                         \
    TIDING(PLAGUE, "plague")                         \
    TIDING(SACKED, "sacked")                         \
    TIDING(ABANDONED, "abandoned")                   \
    TIDING(ARRIVED, "arrived")                       \
    TIDING(HALTED, "halted")                         \
    TIDING(CAME_HOME, "came_home")                   \
    TIDING(UNPAID, "unpaid")                         \
    TIDING(DESERTED, "deserted")                     \
    TIDING(PROMOTED, "promoted")                     \
    TIDING(CAPTURED, "captured")                     \
    TIDING(SOVEREIGN_FELL, "sovereign_fell")         \
    TIDING(SOVEREIGN_RETURNED, "sovereign_returned") \
    TIDING(BATTLE, "battle")                         \
    TIDING(LAIR_BEATEN, "lair_beaten")               \
    TIDING(LAIR_WOKE, "lair_woke")

typedef enum Tiding {
#define TIDING(id, name) TIDING_##id,
    TIDINGS(TIDING)
#undef TIDING
} Tiding;

/* A battle in brief, for whoever keeps a history. A match has no parties, and tells only its mode and its place. */
typedef struct Bout {
    const char *mode;
    Space space;
    const Player *parties[2]; /* by side; a lair has no defender */
    int64_t losses[2];
    int winner;
    bool is_sack;
} Bout;

typedef struct News {
    Context *context;        /* its arena holds the lists, and serves as scratch memory */
    Value *events, *reports; /* either may be NULL, and nothing is then made for it. Reports share the world's texts */
    bool for_bots;           /* bots are told too, though they get no reports */
    List *bouts;             /* each battle is added, if there is a list */
} News;

/* Whatever is 0 or NULL is left out of the event. */
typedef struct Facts {
    const Player *player;
    const City *city;
    const Stack *stack;
    const Troop *troop;
    const Lair *lair;
    Space at; /* the default is where the city, the lair, the stack or the unit is */
    const char *id;
    int64_t count, gold, food;
    int report;
} Facts;

extern const char *const TIDING_NAMES[]; /* ended by NULL */
extern const Shape REALM_EVENT_SHAPE, REPORT_SHAPE;

static inline Arena *scratch_of(const Realm *realm)
{
    return realm->news->context->arena;
}

void note_bout(const Realm *realm, Bout bout);
bool is_told(const Realm *realm, const Player *player);

/* Tells one player, or with NULL everybody. The pattern gives the event's sentence. */
void tell(Realm *realm, const Player *player, Tiding tiding, Facts facts, const char *pattern, ...) PRINTF_LIKE(5, 6);

/* For sentences and views: its own name, or else its type's label. A stack with no name goes by the unit that leads
 * it: one with a name, such as a hero, before any other, and then the most threatening. */
const char *troop_label(const Realm *realm, const Troop *troop);
const char *stack_label(const Realm *realm, const Stack *stack);

#endif
