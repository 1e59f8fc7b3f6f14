/* Lands strikes on their figures, in order. This is scalar, since two strikes may fall on one figure, and it is where
 * most of the kernel's time goes. It has no branch, because none could be predicted. */
#ifndef FRAY_BATTLE_CLASH_LANDING_H
#define FRAY_BATTLE_CLASH_LANDING_H

#include "battle/clash/kernel.h"

/* Each does what the last would, more quickly, in a case that is simpler. */
typedef enum Landing {
    ON_SOLDIERS,     /* no shield or collapse, and too little damage in all to take any health past -2^31 */
    ON_ANY_SOLDIERS, /* no shield or collapse */
    ON_DOOMED,       /* every strike kills, whatever is left of the shield */
    ON_PACKED_ALIKE, /* as ON_PACKED, and all the strikes have one row of tolls, which is the ground's table */
    ON_PACKED,       /* see packing.h */
    ON_FLEET
} Landing;

/* What strikes land on. */
typedef struct Ground {
    Landing landing;
    int32_t *health;
    uint8_t *shields;
    const int32_t *table; /* the arsenal's tolls or one row of them, or its covers for ON_FLEET */
} Ground;

void land(const Kernel *kernel, const Ground *ground, int from, int to);

/* The same, and counts it all up by the fighter that is struck, which is `fighter` unless that is NONE. */
void land_and_score(const Kernel *kernel, const Ground *ground, int from, int to, int fighter, Score *scores);

#endif
