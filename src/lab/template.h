/* The scenario in which the types of a tournament meet: all of it but its pack and its two armies. */
#ifndef FRAY_LAB_TEMPLATE_H
#define FRAY_LAB_TEMPLATE_H

#include "battle/board/board.h"

/* The spaces on which a side's units start, in the order in which they are filled. */
typedef struct Camp {
    const Value *side;
    Space *spaces;
    int room; /* for units */
} Camp;

typedef struct Template {
    const Mode *mode;
    const Value *document;
    bool has_board;
    Grid grid;
    Camp camps[2];
    const char *description;
} Template;

/* Some figures of one type, which are split into as many units as they need. */
typedef struct Troop {
    const char *type;
    int64_t figures;
    int64_t unit_size; /* its max_figures */
} Troop;

/* Either of `document` and `mode` may be NULL. Any scenario with two sides will do as a document. */
bool template_read(Context *context, const Pack *pack, const Value *document, const Value *mode, Template *template);

/* The most figures of a type that either side can field. */
double template_room(const Template *template, int64_t unit_size);

/* The battle between two troops, or NULL. It sets the numbers of each troop's units. */
const Scenario *template_fill(Context *context, const Template *template, const Pack *pack, const Troop troops[2],
                              Numbers units[2]);

#endif
