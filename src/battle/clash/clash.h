/* A clash as it is fought. clash.c has the rules of a round; how the strikes are made is left to `strike`. */
#ifndef FRAY_BATTLE_CLASH_CLASH_H
#define FRAY_BATTLE_CLASH_CLASH_H

#include "base/chance.h"
#include "battle/clash/plan.h"

/* An army in the field. All but `health` have an entry for each fighter. */
typedef struct Host {
    const Army *army;
    int32_t *health;   /* each figure's remaining hit points, fighter after fighter with no gaps; 0 once it falls */
    int32_t *starts;   /* where a fighter's figures begin there; past the last fighter, more than any figure */
    int32_t *in_field; /* its figures at the start of the round */
    int32_t *standing; /* those of them that have not fallen */
    bool *leaving;
    double *morale;
    int32_t figures; /* in the field at the start of the round */
} Host;

/* A fighter's strikes in this round, leaving out rapid fire: each is the stop of a run of strikes that go again. */
static inline int64_t host_stops(const Host *host, int fighter)
{
    return (int64_t)host->in_field[fighter] * host->army->fighters[fighter].strikes;
}

/* What one fighter did to another in a round. */
typedef struct Score {
    int64_t strikes;
    int32_t kills;
} Score;

typedef struct Clash Clash;

/* Makes all of one side's strikes, and spends them from the meter. It then takes the fallen out of the targets'
 * `health` and sets their `standing`. `superior` says that the targets have numerical superiority. */
typedef void StrikeStep(Clash *clash, const Host *strikers, Host *targets, bool superior);

struct Clash {
    Battle battle;
    const ClashPlan *plan;
    Chance chance;
    Host hosts[2];
    uint8_t *shields; /* the percent of each target's shield that is left, while one side strikes */
    Score *scores;    /* by striker and then by target; NULL unless the log is detailed */
    StrikeStep *strike;
    struct Kernel *kernel; /* NULL in a plain clash */
};

Battle *clash_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup);
void clash_start(Battle *battle, uint64_t seed, uint64_t trial);
void clash_advance(Battle *battle);

/* The strikes exactly as the manual words them, a figure at a time. The kernel is tested against it. */
StrikeStep clash_strike_plainly;

#endif
