/* A crowd of walkers starts from the best of a lattice of tactics, or at random. The score has many narrow peaks, so
 * each first makes short climbs of its own from other random tactics. Then they walk in stages. A walker takes a step
 * even if it costs a little, less as the stages pass, and after each stage the best are crossed to replace the worst.
 *
 * A second, smaller effort follows, from the best so far and from fresh starts. A win takes the last defender, so near
 * one the margin can point the wrong way: if the first crowd found none, the second seeks nothing else. */
#include "lab/tactic_search.h"

#include "base/parallel.h"
#include "lab/tactic_moves.h"

#include <stdlib.h>

enum { MOST_WALKERS = 24, STAGES = 16, FEWEST_STEPS = 50, FINEST_LATTICE = 5 };

/* In merit, the most that a step may cost in the first stage; and what is left of that after each. */
static const double FIRST_HEAT = 0.01, COOLING = 0.8;

/* The part of a crowd's effort that goes to climbs. A climb ends after PATIENCE steps for each type without more than a
 * slight gain in merit: the walk that follows does the polishing. */
enum { EXPLORING_PERCENT = 55, PATIENCE = 150 };
static const double SLIGHT_GAIN = 0.001;

typedef enum Aim { AIM_SCORE, AIM_VICTORY } Aim;

typedef struct Walker {
    Split *at, *best;
    double merit, best_merit;
    int number;
    int refuter; /* the enemy tactic that last did best against it, and is tried first */
} Walker;

typedef struct Search {
    Ground *ground;
    const Question *question;
    Span span;
    Walker walkers[MOST_WALKERS];
    int walker_count;
    Split *best;
    double best_merit;

    /* The present stage. */
    Aim aim;
    uint64_t stage;    /* counts on from crowd to crowd, so that no two have the same dice */
    uint64_t assaults; /* for each walker */
    double heat;       /* the most merit that a step may cost */
    int lattice_parts; /* 0 for no lattice */
} Search;

/* A margin is under 1 either way, so a rank that is worth this outweighs any. */
static const double RANK_MERIT = 4;

static int top_rank(int side)
{
    return side == ATTACKER ? 2 : 1;
}

static double merit_of(const Search *search, const Ending *ending)
{
    const Ground *ground = search->ground;
    int side = search->question->side, rank = ending_rank(ending, side);
    double margin = ending_margin(ending, side) / (ground->side_worth[ATTACKER] + ground->side_worth[DEFENDER] + 1);
    if (search->aim == AIM_SCORE || rank == top_rank(side)) return RANK_MERIT * rank + margin;
    /* The attacker is the nearer to a win the more it has killed, and the defender too the longer it has lasted. */
    double killed = (double)ending->dead[!side] / (ground->side_figures[!side] + 1);
    return side == ATTACKER ? killed + margin / 16 : killed / 4 + (double)ending->rounds / LAST_ROUND;
}

/* Against the worst of the enemy's tactics. It stops short once the merit is known to be below `floor`. */
static double judge(const Search *search, Prover *prover, int *refuter, const Split *splits, double floor)
{
    const Question *question = search->question;
    double worst = INFINITY;
    for (int i = 0, first = *refuter; i < question->enemy->count && worst >= floor; i++) {
        int reply = (first + i) % question->enemy->count;
        Ending ending = ground_try(search->ground, prover, question->side, splits, question->enemy->items[reply],
                                   search->ground->figures);
        double merit = merit_of(search, &ending);
        if (merit < worst) *refuter = reply;
        worst = smaller(worst, merit);
    }
    return worst;
}

/* Moves the walker to the prover's draft, unless the merit of that is below `floor`. */
static void consider(const Search *search, Prover *prover, Walker *walker, double floor)
{
    double merit = judge(search, prover, &walker->refuter, prover->draft, floor);
    if (merit < floor) return;
    span_copy(search->span, walker->at, prover->draft);
    walker->merit = merit;
    if (merit <= walker->best_merit) return;
    span_copy(search->span, walker->best, prover->draft);
    walker->best_merit = merit;
}

static Dice dice_of(const Search *search, const Walker *walker)
{
    return dice_start(search->stage, (uint64_t)walker->number, DICE_BOTS);
}

