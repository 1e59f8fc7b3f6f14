/* Exact samplers for counts of successes. They use only + - * / and sqrt, so every machine draws the same. */
#ifndef FRAY_BASE_BINOMIAL_H
#define FRAY_BASE_BINOMIAL_H

#include "base/dice.h"

/* The successes in `tries`, each with probability `part` / `whole`. */
int64_t draw_binomial(Dice *dice, int64_t tries, uint64_t part, uint64_t whole);

/* The failures before the last of `successes`, each try succeeding with probability `part` / `whole`, above 0. */
int64_t draw_failures(Dice *dice, int64_t successes, uint64_t part, uint64_t whole);

#endif
