/* Puts the questions to the search: one for the enemy as written, or a series for an enemy that replies. */
#include "lab/tactic.h"

#include "battle/assault/apportion.h"
#include "lab/tactic_moves.h"
#include "lab/tactic_search.h"

#include <string.h>

/* In strikes, the work of a search by default; and the most assaults that it tries, however small they are. */
static const double DEFAULT_WORK = 1.2e9, MOST_DEFAULT_EFFORT = 4e5;

/* A robust search has so many exchanges of tactic and reply. Each search in them gets a part of the effort.
 * With the full searches before and after, it comes to about ROBUST_SEARCHES of those. */
enum { EXCHANGES = 10, EXCHANGE_PART = 6, MOST_PROOFS = 3 };
enum { ROBUST_SEARCHES = 2 + 2 * EXCHANGES / EXCHANGE_PART + MOST_PROOFS };
_Static_assert(2 + EXCHANGES + MOST_PROOFS <= MOST_TACTICS, "each search may add a tactic to those that are known");

static Ending try_whole(Ground *ground, int side, const Split *own, const Split *enemy)
{
    return ground_try(ground, ground->provers, side, own, enemy, ground->figures);
}

/* From the work of a few assaults, which no clock affects. */
static uint64_t default_effort(Ground *ground)
{
    enum { SAMPLES = 4 };
    const TacticOptions *options = ground->options;
    Prover *prover = ground->provers;
    Dice dice = dice_start(0, 0, DICE_BOTS);
    for (int i = 0; i < SAMPLES; i++) {
        try_whole(ground, options->side, prover->draft, ground->plan->splits);
        tactic_scatter(ground, ground->spans[options->side], prover->draft, &dice);
    }
    double each = (double)prover->assault->battle.meter.spent / SAMPLES + 1, work = DEFAULT_WORK;
    if (options->budget) work = smaller(work, (double)options->budget / (options->robust ? 4 * ROBUST_SEARCHES : 8));
    return (uint64_t)larger(1, smaller(MOST_DEFAULT_EFFORT, work / each));
}

static void add_tactic(Tactics *tactics, const Split *splits)
{
    for (int i = 0; i < tactics->count; i++)
        if (tactics->items[i] == splits) return;
    tactics->items[tactics->count++] = splits;
}

/* Adds the side's best answer to all of `enemy` to those that it knows, and returns it; or NULL if it was stopped. */
static const Split *answer(Ground *ground, int side, Tactics *known, const Tactics *enemy, uint64_t effort)
{
    const Split *found = tactic_search(ground, &(Question){side, known, enemy, effort});
    if (found) add_tactic(known, found);
    return found;
}

static bool reply_to(Ground *ground, const Split *own, Tactics *replies, uint64_t effort)
{
    return own && answer(ground, !ground->options->side, replies, &(Tactics){{own}, 1}, effort);
}

/* The play in which the enemy picks the reply that it likes best. */
static Play play_against(Ground *ground, const Split *own, const Tactics *replies)
{
    int side = ground->options->side;
    Play play = {0};
    for (int i = 0; i < replies->count; i++) {
        Ending ending = try_whole(ground, side, own, replies->items[i]);
        if (!i || ending_beats(&ending, &play.ending, !side)) play = (Play){replies->items[i], ending};
    }
    return play;
}

static const Split *safest(Ground *ground, const Tactics *own, const Tactics *replies)
{
    const Split *best = NULL;
    Ending best_ending = {0};
    for (int i = 0; i < own->count; i++) {
        Ending ending = play_against(ground, own->items[i], replies).ending;
        if (best && !ending_beats(&ending, &best_ending, ground->options->side)) continue;
        best = own->items[i];
        best_ending = ending;
    }
    return best;
}

/* The side answers all the replies that are known, and the enemy replies to that, over and over. A tactic can look safe
 * only because its reply was missed, so the one that is chosen must have stood a search with the full effort. */
static const Split *search_robustly(Ground *ground, Tactics *own, Tactics *replies, uint64_t effort)
{
    Tactics proven = *own;
    if (!reply_to(ground, own->items[0], replies, effort)) return NULL;
    for (int i = 0; i < EXCHANGES; i++) {
        const Split *found = answer(ground, ground->options->side, own, replies, effort / EXCHANGE_PART + 1);
        if (!reply_to(ground, found, replies, effort / EXCHANGE_PART + 1)) return NULL;
    }
    for (int proofs = 0; proofs < MOST_PROOFS; proofs++) {
        const Split *best = safest(ground, own, replies);
        int count = proven.count;
        add_tactic(&proven, best);
        if (proven.count == count) break;
        if (!reply_to(ground, best, replies, effort)) return NULL;
    }
    return safest(ground, &proven, replies);
}

