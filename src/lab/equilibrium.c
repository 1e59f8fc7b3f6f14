/* With every score raised by 2, so that all are positive, the mix is the y >= 0 with the greatest sum for which no row
 * of score * y passes 1, scaled to total 1. The simplex method finds it. */
#include "lab/equilibrium.h"

#include "base/names.h"
#include "base/number.h"

/* A row for each bound and then the objective; a column for each variable that is out of the basis and then the
 * constants. Variables below `count` are shares, and the rest are slack. */
typedef struct Tableau {
    int count;
    double *cells;
    int *in_row, *in_column;
} Tableau;

static double *cell(const Tableau *tableau, int row, int column)
{
    return &tableau->cells[row * (tableau->count + 1) + column];
}

/* Bland's rule, which takes the lowest variable of those that will do, never cycles. */
static int entering_column(const Tableau *tableau)
{
    int best = NONE;
    for (int column = 0; column < tableau->count; column++)
        if (*cell(tableau, tableau->count, column) < -TOLERANCE &&
            (best == NONE || tableau->in_column[column] < tableau->in_column[best]))
            best = column;
    return best;
}

static int leaving_row(const Tableau *tableau, int column)
{
    int best = NONE;
    double least = INFINITY;
    for (int row = 0; row < tableau->count; row++) {
        if (*cell(tableau, row, column) <= TOLERANCE) continue;
        double ratio = *cell(tableau, row, tableau->count) / *cell(tableau, row, column);
        if (best != NONE && (ratio > least || (ratio == least && tableau->in_row[row] > tableau->in_row[best])))
            continue;
        least = ratio;
        best = row;
    }
    return best;
}

static void pivot(const Tableau *tableau, int row, int column)
{
    double scale = *cell(tableau, row, column);
    *cell(tableau, row, column) = 1;
    for (int j = 0; j <= tableau->count; j++) *cell(tableau, row, j) /= scale;
    for (int i = 0; i <= tableau->count; i++) {
        if (i == row) continue;
        double factor = *cell(tableau, i, column);
        *cell(tableau, i, column) = 0;
        for (int j = 0; j <= tableau->count; j++) *cell(tableau, i, j) -= factor * *cell(tableau, row, j);
    }
    int leaving = tableau->in_row[row];
    tableau->in_row[row] = tableau->in_column[column];
    tableau->in_column[column] = leaving;
}

double *equilibrium_find(Arena *arena, const double *score, int count)
{
    Tableau tableau = {count, ARENA_NEW(arena, double, (count + 1) * (count + 1)), ARENA_NEW(arena, int, count),
                       ARENA_NEW(arena, int, count)};
    double *shares = ARENA_NEW(arena, double, count);
    if (arena->failed) return NULL;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) *cell(&tableau, i, j) = score[i * count + j] + 2;
        *cell(&tableau, i, count) = 1;
        *cell(&tableau, count, i) = -1;
        tableau.in_column[i] = i;
        tableau.in_row[i] = count + i;
    }
    /* Rounding could defeat the rule, so the steps have a limit far above what any game has needed. */
    for (int step = 0; step < 10 * count * count; step++) {
        int column = entering_column(&tableau), row = column == NONE ? NONE : leaving_row(&tableau, column);
        if (row == NONE) break;
        pivot(&tableau, row, column);
    }
    for (int row = 0; row < count; row++)
        if (tableau.in_row[row] < count)
            shares[tableau.in_row[row]] = larger(0, *cell(&tableau, row, count) / *cell(&tableau, count, count));
    return shares;
}
