/* The commands of a world. Players give them as JSON and bots as this struct, and the same code judges both.
 *
 * A command is all or nothing, and rolls no dice. */
#ifndef FRAY_REALM_COMMANDS_COMMAND_H
#define FRAY_REALM_COMMANDS_COMMAND_H

#include "io/record.h"
#include "realm/world/news.h"

typedef struct Decree Decree;

typedef struct CommandKind {
    const char *name;
    const char *help;
    Shape shape;
    /* Makes every check, then asks decree_stands, and only then changes anything. */
    bool (*carry_out)(Decree *decree);
    bool is_hosts;
} CommandKind;

/* Each member is the key of that name in docs/realm-calls.md, and a kind reads only those of its own. */
typedef struct Command {
    const CommandKind *kind;
    City *city;
    Stack *stack;
    Troop *unit;
    Troop *target; /* also `into` */
    List units;
    Lair *lair;
    Player *ally; /* also the `player` that the host names, if there is one */
    Space to;     /* for `settle`, NOWHERE is where the stack stands */
    int district, type, node, spell, project;
    int item, race, bot; /* each may be NONE */
    Slot slot;
    Job job;
    int64_t figures; /* for `disband`, 0 is all */
    int64_t count, gold, food;
    const char *name;
    const Tactic *tactic;
    const char *player;
    const Value *fight, *result;
} Command;

typedef struct Ruling {
    const char *rule;           /* that it breaks; NULL if it is allowed */
    const char *reason;         /* in the context's arena */
    int64_t gold, people, work; /* its price, as far as it was worked out */
    int turns;
    int made; /* the number of a new project, stack or unit */
} Ruling;

extern const CommandKind COMMAND_JOIN, COMMAND_CONTROL, COMMAND_BEGIN, COMMAND_FINISH, COMMAND_RESTART, COMMAND_SEND,
    COMMAND_RESEARCH, COMMAND_RENAME, COMMAND_TACTIC, COMMAND_SAVE_TACTIC;
extern const CommandKind COMMAND_BUILD, COMMAND_RECRUIT, COMMAND_TAME, COMMAND_CANCEL, COMMAND_PROMOTE;
extern const CommandKind COMMAND_MOVE, COMMAND_HOLD, COMMAND_RECALL, COMMAND_DELVE, COMMAND_SETTLE, COMMAND_REHOME,
    COMMAND_REGROUP;
extern const CommandKind COMMAND_SPLIT, COMMAND_MERGE, COMMAND_DISBAND, COMMAND_WORK, COMMAND_CAST, COMMAND_DISPEL;
extern const CommandKind COMMAND_BUY, COMMAND_SELL, COMMAND_EQUIP;
extern const CommandKind *const REALM_COMMANDS[]; /* ended by NULL */

/* The player is NULL for the host. The world must have its `news`. The wars' commands go to guilds_command. */
Ruling realm_order(Context *context, Realm *realm, Player *player, const Command *command);
/* What realm_order would say. It changes nothing. */
Ruling realm_quote(Context *context, const Realm *realm, const Player *player, const Command *command);

/* read.c: the same two for JSON, the wars' commands too. The first reports a refusal, and the second only bad input. */
Ruling realm_command(News *news, Realm *realm, Player *player, const Value *command);
Ruling realm_check(Context *context, const Realm *realm, const Player *player, const Value *command);
/* Whether a command of the wars' is one that only the world itself gives. */
bool is_worlds_to_give(const char *war_command);
/* Reads those keys of a record that a command can have, and refuses the numbers of things that are not the player's. */
Command command_read(const Record *record, const Realm *realm, const Player *player);

/* The most figures of a type that a city could start on now; with a lair, of its creatures. */
int64_t most_recruits(const Realm *realm, const City *city, int type, const Lair *lair);
/* Whether a player's race may ever raise a type. */
bool type_is_open_to(const Realm *realm, const Player *player, int type);

/* Whether a spell is one that can be cast on the map. */
bool spell_is_kind(const Spell *spell);

/* For one piece. A price may have a fraction, and an order is rounded up as a whole. */
double item_price(const Realm *realm, const Player *player, int item);
int64_t item_resale(const Realm *realm, const Player *player, int item);
/* The mean over an order's pieces. */
double crafting_turns(const Realm *realm, const Player *player);

#endif
