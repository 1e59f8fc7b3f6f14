/* Draws a board, with its units, from a result or a view. */
#ifndef FRAY_CLI_BOARD_H
#define FRAY_CLI_BOARD_H

#include "roster.h"

typedef struct Point {
    int x, y;
} Point;

/* A space as the engine gives it, [column, row]; and as people type it, "3,2". */
Point point_of(const json_t *space);
const char *space_text(const json_t *space);

typedef struct Spot {
    const json_t *tile;             /* NULL for one that is not listed */
    const RosterUnit *ground, *air; /* or NULL */
    const char *mark;               /* for the caller to set, such as a path's arrow */
} Spot;

typedef struct Canvas {
    const json_t *reply;
    const Roster *roster;
    int width, height;
    Spot *spots;
    Point centre; /* of the part that is drawn, if the whole does not fit */
} Canvas;

Canvas canvas_read(const json_t *reply, const Roster *roster);
void canvas_free(Canvas *canvas);
/* NULL off the board. */
Spot *canvas_spot(const Canvas *canvas, Point point);

/* The board, and under it a key to the symbols that it shows. */
void canvas_print(const Canvas *canvas);
/* The lines of the terminal that a board leaves free. Output that goes elsewhere has plenty. */
int canvas_lines_left(const Canvas *canvas);
/* In words: "town with 3 buildings, owned by red, snow". */
const char *canvas_describe(const Canvas *canvas, const Spot *spot);

#endif
