/* A clash as it is fought. clash.c has the rules of a round; how the strikes are made is left to `strike`. */
#ifndef FRAY_BATTLE_CLASH_CLASH_H
#define FRAY_BATTLE_CLASH_CLASH_H

#include "base/chance.h"
#include "battle/clash/plan.h"

enum { FULL_SHIELD = 100 };

/* An army in the field. All but `health` have an entry for each fighter. */
typedef struct Host {
    const Army *army;
    /* Each figure's remaining hit points, fighter after fighter with no gaps. One at 0 or less has fallen. */
    int32_t *health;
    int shield_bits; /* 0, unless the kernel has packed the shields in below the hit points: see packing.h */
    /* Where each fighter's figures begin there, and then where the last one's end: at the start of the round, and
     * now that the fallen are taken out. */
    int32_t *starts, *starts_now;
    double *morale;
    bool *gone; /* it has routed or rallied */
} Host;

static inline int32_t host_figures(const Host *host)
{
    return host->starts[host->army->count];
}

/* A fighter's figures at the start of the round. */
static inline int32_t host_fielded(const Host *host, int fighter)
{
    return host->starts[fighter + 1] - host->starts[fighter];
}

static inline int32_t host_standing(const Host *host, int fighter)
{
    return host->starts_now[fighter + 1] - host->starts_now[fighter];
}

/* A fighter's strikes in this round, leaving out rapid fire: each is the stop of a run of strikes that go again. */
static inline int64_t host_stops(const Host *host, int fighter)
{
    return (int64_t)host_fielded(host, fighter) * host->army->fighters[fighter].strikes;
}

/* How far a round has got. It is all zeros between rounds. */
typedef struct Progress {
    bool begun;
    bool superior[2];
    int side; /* that is striking */

    /* Only a plain clash stops in the middle of a side's strikes. */
    bool shields_filled;
    int striker;
    int64_t stops; /* those that the striker has made */
} Progress;

/* What one fighter did to another in a round. */
typedef struct Score {
    int64_t strikes;
    int32_t kills;
} Score;

typedef struct Clash Clash;

/* Makes some of one side's strikes, and spends them from the meter. After the last, it takes the fallen out of the
 * targets and returns true. `superior` says that the targets have numerical superiority. */
typedef bool StrikeStep(Clash *clash, const Host *strikers, Host *targets, bool superior);

struct Clash {
    Battle battle;
    const ClashPlan *plan;
    Progress *progress;
    Host hosts[2];
    uint8_t *shields; /* the percent of each target's shield that is left, while one side strikes */
    Score *scores;    /* by striker and then by target; NULL unless the log is detailed */
    StrikeStep *strike;
    struct Kernel *kernel; /* NULL in a plain clash */
};

Battle *clash_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup);
void clash_start(Battle *battle, uint64_t seed, uint64_t trial);
void clash_advance(Battle *battle);

/* One strike at a time, exactly as the manual words it. Exact odds use it, and the kernel is tested against it. */
StrikeStep clash_strike_plainly;

#endif
