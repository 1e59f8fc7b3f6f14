/* Shares out a side's strikes before any is made: first among the enemy's fighters, then among blocks of figures.
 *
 * A strike picks a fighter in proportion to its figures, and then either stops or goes again. So a striker's n stops
 * are a multinomial over the fighters, weighted by figures times the chance to stop. The strikes that go again number
 * the failures before n successes, and are a multinomial too. Each multinomial is drawn as one binomial after another.
 */
#ifndef FRAY_BATTLE_CLASH_SHARES_H
#define FRAY_BATTLE_CLASH_SHARES_H

#include "battle/clash/arsenal.h"
#include "battle/clash/clash.h"

/* Strikes that are not yet shared out, and the weight of the fighters that have not had theirs. */
typedef struct Heap {
    int64_t strikes;
    uint64_t weight;
} Heap;

/* One striker's. */
typedef struct Share {
    Heap stops, agains;
    int64_t on_fighter; /* the strikes on the present fighter that no block has had yet */
} Share;

typedef struct Sharing {
    Dice *dice;
    const Host *strikers, *targets;
    const Volley *volleys;
    Share *shares;
} Sharing;

/* Returns how many strikes there are in all. */
uint64_t sharing_begin(const Sharing *sharing);
/* Moves on to a fighter. Each that is in the field must have its turn. */
void sharing_reach(const Sharing *sharing, int target);
/* A striker's strikes on the next `block` figures of that fighter, which has `left` with them. */
int64_t sharing_take(const Sharing *sharing, int striker, int32_t block, int32_t left);

#endif
