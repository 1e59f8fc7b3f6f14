/* A unit's chronicle: what has happened to it, oldest first. It goes with the unit from a result to the next scenario.
 */
#ifndef FRAY_RULES_CHRONICLE_H
#define FRAY_RULES_CHRONICLE_H

#include "io/field.h"

typedef enum DeedKind { DEED_NOTE, DEED_RAISED, DEED_BATTLE, DEED_LEVEL } DeedKind;
typedef enum DeedOutcome { DEED_UNTOLD, DEED_WON, DEED_LOST, DEED_DRAWN } DeedOutcome;

/* Whatever is 0 or NULL is left out of a document. */
typedef struct Deed {
    DeedKind kind;
    const char *text;
    int turn;
    DeedOutcome outcome;
    int64_t losses;
    double earned;
    int level;
} Deed;

typedef struct Chronicle {
    const Deed *deeds;
    int count;
} Chronicle;

extern const Shape DEED_SHAPE;

Chronicle chronicle_read(Context *context, const Value *list);
void chronicle_write(Value *list, Chronicle chronicle);

/* A copy with a deed at its end. Beyond `most` deeds, the oldest are forgotten, except how the unit was raised. With a
 * `most` of 0 it is returned as it is. */
Chronicle chronicle_with(Arena *arena, Chronicle chronicle, Deed deed, int most);

#endif
