/* Stats and strikes in a skirmish. Each follows from postures alone, so it is worked out once and then looked up. */
#ifndef FRAY_BATTLE_SKIRMISH_MEMO_H
#define FRAY_BATTLE_SKIRMISH_MEMO_H

#include "battle/skirmish/roster.h"
#include "rules/strike.h"

/* All that a unit's stats depend on. It has no padding, so postures can be compared as bytes. */
typedef struct Posture {
    uint64_t enchantments; /* a bit for each of the roster's */
    int16_t unit;
    int16_t terrain; /* or NONE */
    int16_t spell;   /* that it is casting, or NONE */
    bool fortified, has_moved;
} Posture;

/* The stats that the rules ask for on every turn. */
typedef struct Profile {
    int32_t hp; /* when it is struck */
    int32_t moves, range, strikes, initiative;
} Profile;

/* For a spell, `hit` is the chance that it takes hold, and only the roll follows. */
typedef struct Blow {
    Strike strike;
    double mean; /* of a hit */
} Blow;

typedef struct Memo Memo;

/* The arena says if there was no memory. */
Memo *memo_create(Arena *arena, const Scenario *scenario);

Profile memo_profile(Memo *memo, Posture posture);
/* With no battle going on round it, as when a scenario is read. */
int32_t memo_hp_at_rest(Memo *memo, Posture posture);
/* It lasts until the next is asked for. */
const Blow *memo_blow(Memo *memo, Posture striker, Posture target);

#endif
