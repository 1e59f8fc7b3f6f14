/* The search steps out from the listed cost until the score is surely above 0 at one end and surely below at the other,
 * and then halves the step around the crossing. Every cost is tried with the same dice, so the curve is smooth. */
#include "lab/price.h"

#include "lab/crew.h"
#include "lab/duel.h"
#include "lab/estimate.h"

enum { MOST_STEPS_OUT = 10, HALVINGS = 5, MOST_PROBES = 2 * MOST_STEPS_OUT + HALVINGS + 1 };
/* About how many probes a search takes. */
enum { USUAL_PROBES = 9 };
static const double STEP = 1.5;
/* A listed cost that is within this share of the price is fair, whatever the interval. */
static const double FAIR_WITHIN = 0.05;

typedef struct Probe {
    double cost;
    Estimate score;
} Probe;

typedef struct Search {
    Context *context;
    Tournament tournament;
    int type;
    Entrant entrant; /* at the cost that is being tried */
    Score scores[MOST_ENTRANTS];
    Probe probes[MOST_PROBES]; /* by cost */
    int count;
    uint64_t trials; /* the most that any pair took */
    int done, total; /* searches, for progress */
} Search;

static void meet_rival(Context *context, void *shared, int rival)
{
    Search *search = shared;
    if (rival != search->type)
        search->scores[rival] =
            duel_fight(context, &search->tournament, &search->entrant, &search->tournament.entrants[rival]);
}

static void tell_progress(void *user, uint64_t done, uint64_t total)
{
    const Search *search = user;
    const Watcher *watcher = &search->tournament.options.watcher;
    uint64_t probes = (uint64_t)search->done * USUAL_PROBES + (uint64_t)smaller(search->count, USUAL_PROBES - 1);
    uint64_t within = search->count < USUAL_PROBES ? done : total;
    watcher->progress(watcher->user, probes * total + within, (uint64_t)search->total * USUAL_PROBES * total);
}

static Estimate try_cost(Search *search, double cost)
{
    const OddsOptions *options = &search->tournament.options;
    int count = search->tournament.names.count;
    search->entrant.cost = cost;
    search->scores[search->type] = (Score){0};
    Watcher watcher = {.progress = options->watcher.progress ? tell_progress : NULL, .user = search};
    crew_run(search->context, options->threads, &watcher, count, meet_rival, search);

    double sum = 0, margin = 0;
    for (const Score *score = search->scores; score < search->scores + count; score++) {
        sum += score->mean;
        margin = joint_margin(margin, score->margin);
        if (score->trials > search->trials) search->trials = score->trials;
    }
    Probe probe = {cost, estimate_around(to_six_decimals(sum / (count - 1)), to_six_decimals(margin / (count - 1)))};
    int at = search->count++;
    for (; at > 0 && search->probes[at - 1].cost > cost; at--) search->probes[at] = search->probes[at - 1];
    search->probes[at] = probe;
    return probe.score;
}

/* A cost can go only as far as the budget buys a figure, and the side has room for all that it buys. */
static void step_out(Search *search)
{
    const Tournament *tournament = &search->tournament;
    double least = tournament->budget / template_room(&tournament->template, search->entrant.unit_size);
    for (int step = 0; step < MOST_STEPS_OUT && context_ok(search->context); step++) {
        Probe cheapest = search->probes[0], dearest = search->probes[search->count - 1];
        if (cheapest.score.low <= 0 && cheapest.cost > least) try_cost(search, larger(least, cheapest.cost / STEP));
        if (dearest.score.high >= 0 && dearest.cost < tournament->budget && context_ok(search->context))
            try_cost(search, smaller(tournament->budget, dearest.cost * STEP));
    }
}

/* The first probe whose score is no longer above 0, if the one before it is; or else NULL. */
static const Probe *first_loss(const Search *search)
{
    int at = 0;
    while (at < search->count && search->probes[at].score.value > 0) at++;
    return at > 0 && at < search->count ? &search->probes[at] : NULL;
}

static double zero_between(const Probe *before, double above, double below)
{
    return to_six_decimals(before->cost + (before[1].cost - before->cost) * above / (above - below));
}

/* Each is NAN if it lies beyond the costs that were tried. */
static Estimate read_price(const Search *search)
{
    const Probe *first = search->probes, *last = first + search->count - 1, *loss = first_loss(search);
    Estimate price = {loss ? zero_between(loss - 1, loss[-1].score.value, loss->score.value) : NAN, NAN, NAN};
    const Probe *doubt = first, *hope = last;
    while (doubt <= last && doubt->score.low > 0) doubt++;
    if (doubt > first && doubt <= last) price.low = zero_between(doubt - 1, doubt[-1].score.low, doubt->score.low);
    while (hope > first && hope->score.high < 0) hope--;
    if (hope < last && hope->score.high >= 0) price.high = zero_between(hope, hope->score.high, hope[1].score.high);
    return price;
}

static void put_cost(Value *map, const char *key, double cost)
{
    if (isnan(cost))
        put_null(map, key);
    else
        put_number(map, key, cost);
}

static void write_price(Value *map, Search *search)
{
    const Entrant *listed = &search->tournament.entrants[search->type];
    search->entrant = *listed;
    search->count = 0;
    Estimate as_listed = try_cost(search, listed->cost);
    step_out(search);
    for (int i = 0; i < HALVINGS && context_ok(search->context); i++) {
        const Probe *loss = first_loss(search);
        if (loss) try_cost(search, sqrt(loss[-1].cost * loss->cost));
    }
    Estimate price = read_price(search);
    bool is_fair = !excludes_zero(as_listed) || fabs(listed->cost - price.value) <= FAIR_WITHIN * price.value;

    put_text(map, "type", listed->type->entry.name);
    put_text(map, "label", entrant_label(listed));
    put_number(map, "cost", listed->cost);
    put_cost(map, "price", price.value);
    put_cost(map, "low", price.low);
    put_cost(map, "high", price.high);
    put_text(map, "verdict", is_fair ? "fair" : as_listed.value > 0 ? "cheap" : "dear");
    Value *curve = put_list(map, "curve");
    for (const Probe *probe = search->probes; probe < search->probes + search->count; probe++) {
        Value *point = put_map(curve, NULL);
        put_number(point, "cost", to_six_decimals(probe->cost));
        put_estimate(point, "score", probe->score);
    }
}

void prices_write(Context *context, Value *reply, const Tournament *tournament, int only)
{
    int count = tournament->names.count;
    Search search = {context, *tournament, .total = only == NONE ? count : 1};
    search.tournament.options.trials = tournament_trials(tournament, 2 * USUAL_PROBES);
    /* The precision is asked of the average, in which the noise of the pairs partly cancels. */
    search.tournament.options.precision *= sqrt(count - 1);
    put_text(reply, "study", "price");
    tournament_write(reply, tournament);
    Value *prices = put_list(reply, "prices");
    for (; search.done < search.total && context_ok(context); search.done++) {
        search.type = only == NONE ? search.done : only;
        write_price(put_map(prices, NULL), &search);
    }
    put_whole(reply, "trials", (int64_t)search.trials);
}
