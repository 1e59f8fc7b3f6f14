/* A command while it is judged and carried out, and what the kinds of command share. */
#ifndef FRAY_REALM_COMMANDS_DECREE_H
#define FRAY_REALM_COMMANDS_DECREE_H

#include "battle/board/board.h"
#include "realm/commands/command.h"

struct Decree {
    Context *context;
    Realm *realm;
    Player *player; /* NULL for the host */
    const Command *command;
    bool only_check;
    Ruling ruling;
};

/* Refuses the command by a rule's name, and returns false. */
bool deny(Decree *decree, const char *rule, const char *pattern, ...) PRINTF_LIKE(3, 4);

/* Whether a command that has passed its checks is to be carried out. */
static inline bool decree_stands(const Decree *decree)
{
    return !decree->only_check;
}

/* Each returns whether all is well, and denies the command if not. */
bool check_count(Decree *decree, const char *noun, int64_t count, int64_t most);
/* It also notes the price. */
bool check_gold(Decree *decree, int64_t price);
bool check_unit_limit(Decree *decree);
bool check_race(Decree *decree);

void pay(Decree *decree, Cause cause);

extern const Field NAMING_FIELDS[];

/* clang-format off */
#define ID_KEY(key, meaning, ...) {key, FIELD_WHOLE, meaning, .least = 1, .most = INT32_MAX, __VA_ARGS__}
#define CITY_KEY ID_KEY("city", "One of the player's cities.", .required = true)
#define STACK_KEY ID_KEY("stack", "One of the player's stacks.", .required = true)
#define UNIT_KEY ID_KEY("unit", "One of the player's units.", .required = true)
#define LAIR_KEY ID_KEY("lair", "The lair.", .required = true)
#define COUNT_KEY(key, meaning, ...) {key, FIELD_WHOLE, meaning, .least = 1, .most = 1e12, __VA_ARGS__}
#define NAME_KEY(key, meaning) {key, FIELD_NAME, meaning, .required = true}

/* The name, the help and the Shape of a CommandKind. */
#define COMMAND_OF(name, meaning, ...) name, meaning, {name " command", {NAMING_FIELDS, (const Field[]){__VA_ARGS__, {0}}}}
/* clang-format on */

#endif
