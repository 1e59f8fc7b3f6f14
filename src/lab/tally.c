#include "lab/tally.h"

#include "base/number.h"

#define NO_MOMENTS ((Moments){.least = INT64_MAX})

static void moments_add(Moments *moments, int64_t number, uint64_t weight)
{
    Wide product = (Wide)(uint64_t)number * weight;
    moments->sum += product;
    moments->squares += product * (uint64_t)number;
    moments->least = number < moments->least ? number : moments->least;
    moments->most = number > moments->most ? number : moments->most;
}

static void moments_move(Moments *whole, Moments *part)
{
    whole->sum += part->sum;
    whole->squares += part->squares;
    whole->least = part->least < whole->least ? part->least : whole->least;
    whole->most = part->most > whole->most ? part->most : whole->most;
    *part = NO_MOMENTS;
}

Tally *tally_create(Arena *arena, const Scenario *scenario, bool lists_outcomes)
{
    Tally *tally = ARENA_NEW(arena, Tally, 1);
    Moments *units = ARENA_NEW(arena, Moments, scenario->unit_count);
    if (!tally || !units) return NULL;
    *tally = (Tally){.scenario = scenario, .rounds = NO_MOMENTS, .units = units, .lists_outcomes = lists_outcomes};
    for (int unit = 0; unit < scenario->unit_count; unit++) units[unit] = NO_MOMENTS;
    for (int side = 0; side < scenario->side_count; side++) {
        int64_t figures = (int64_t)scenario->sides[side].figures;
        int shift = 0;
        while (figures >> shift >= BINS) shift++;
        tally->sides[side] = (SideTally){0, NO_MOMENTS, shift, ARENA_NEW(arena, uint64_t, (figures >> shift) + 1)};
    }
    return arena->failed ? NULL : tally;
}

void tally_add(Tally *tally, const Battle *battle, uint64_t weight)
{
    const Scenario *scenario = tally->scenario;
    tally->weight += weight;
    if (tally->lists_outcomes) outcomes_add(&tally->outcomes, battle, weight);
    tally->work += battle->meter.spent;
    moments_add(&tally->rounds, battle->round, weight);
    for (int side = 0, unit = 0; side < scenario->side_count; side++) {
        SideTally *counts = &tally->sides[side];
        int64_t figures = 0;
        for (int end = unit + scenario->sides[side].unit_count; unit < end; unit++) {
            moments_add(&tally->units[unit], battle->figures[unit], weight);
            figures += battle->figures[unit];
        }
        counts->wins += battle->winner == side ? weight : 0;
        moments_add(&counts->figures, figures, weight);
        counts->bins[figures >> counts->bin_shift] += weight;
    }
}

void tally_move(Tally *whole, Tally *part)
{
    if (!part->weight) return;
    whole->weight += part->weight;
    whole->work += part->work;
    part->weight = part->work = 0;
    outcomes_move(&whole->outcomes, &part->outcomes);
    moments_move(&whole->rounds, &part->rounds);
    for (int unit = 0; unit < whole->scenario->unit_count; unit++)
        moments_move(&whole->units[unit], &part->units[unit]);
    for (int side = 0; side < whole->scenario->side_count; side++) {
        SideTally *to = &whole->sides[side], *from = &part->sides[side];
        for (int64_t bin = from->figures.least >> from->bin_shift; bin <= from->figures.most >> from->bin_shift;
             bin++) {
            to->bins[bin] += from->bins[bin];
            from->bins[bin] = 0;
        }
        moments_move(&to->figures, &from->figures);
        to->wins += from->wins;
        from->wins = 0;
    }
}

/* The squares are first taken about the least value, exactly, so that doubles never subtract two huge numbers. */
static Spread spread_of(const Moments *moments, uint64_t weight)
{
    Wide least = (uint64_t)moments->least, excess = moments->sum - least * weight;
    double squares = (double)(moments->squares - least * least * weight - 2 * least * excess);
    double count = (double)weight, variation = squares - (double)excess * (double)excess / count;
    return (Spread){.mean = (double)moments->sum / count,
                    .sd = weight > 1 ? sqrt(larger(0, variation) / (count - 1)) : 0,
                    .least = moments->least,
                    .most = moments->most};
}

/* Wilson's interval, at 95%. */
static FrayChance chance_of(uint64_t hits, uint64_t weight, bool exact)
{
    const double z = Z_95;
    double count = (double)weight, p = share_of(hits, weight);
    if (exact) return (FrayChance){p, p, p};
    double pull = z * z / count, centre = (p + pull / 2) / (1 + pull);
    double reach = z * sqrt(p * (1 - p) / count + pull / (4 * count)) / (1 + pull);
    return (FrayChance){p, hits ? centre - reach : 0, hits < weight ? centre + reach : 1};
}

double tally_widest_interval(const Tally *tally)
{
    uint64_t draws = tally->weight;
    double widest = 0;
    for (int side = 0; side <= tally->scenario->side_count; side++) {
        uint64_t hits = side < tally->scenario->side_count ? tally->sides[side].wins : draws;
        FrayChance chance = chance_of(hits, tally->weight, false);
        widest = larger(widest, chance.high - chance.low);
        draws -= hits;
    }
    return widest;
}

static void draw_bars(const SideTally *counts, uint64_t weight, SideOdds *odds)
{
    int shift = counts->bin_shift;
    int64_t least = counts->figures.least, most = counts->figures.most;
    int64_t last = most >> shift, width = (last - (least >> shift)) / MOST_BARS + 1;
    odds->bar_count = 0;
    for (int64_t first = least >> shift; first <= last; first += width) {
        uint64_t hits = 0;
        for (int64_t bin = first; bin < first + width && bin <= last; bin++) hits += counts->bins[bin];
        int64_t from = first << shift, to = ((first + width) << shift) - 1;
        odds->bars[odds->bar_count++] =
            (Bar){from > least ? from : least, to < most ? to : most, share_of(hits, weight)};
    }
}

void tally_conclude(const Tally *tally, Odds *odds)
{
    uint64_t weight = tally->weight, draws = weight;
    for (int side = 0; side < tally->scenario->side_count; side++) {
        const SideTally *counts = &tally->sides[side];
        odds->sides[side].win = chance_of(counts->wins, weight, odds->exact);
        odds->sides[side].figures = spread_of(&counts->figures, weight);
        draw_bars(counts, weight, &odds->sides[side]);
        draws -= counts->wins;
    }
    odds->draw = chance_of(draws, weight, odds->exact);
    odds->rounds = spread_of(&tally->rounds, weight);
    for (int unit = 0; unit < tally->scenario->unit_count; unit++)
        odds->units[unit] = spread_of(&tally->units[unit], weight);
}
