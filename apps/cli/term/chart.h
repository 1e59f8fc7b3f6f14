/* Bars and histograms, drawn with block characters. */
#ifndef FRAY_CLI_CHART_H
#define FRAY_CLI_CHART_H

#include "text.h"

/* A share from 0 to 1 of `width` columns. Only 0 is empty, and only 1 is full. */
const char *bar(double share, int width, Style style);
/* The same, with the rest of the width marked out. */
const char *gauge(double share, int width, Style style);

/* The chance of a whole number from `from` to `to`. */
typedef struct Bin {
    double from, to, chance;
} Bin;

/* Prints a row for each bin. A chance that comes from trials is never shown as none or as all; `trials` is 0 if the
 * chances are exact. */
void histogram_print(const Bin *bins, int count, double trials, Style style);

/* "52.3%", or "0 of 10,000 trials" where a sample would claim a certainty. */
const char *sampled_chance(double chance, double trials);

#endif
