/* Where the search for a tactic can start, and the steps that it can take. A split's weights here add up to the figures
 * that it places, so that a step can move a single figure. */
#ifndef FRAY_LAB_TACTIC_MOVES_H
#define FRAY_LAB_TACTIC_MOVES_H

#include "base/dice.h"
#include "lab/tactic_ground.h"

/* How many groups, from the first, the split's type may join. */
static inline int groups_of_split(const Ground *ground, int split)
{
    return groups_open_to(ground->scenario->pack->types[ground->plan->split_types[split]].mission);
}

/* Rewrites the weights of the span's splits as figures. */
void tactic_in_figures(const Ground *ground, Span span, Split *splits);

/* Each changes the span's splits at random: all of them from scratch, or by a step. */
void tactic_scatter(const Ground *ground, Span span, Split *splits, Dice *dice);
void tactic_step(const Ground *ground, Span span, Split *splits, Dice *dice);

/* The lattice of the tactics that split each type in so many equal parts. Its size is a double, since it can be vast.
 */
double lattice_size(const Ground *ground, Span span, int parts);
void lattice_tactic(const Ground *ground, Span span, int parts, uint64_t number, Split *splits);

#endif