/* Each walker starts from the best of its share of the lattice, or of some random tactics. */
static void place_walker(void *shared, int worker, uint64_t item)
{
    Search *search = shared;
    const Ground *ground = search->ground;
    Prover *prover = &ground->provers[worker];
    Walker *walker = &search->walkers[item];
    Dice dice = dice_of(search, walker);
    walker->merit = walker->best_merit = -INFINITY;

    uint64_t size = search->lattice_parts ? (uint64_t)lattice_size(ground, search->span, search->lattice_parts) : 0;
    uint64_t first = size * item / (uint64_t)search->walker_count;
    uint64_t end = size * (item + 1) / (uint64_t)search->walker_count;
    for (uint64_t number = first; number < end && !prover_stopped(prover); number++) {
        lattice_tactic(ground, search->span, search->lattice_parts, number, prover->draft);
        consider(search, prover, walker, walker->merit);
    }
    for (uint64_t i = 0; first == end && i <= search->assaults / 8 && (!i || !prover_stopped(prover)); i++) {
        tactic_scatter(ground, search->span, prover->draft, &dice);
        consider(search, prover, walker, walker->merit);
    }
}

/* Climbs from one random tactic after another, each until it has long found nothing better, and keeps the best. */
static void explore(void *shared, int worker, uint64_t item)
{
    Search *search = shared;
    Prover *prover = &search->ground->provers[worker];
    Walker walker = search->walkers[item];
    Dice dice = dice_of(search, &walker);
    uint64_t end = prover->assaults + search->assaults;
    int patience = PATIENCE * search->span.count;
    for (int idle = patience; prover->assaults < end && !prover_stopped(prover); idle++) {
        double before = idle < patience ? walker.merit : -INFINITY;
        span_copy(search->span, prover->draft, walker.at);
        (idle < patience ? tactic_step : tactic_scatter)(search->ground, search->span, prover->draft, &dice);
        consider(search, prover, &walker, before);
        if (walker.merit > before + SLIGHT_GAIN) idle = 0;
    }
    search->walkers[item] = walker;
}

static void walk(void *shared, int worker, uint64_t item)
{
    Search *search = shared;
    Prover *prover = &search->ground->provers[worker];
    Walker walker = search->walkers[item];
    Dice dice = dice_of(search, &walker);
    uint64_t end = prover->assaults + search->assaults;
    span_copy(search->span, prover->draft, walker.best);
    tactic_in_figures(search->ground, search->span, prover->draft);
    consider(search, prover, &walker, -INFINITY);
    while (prover->assaults < end && !prover_stopped(prover)) {
        double left = (double)(end - prover->assaults) / (double)search->assaults;
        span_copy(search->span, prover->draft, walker.at);
        tactic_step(search->ground, search->span, prover->draft, &dice);
        consider(search, prover, &walker, walker.merit - search->heat * left * left * dice_fraction(&dice));
    }
    search->walkers[item] = walker;
}

static int best_first(const void *first, const void *second)
{
    const Walker *a = first, *b = second;
    if (a->best_merit != b->best_merit) return a->best_merit > b->best_merit ? -1 : 1;
    return a->number - b->number;
}

static bool run_stage(Search *search, ParallelJob *job)
{
    search->stage++;
    parallel_for(search->ground->prover_count, (uint64_t)search->walker_count, job, search);
    qsort(search->walkers, (size_t)search->walker_count, sizeof *search->walkers, best_first);
    return ground_check(search->ground);
}

static void start_afresh(const Search *search, Walker *walker, const Split *splits)
{
    span_copy(search->span, walker->best, splits);
    walker->best_merit = -INFINITY;
}

/* The worst quarter start again from the best quarter, each with some types deployed as another walker has them. */
static void breed(Search *search)
{
    int count = search->walker_count, children = count / 4;
    Dice dice = dice_start(search->stage, MOST_WALKERS, DICE_BOTS);
    for (int i = 0; i < children; i++) {
        Walker *child = &search->walkers[count - 1 - i];
        const Walker *other = &search->walkers[dice_below(&dice, (uint64_t)(count - children))];
        start_afresh(search, child, search->walkers[i].best);
        for (int split = search->span.first; split < search->span.first + search->span.count; split++)
            if (dice_below(&dice, 3) == 0) child->best[split] = other->best[split];
    }
}

/* The search keeps the first of the best tactics that it is offered. */
static void offer(Search *search, const Split *splits)
{
    Aim aim = search->aim;
    search->aim = AIM_SCORE;
    double merit = judge(search, search->ground->provers, &(int){0}, splits, search->best_merit);
    search->aim = aim;
    if (merit <= search->best_merit) return;
    span_copy(search->span, search->best, splits);
    search->best_merit = merit;
}

