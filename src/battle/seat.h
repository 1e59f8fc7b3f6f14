/* A seat commands the units of one owner on one side: by default, the whole side. Decisions and bots are by seat. */
#ifndef FRAY_BATTLE_SEAT_H
#define FRAY_BATTLE_SEAT_H

#include "io/record.h"

typedef struct Scenario Scenario;

typedef enum BotKind { BOT_SMART, BOT_CHARGE, BOT_RANDOM } BotKind;

typedef struct Bot {
    BotKind kind;
    int effort; /* in simulations for each decision; NONE where the scenario leaves it to the occasion */
} Bot;

typedef struct Seat {
    const char *name;
    const char *owner; /* or NULL */
    int side;
    Bot bot;
} Seat;

/* In the order of BotKind, and ended by NULL. */
extern const char *const BOT_NAMES[];
/* `bot` and `effort`. */
extern const Field BOT_FIELDS[];

/* `bot`, changed by whichever of the two keys the record has. */
Bot bot_read(const Record *record, Bot bot);

/* Seats the units of a scenario that has all of them, with a bot for each side. A seat is named for its owner, or for
 * its side if it has none. An owner whose name is taken is named "side/owner". */
void seats_assign(Context *context, Scenario *scenario, const Bot *bots);

#endif
