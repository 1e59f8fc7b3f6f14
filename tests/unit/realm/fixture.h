/* One world at a time for a test to play in, and short ways to set it up, command it and read it. */
#ifndef FRAY_TESTS_REALM_FIXTURE_H
#define FRAY_TESTS_REALM_FIXTURE_H

#include "support/support.h"

#include "realm/armies/stack.h"
#include "realm/cities/city.h"
#include "realm/commands/command.h"
#include "realm/land/land.h"
#include "realm/world/realm.h"

/* The world, its two first players and their capitals; and all that has been told since it began. */
extern Realm *world;
extern Player *ann, *bob;
extern City *anns, *bobs;
extern News news;

/* A small pack with round numbers, flat land and a climate that never changes, as YAML. */
extern const char PLAIN_PACK[];

/* Each replaces the world. `settings` is the inside of a mapping in flow style. */
void start_world(Context *context, const char *rules, const char *settings, uint64_t seed);
/* By the plain pack, with the players ann and bob, who have no units. */
void start_plain(Context *context, const char *settings);
void use_world(Realm *realm);
Player *join(Context *context, const char *id);
/* Puts ann and bob in one guild. */
void ally_them(Context *context);

/* Commands are the inside of a mapping in flow style, after its `command:`. The player is NULL for the host. */
Ruling try_order(Context *context, Player *player, const char *command);
Ruling order(Context *context, Player *player, const char *pattern, ...) PRINTF_LIKE(3, 4);
/* It must be refused by that rule, or with a message that holds it, and change nothing. */
void assert_denied(Context *context, Player *player, const char *rule, const char *pattern, ...) PRINTF_LIKE(4, 5);

const Value *view(Context *context, const Player *player, const char *pattern, ...) PRINTF_LIKE(3, 4);
const char *as_json(Context *context, const Value *value);
uint64_t world_hash(Context *context);
/* Much cheaper: of the wars, it covers only how many events they have had. */
uint64_t world_digest(void);

/* Plays turns in place, so that pointers into the world stay good, and checks the books after each. */
void pass_turns(Context *context, int count);
void assert_books_balance(void);
int times_told(const char *event);

/* A tile so far across and down from a capital, towards the middle of the map. */
Space beside(const City *city, int across, int down);
const char *tile(Context *context, Space space);
/* Conjures a unit, in a new stack or in that one, and enters it in the books. */
Troop *muster(City *home, const char *type, int64_t figures, Space space);
Troop *muster_in(Stack *stack, const char *type, int64_t figures);

#endif