/* The units that the side's own player sends. */
typedef struct Muster {
    Ground *ground;
    const Split *tactic;
    const Tactics *replies;
    int rank; /* that a smaller army must reach */
    int first_unit, unit_count;
    int64_t weights[MOST_SHARES];
    int64_t *figures; /* of all the scenario's units */
} Muster;

static void shrink(const Muster *muster, int64_t total)
{
    apportion(total, muster->weights, muster->unit_count, muster->figures + muster->first_unit);
}

static bool wins_with(const Muster *muster, int64_t total)
{
    int side = muster->ground->options->side;
    shrink(muster, total);
    for (int i = 0; i < muster->replies->count; i++) {
        Ending ending = ground_try(muster->ground, muster->ground->provers, side, muster->tactic,
                                   muster->replies->items[i], muster->figures);
        if (ending_rank(&ending, side) < muster->rank) return false;
    }
    return true;
}

/* More figures do not always do better, so it looks for the first win from below, and only then bisects. */
static int64_t fewest_that_win(const Muster *muster, int64_t all, int64_t strides)
{
    int64_t losing = -1, winning = 0;
    for (int64_t stride = 1; winning < all && !wins_with(muster, winning); stride++) {
        losing = winning;
        winning = all * stride / strides;
    }
    while (winning - losing > 1) {
        int64_t middle = losing + (winning - losing) / 2;
        *(wins_with(muster, middle) ? &winning : &losing) = middle;
    }
    return winning;
}

static const int64_t *find_fewest(Ground *ground, const Play *best, const Tactics *replies, uint64_t effort)
{
    enum { MOST_STRIDES = 10000 };
    const AssaultPlan *plan = ground->plan;
    int side = ground->options->side;
    const Detachment *own = side == ATTACKER ? &plan->attacker : &plan->city;
    Muster muster = {ground,          best->splits,
                     replies,         ending_rank(&best->ending, side),
                     own->first_unit, own->unit_count - (side == DEFENDER && plan->militia != NONE)};
    muster.figures = ARENA_NEW(ground->context->arena, int64_t, ground->scenario->unit_count);
    if (!muster.rank || !muster.figures) return NULL;
    memcpy(muster.figures, ground->figures, (size_t)ground->scenario->unit_count * sizeof *muster.figures);

    int64_t all = 0;
    for (int i = 0; i < muster.unit_count; i++)
        if (unit_fights(&ground->scenario->units[own->first_unit + i]))
            all += muster.weights[i] = ground->figures[own->first_unit + i];
    double strides = larger(1, smaller(smaller((double)all, MOST_STRIDES), (double)effort / 100));
    shrink(&muster, fewest_that_win(&muster, all, (int64_t)strides));
    return muster.figures;
}

/* The play with both sides' splits in one array, which outlasts the search. */
static Play keep_play(Ground *ground, const Split *own, const Tactics *replies)
{
    Play play = play_against(ground, own, replies);
    Split *splits = ground_copy(ground, ground->context->arena, play.splits);
    if (splits) span_copy(ground->spans[ground->options->side], splits, own);
    return (Play){splits, play.ending};
}

static void advise(Ground *ground, Advice *advice)
{
    const TacticOptions *options = ground->options;
    const Split *written = ground->plan->splits;
    Tactics own = {{written}, 1}, replies = {{written}, 1};
    uint64_t effort = options->effort ? options->effort : default_effort(ground);
    ground->expected = effort * (options->robust ? ROBUST_SEARCHES : 1);
    const Split *best = options->robust ? search_robustly(ground, &own, &replies, effort)
                                        : answer(ground, options->side, &own, &replies, effort);
    if (!best) return;
    advice->written = keep_play(ground, written, &replies);
    advice->best = keep_play(ground, best, &replies);
    if (advice->best.splits) advice->fewest = find_fewest(ground, &advice->best, &replies, effort);
    ground_check(ground);
    advice->by_size = ground->by_size;
    advice->field_armies = ground->field_armies;
    advice->assaults = ground->assaults;
}

const Advice *tactic_advise(Context *context, const Scenario *scenario, const TacticOptions *options)
{
    Advice *advice = ARENA_NEW(context->arena, Advice, 1);
    if (!advice) return NULL;
    *advice = (Advice){.scenario = scenario, .side = options->side, .robust = options->robust};
    Arena scratch = {0};
    Ground ground;
    if (ground_open(&ground, context, &scratch, scenario, options)) advise(&ground, advice);
    ground_close(&ground);
    context_release(context, &scratch);
    return context_ok(context) ? advice : NULL;
}
