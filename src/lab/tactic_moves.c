#include "lab/tactic_moves.h"

#include "battle/assault/apportion.h"

typedef struct Mover {
    const Ground *ground;
    Span span;
    Split *splits;
    Dice *dice;
} Mover;

void tactic_in_figures(const Ground *ground, Span span, Split *splits)
{
    for (int i = span.first; i < span.first + span.count; i++) {
        Split given = splits[i];
        apportion(ground->split_figures[i], given.weights, GROUP_COUNT, splits[i].weights);
    }
}

static int roll(const Mover *mover, int count)
{
    return (int)dice_scale(mover->dice, dice_word(mover->dice), (uint32_t)count);
}

static int any_split(const Mover *mover)
{
    return mover->span.first + roll(mover, mover->span.count);
}

static int any_held_group(const Mover *mover, int split)
{
    int held[GROUP_COUNT] = {0}, count = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        if (mover->splits[split].weights[group]) held[count++] = group;
    return held[roll(mover, count)];
}

static int any_other_group(const Mover *mover, int split, int group)
{
    int other = roll(mover, groups_of_split(mover->ground, split) - 1);
    return other + (other >= group);
}

/* From 1 to `most`, with every order of size as likely as any other. */
static int64_t any_size(const Mover *mover, int64_t most)
{
    int bits = 64 - __builtin_clzll((uint64_t)most);
    return 1 + (int64_t)dice_below(mover->dice, (uint64_t)most >> roll(mover, bits));
}

/* The score's peaks are narrow: a few reservists ward off exhaustion, and a few on a flank hold up a maneuver for a
 * round. So a step is as ready to move or to leave a handful as to move everyone. */
static void transfer(const Mover *mover, int split, int from, int to)
{
    int64_t *weights = mover->splits[split].weights, amount = weights[from];
    if (!amount || to >= groups_of_split(mover->ground, split)) return;
    int kind = roll(mover, 8);
    if (kind < 5) amount = any_size(mover, amount);
    if (kind == 5 && amount > 1) amount -= any_size(mover, amount - 1);
    weights[from] -= amount;
    weights[to] += amount;
}

static void move_some(const Mover *mover)
{
    int split = any_split(mover), from = any_held_group(mover, split);
    transfer(mover, split, from, any_other_group(mover, split, from));
}

/* Figures leave a group, and others take their place: of any type, and from any group or the one that they went to. */
static void relieve(const Mover *mover)
{
    int split = any_split(mover), group = any_held_group(mover, split), to = any_other_group(mover, split, group);
    transfer(mover, split, group, to);
    int other = any_split(mover);
    bool trade = mover->splits[other].weights[to] && roll(mover, 2);
    transfer(mover, other, trade ? to : any_held_group(mover, other), group);
}

/* A whole group joins another, or the two change places. */
static void move_group(const Mover *mover, bool swap)
{
    int sample = any_split(mover), from = any_held_group(mover, sample), to = any_other_group(mover, sample, from);
    for (int split = mover->span.first; split < mover->span.first + mover->span.count; split++) {
        int64_t *weights = mover->splits[split].weights, back = swap ? weights[to] : 0;
        int open = groups_of_split(mover->ground, split);
        if (from >= open || to >= open) continue;
        weights[to] += weights[from] - back;
        weights[from] = back;
    }
}

static void gather(const Mover *mover, int split)
{
    mover->splits[split] = (Split){0};
    mover->splits[split].weights[roll(mover, groups_of_split(mover->ground, split))] =
        mover->ground->split_figures[split];
}

void tactic_step(const Ground *ground, Span span, Split *splits, Dice *dice)
{
    const Mover mover = {ground, span, splits, dice};
    int kind = roll(&mover, 100);
    if (kind < 60) {
        move_some(&mover);
        if (kind >= 50) move_some(&mover);
    } else if (kind < 88) {
        relieve(&mover);
    } else if (kind < 96) {
        move_group(&mover, kind % 2);
    } else {
        gather(&mover, any_split(&mover));
    }
}

void tactic_scatter(const Ground *ground, Span span, Split *splits, Dice *dice)
{
    const Mover mover = {ground, span, splits, dice};
    for (int split = span.first; split < span.first + span.count; split++) gather(&mover, split);
    for (int moves = roll(&mover, span.count + 1); moves > 0; moves--) move_some(&mover);
}

/* The ways to put `parts` in `groups`: (parts + groups - 1) choose parts. */
static uint64_t ways(int parts, int groups)
{
    uint64_t count = 1;
    for (int i = 1; i <= parts; i++) count = count * (uint64_t)(groups - 1 + i) / (uint64_t)i;
    return count;
}

double lattice_size(const Ground *ground, Span span, int parts)
{
    double size = 1;
    for (int split = span.first; split < span.first + span.count; split++)
        size *= (double)ways(parts, groups_of_split(ground, split));
    return size;
}

/* Each part in turn goes to the present group, or else all that are left go to later ones. */
static Split numbered_split(int parts, int groups, uint64_t number)
{
    Split split = {0};
    for (int group = 0; parts > 0;) {
        uint64_t here = ways(parts - 1, groups - group);
        if (number < here) {
            split.weights[group]++;
            parts--;
        } else {
            number -= here;
            group++;
        }
    }
    return split;
}

void lattice_tactic(const Ground *ground, Span span, int parts, uint64_t number, Split *splits)
{
    for (int split = span.first; split < span.first + span.count; split++) {
        int groups = groups_of_split(ground, split);
        uint64_t count = ways(parts, groups);
        splits[split] = numbered_split(parts, groups, number % count);
        number /= count;
    }
}
