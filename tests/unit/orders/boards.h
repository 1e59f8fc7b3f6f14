/* Boards for the tests of the orders mode. */
#ifndef FRAY_TESTS_BOARDS_H
#define FRAY_TESTS_BOARDS_H

#include "support/battles.h"

/* A scenario with the `trench` pack and the sides red and blue. Each part is the inside of a list in flow style. */
typedef struct Sketch {
    const char *map;
    const char *red, *blue;
    const char *turns; /* NULL leaves the battle to bots */
    const char *tiles; /* or NULL */
    const char *rules; /* what the pack changes, or NULL */
} Sketch;

const char *sketch_text(Context *context, Sketch sketch);
const Scenario *board_of(Context *context, Sketch sketch);

/* A crowded board of 5 by 5 with any terrain and any types, in JSON. With no `turns`, bots of any kind play it for a
 * few. Scripted orders are blind guesses, so many are illegal. */
const char *random_board(Context *context, Dice *dice, int sides, int turns);

#endif
