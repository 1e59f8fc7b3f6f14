/* What the scores of every pair say about each type. */
#ifndef FRAY_LAB_STANDINGS_H
#define FRAY_LAB_STANDINGS_H

#include "lab/duel.h"
#include "lab/estimate.h"

typedef struct Standings {
    int count;
    double *score, *margin; /* a row against a column; NAN for a pair that was not fought */
    uint64_t trials;        /* the most that any pair took */
} Standings;

static inline int pairs_among(int count)
{
    return count * (count - 1) / 2;
}

/* Pairs are numbered (0, 1), (0, 2), (1, 2), (0, 3) and so on. */
void pair_numbered(int number, int *first, int *second);

/* Adds a pair's score to its entry in a list of pairs. */
void standings_put_score(Value *pair, Score score);
/* Reads such a list; with `key`, the scores under that key of each entry. Returns false if it reports anything. */
bool standings_read(Context *context, const Value *pairs, int count, const char *key, Standings *standings);

Estimate standings_score(const Standings *standings, int row, int column);
/* Over the other types. */
Estimate standings_average(const Standings *standings, int type);
Estimate standings_best(const Standings *standings, int type);
Estimate standings_worst(const Standings *standings, int type);

/* Whether another type beats it by more than noise. */
bool is_countered(const Standings *standings, int type);
/* Whether `better` beats `type`, and does no worse against any other, by more than noise. */
bool dominates(const Standings *standings, int better, int type);

#endif
