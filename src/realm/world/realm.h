/* A world's life: it begins, is copied, takes its turns, and is saved and loaded.
 *
 * It has no clock, and rolls dice only when it begins and in its turns. A function that returns a world returns NULL,
 * and reports why, if it cannot. If memory runs out while a command is carried out, the world is spoiled, and
 * realm_is_sound reports that from then on. */
#ifndef FRAY_REALM_WORLD_REALM_H
#define FRAY_REALM_WORLD_REALM_H

#include "base/meter.h"
#include "realm/world/news.h"
#include "rules/library.h"

/* The version of the save format: a save's `fray_realm` key. */
enum { REALM_SAVE_VERSION = 1 };

typedef struct RealmSetup {
    const Value *rules;           /* a pack as a scenario names one; NULL for "arcane" */
    const Value *settings, *wars; /* over the pack's `realm` and `wars`; either may be NULL */
    const Value *now;             /* NULL where wars count turns, as they then do even if the pack has a calendar */
    uint64_t seed;
} RealmSetup;

Realm *realm_start(Context *context, const Library *library, const RealmSetup *setup);
Realm *realm_clone(Context *context, const Realm *realm);
void realm_free(Realm *realm);
bool realm_is_sound(Context *context, const Realm *realm);

/* The world after one more turn. The old one is left as it is. */
Realm *realm_turn(News *news, const Realm *realm, const Watcher *watcher);
/* The two halves of a turn, which change the world that they are given. It must have its `news`. */
void realm_let_bots_play(Realm *realm, const Watcher *watcher);
void realm_resolve(Realm *realm);

extern const Shape REALM_SAVE_SHAPE;
/* Adds a save's keys to a map, and returns its hash. */
uint64_t realm_save(Context *context, Value *map, const Realm *realm);
Realm *realm_load(Context *context, const Value *save);

/* Players by their score, the best first, and of equals the first to join; in an arena. */
typedef struct Standing {
    Player *player;
    int64_t score;
} Standing;
Standing *realm_standings(Arena *arena, const Realm *realm);

/* For this folder. The first takes over a hold on the charter; the second completes a world that has been read. */
Realm *realm_create(Context *context, Charter *charter);
Realm *realm_if_whole(Context *context, Realm *realm);
/* Makes a player findable by id and by name. */
void realm_index_player(Realm *realm, Player *player);

#endif
