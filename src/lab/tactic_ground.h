/* The proving ground on which tactics are tried: an assault for each thread, and what counts their work. */
#ifndef FRAY_LAB_TACTIC_GROUND_H
#define FRAY_LAB_TACTIC_GROUND_H

#include "battle/assault/assault.h"
#include "lab/tactic.h"

/* The splits that one side chooses, among the plan's. */
typedef struct Span {
    int first, count;
} Span;

static inline void span_copy(Span span, Split *to, const Split *from)
{
    for (int i = span.first; i < span.first + span.count; i++) to[i] = from[i];
}

/* Each has an arena of its own, so that no two threads write to one cache line. */
typedef struct Prover {
    Arena arena;
    Assault *assault;
    Split *splits, *draft; /* room for a play, and for a tactic that is being changed */
    uint64_t assaults;     /* since they were last counted */
} Prover;

typedef struct Ground {
    Context *context;
    Arena *arena; /* for whatever the search does not return */
    const Scenario *scenario;
    const AssaultPlan *plan;
    const TacticOptions *options;

    Span spans[2];
    int field_armies;
    int64_t *split_figures; /* the figures that each split places */
    int64_t *figures;       /* each unit's, as the scenario gives them */
    double *worth;          /* of one figure of each unit */
    double side_worth[2], side_figures[2];
    bool by_size;

    Prover *provers;
    int prover_count;
    Meter meter;
    uint64_t assaults, expected; /* tried so far, and a guess at how many there will be */
} Ground;

/* Returns false, and reports it, if memory has run out. Either way the ground must be closed. */
bool ground_open(Ground *ground, Context *context, Arena *arena, const Scenario *scenario,
                 const TacticOptions *options);
void ground_close(Ground *ground);

/* Counts what the provers have done, and tells of progress. Returns whether the search may go on, and reports if not.
 */
bool ground_check(Ground *ground);

/* A copy of a play's splits, or NULL. */
Split *ground_copy(const Ground *ground, Arena *arena, const Split *splits);

/* Sets the prover's splits to the side's from `own` and the enemy's from `enemy`, and fights with those. */
Ending ground_try(const Ground *ground, Prover *prover, int side, const Split *own, const Split *enemy,
                  const int64_t *figures);

static inline bool prover_stopped(const Prover *prover)
{
    return prover->assault->battle.meter.status != FRAY_OK;
}

#endif
