/* `fray play`: a game on a board, a line of input at a time. It holds no rule, and asks the engine about everything.
 * What differs by mode is a Dialect, which is a file here and a row in DIALECTS. */
#ifndef FRAY_CLI_PLAY_H
#define FRAY_CLI_PLAY_H

#include "../command.h"
#include "../show/board.h"

enum { MOST_WORDS = 64 };

typedef struct Words {
    const char *items[MOST_WORDS];
    int count;
} Words;

typedef struct Play Play;

typedef struct Dialect {
    const char *mode;
    const char *hint;        /* one line, under the board */
    const char *const *help; /* pairs of what to type and what it does, ended by NULL */
    /* The draft with the order that some words give, as a new list; or NULL, with a notice that says why. */
    json_t *(*add_order)(Play *play, const Words *words);
    /* An order, or the engine's verdict on one, in words. */
    const char *(*order_text)(const json_t *order);
    void (*mark_order)(const Play *play, const json_t *order);
    /* The turn, and whatever else heads the screen. */
    const char *(*status_text)(const Play *play);
    /* `figures` has each unit's before the events, and is changed. */
    void (*tell)(const Roster *roster, const json_t *events, double *figures);

    /* Where units act one at a time; else these are NULL. */
    const RosterUnit *(*actor)(const Play *play);
    /* While the draft is empty: where the actor can go. */
    void (*mark_choices)(Play *play);
    /* A unit's health and the like, in place of its order. */
    const char *(*state_text)(const Play *play, const RosterUnit *unit);
    /* Under the units: who comes next, and what the actor can do or is about to. */
    void (*tell_choices)(const Play *play);
} Dialect;

extern const Dialect ORDERS_DIALECT, SKIRMISH_DIALECT;

struct Play {
    const Dialect *dialect;
    json_int_t game;
    const char *loaded; /* the path of the save that it began from, or NULL */
    const char *seed;   /* NULL for a game that was loaded */
    const char *seat;   /* that is deciding */
    bool quiet;         /* draws nothing, for --json */

    json_t *view;
    Roster roster;
    Canvas canvas;
    json_t *draft;      /* the orders that the seat has not yet committed */
    json_t *verdicts;   /* on those */
    const char *notice; /* to be shown once, or NULL */
};

Exit play_run(const Invocation *invocation);

/* The reply to a call about the game, for the caller to release; or NULL, with the error as the notice. It takes
 * `keys`, which may be NULL. */
json_t *play_ask(Play *play, const char *call, json_t *keys);

/* Reads "3,2", or a living unit's id for its space. Returns a new [column, row]; or NULL, with a notice. */
json_t *play_space(Play *play, const char *word);
/* A name may be typed in any letter case, and with an underscore for a space. */
bool is_typed_as(const char *name, const char *word);
/* The unit of that id in any letter case, or NULL. */
const RosterUnit *play_unit(const Play *play, const char *word);

/* screen.c */
void screen_clear(const Play *play);
void screen_draw(Play *play);
void screen_tell(const Play *play, const json_t *events);

#endif