/* The finest lattice that the effort allows. With two types it is worth trying every split in fifths, at some cost. */
static int lattice_parts_for(const Search *search, uint64_t effort)
{
    double most = (double)effort * (search->span.count <= 2 ? 4 : 0.25);
    int parts = FINEST_LATTICE;
    while (parts && lattice_size(search->ground, search->span, parts) > most) parts--;
    return parts;
}

static bool run_crowd(Search *search, Aim aim, uint64_t effort, int lattice_parts)
{
    Walker *walkers = search->walkers;
    search->aim = aim;
    search->lattice_parts = lattice_parts;
    uint64_t stages = effort / FEWEST_STEPS < STAGES ? effort / FEWEST_STEPS + 1 : STAGES;
    uint64_t each = effort / (uint64_t)search->walker_count, exploring = each * EXPLORING_PERCENT / 100;
    search->assaults = each / stages + 1;
    if (!run_stage(search, place_walker)) return false;
    search->assaults = exploring;
    if (!run_stage(search, explore)) return false;
    offer(search, walkers[0].best);
    search->assaults = (each - exploring) / stages + 1;
    start_afresh(search, &walkers[search->walker_count - 1], search->best);

    search->heat = FIRST_HEAT;
    for (uint64_t stage = 0; stage < stages; stage++) {
        if (stage) breed(search);
        if (!run_stage(search, walk)) return false;
        search->heat *= COOLING;
    }
    offer(search, walkers[0].best);
    return true;
}

/* Joins each company to another of its type, where that costs nothing. */
static void simplify(Search *search)
{
    Prover *prover = search->ground->provers;
    Walker walker = {search->best, search->best, search->best_merit, INFINITY};
    uint64_t end = prover->assaults + search->question->effort / 8;
    search->aim = AIM_SCORE;
    span_copy(search->span, prover->draft, search->best);
    tactic_in_figures(search->ground, search->span, prover->draft);
    consider(search, prover, &walker, walker.merit);
    for (int split = search->span.first; split < search->span.first + search->span.count; split++) {
        const int64_t *weights = search->best[split].weights;
        for (int pair = 0; pair < GROUP_COUNT * GROUP_COUNT && prover->assaults < end; pair++) {
            int from = pair / GROUP_COUNT, to = pair % GROUP_COUNT;
            if (from == to || !weights[from] || weights[from] > weights[to]) continue;
            span_copy(search->span, prover->draft, search->best);
            prover->draft[split].weights[to] += weights[from];
            prover->draft[split].weights[from] = 0;
            consider(search, prover, &walker, walker.merit);
        }
    }
}

static bool run_crowds(Search *search)
{
    uint64_t effort = search->question->effort, first = effort - effort / 4;
    if (!run_crowd(search, AIM_SCORE, first, lattice_parts_for(search, effort))) return false;
    bool has_won = search->best_merit > RANK_MERIT * top_rank(search->question->side) - 1;
    return run_crowd(search, has_won ? AIM_SCORE : AIM_VICTORY, effort - first, 0);
}

const Split *tactic_search(Ground *ground, const Question *question)
{
    const Split *known = question->known->items[0];
    Search search = {ground, question, ground->spans[question->side], .best_merit = -INFINITY};
    if (!search.span.count) return known;
    search.best = ground_copy(ground, ground->arena, known);
    search.walker_count = (int)larger(1, smaller(MOST_WALKERS, (double)question->effort / (STAGES * FEWEST_STEPS)));
    Arena scratch = {0};
    for (int i = 0; i < search.walker_count; i++)
        search.walkers[i] =
            (Walker){ground_copy(ground, &scratch, known), ground_copy(ground, &scratch, known), .number = i};

    if (search.best && !scratch.failed) {
        for (int i = 0; i < question->known->count; i++) {
            double before = search.best_merit;
            offer(&search, question->known->items[i]);
            if (search.best_merit > before) known = question->known->items[i];
        }
        double known_merit = search.best_merit;
        if (run_crowds(&search) && search.best_merit > known_merit) {
            simplify(&search);
            known = search.best;
        }
    }
    context_release(ground->context, &scratch);
    return ground_check(ground) ? known : NULL;
}
