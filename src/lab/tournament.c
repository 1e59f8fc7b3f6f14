#include "lab/tournament.h"

#include "base/dice.h"
#include "base/number.h"

#include <inttypes.h>
#include <stdlib.h>

const Field TOURNAMENT_FIELDS[] = {
    {"mode", FIELD_NAME, .help = "The kind of battle. The default is the template's, or else clash."},
    {"budget", FIELD_NUMBER, "What each side spends. The default follows from the costs.", .least = 1e-6, .most = 1e18},
    {"template", FIELD_ANY, .help = "A scenario, or its path, whose units are replaced. It may have a `budget`."},
    {"types", FIELD_NAME, "The types that meet. The default is all that fight.", .form = FORM_LIST},
    {0}};

static Entrant entrant_of(Context *context, const Pack *pack, int number)
{
    Unit unit = unit_of_type(&pack->types[number]);
    Entrant entrant = {unit.type, pack->type_names.items[number].key};
    if (!unit_raise(context, pack, &(Posting){.situation = NO_SITUATION}, &unit)) return entrant;
    entrant.cost = tidy(unit_stat(&unit, STAT_COST));
    entrant.unit_size = (int64_t)unit_stat(&unit, STAT_MAX_FIGURES);
    return entrant;
}

static void enter(Context *context, Tournament *tournament, int number)
{
    const Name *name = &tournament->pack->type_names.items[number];
    Entrant entrant = entrant_of(context, tournament->pack, number);
    if (entrant.cost <= 0)
        report_key(context, entrant.type->entry.source,
                   "%s has no cost, so it cannot meet others at equal cost; give it one, or list the other types",
                   quoted(context, name->spelling));
    int place = names_add(&tournament->names, context->arena, name->key, name->spelling);
    if (place != NONE) tournament->entrants[place] = entrant;
}

static void read_entrants(const Record *record, Tournament *tournament)
{
    Context *context = record->context;
    const Pack *pack = tournament->pack;
    const Value *listed = record_get(record, "types");
    Numbers chosen = numbers_read(context, listed, &pack->type_names, "unit type"), *workers = &tournament->workers;
    tournament->entrants = ARENA_NEW(context->arena, Entrant, pack->type_names.count);
    workers->items = ARENA_NEW(context->arena, int, pack->type_names.count);
    if (!context_ok(context)) return;
    for (int i = 0; i < (listed ? chosen.count : pack->type_names.count); i++) {
        int number = listed ? chosen.items[i] : i;
        if (pack->types[number].role == ROLE_WORKER)
            workers->items[workers->count++] = number;
        else
            enter(context, tournament, number);
    }
    int count = tournament->names.count;
    if (context_ok(context) && (count < 2 || count > MOST_ENTRANTS))
        report(context, listed, "from 2 to %d types that fight can meet, but here there %s %d%s", MOST_ENTRANTS,
               count == 1 ? "is" : "are", count, count < 2 ? "" : "; list some of them");
}

static int by_size(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Enough of the middling type for dice to even out, and a few of the dearest; rounded up to two digits. */
static double default_budget(const Tournament *tournament)
{
    double costs[MOST_ENTRANTS], affordable = INFINITY;
    int count = tournament->names.count;
    for (int i = 0; i < count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        costs[i] = entrant->cost;
        affordable = smaller(affordable, entrant->cost * template_room(&tournament->template, entrant->unit_size));
    }
    qsort(costs, (size_t)count, sizeof *costs, by_size);
    double middling = costs[count / 2], dearest = costs[count - 1], unit = 1;
    double budget =
        tournament->template.has_board ? larger(12 * middling, 4 * dearest) : larger(100 * middling, 5 * dearest);
    while (budget / unit >= 100) unit *= 10;
    return larger(dearest, smaller(round_up(budget / unit) * unit, affordable));
}

/* It names only the dearest type that the budget cannot buy, and the one that overfills a side the most. */
static void check_budget_suits(Context *context, const Tournament *tournament, const Value *budget)
{
    Arena *arena = context->arena;
    const Entrant *dearest = NULL, *fullest = NULL;
    double least = tournament->budget, most = tournament->budget;
    for (int i = 0; i < tournament->names.count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        if (!entrant->type) continue;
        double fills = tidy(entrant->cost * template_room(&tournament->template, entrant->unit_size));
        if (entrant->cost > least) dearest = entrant, least = entrant->cost;
        if (fills < most) fullest = entrant, most = fills;
    }
    const char *spent = number_text(arena, tournament->budget);
    if (dearest)
        report(context, budget, "a budget of %s buys no %s, which costs %s; raise it, or leave out types", spent,
               quoted(context, dearest->type->entry.name), number_text(arena, least));
    if (fullest)
        report(context, budget,
               "a budget of %s buys more of %s than a side has room for; lower it to %s, or leave out types", spent,
               quoted(context, fullest->type->entry.name), number_text(arena, most));
}

/* A mistake in the template is then told once, and before any work. */
static void check_template(Context *context, const Tournament *tournament)
{
    Troop troop = {tournament->entrants[0].type->entry.name, 1};
    Numbers units[2];
    template_fill(context, &tournament->template, tournament->pack, (Troop[]){troop, troop}, units);
}

Tournament *tournament_read(const Record *record, const Files *files, const Pack *pack, const OddsOptions *options)
{
    Context *context = record->context;
    Tournament *tournament = ARENA_NEW(context->arena, Tournament, 1);
    const Value *document = files_document(context, files, record_get(record, "template"));
    if (!context_ok(context)) return NULL;
    *tournament = (Tournament){pack, .options = *options};
    if (!template_read(context, pack, document, record_get(record, "mode"), &tournament->template)) return NULL;
    read_entrants(record, tournament);
    const Value *budget = record_get(record, "budget") ? record_get(record, "budget") : value_get(document, "budget");
    tournament->budget = read_number(context, budget, shape_field(record->shape, "budget"));
    if (!context_ok(context)) return NULL;

    if (!budget) tournament->budget = default_budget(tournament);
    check_budget_suits(context, tournament, budget);
    if (context_ok(context)) check_template(context, tournament);
    return context_ok(context) ? tournament : NULL;
}

const Tournament *tournament_with(Context *context, const Tournament *tournament, const Pack *pack)
{
    Tournament *other = ARENA_NEW(context->arena, Tournament, 1);
    Entrant *entrants = ARENA_NEW(context->arena, Entrant, tournament->names.count);
    if (!other || !entrants) return NULL;
    *other = *tournament;
    other->pack = pack;
    other->entrants = entrants;
    for (int i = 0; i < tournament->names.count; i++) {
        int number = names_find(&pack->type_names, tournament->entrants[i].key);
        if (number != NONE) entrants[i] = entrant_of(context, pack, number);
        if (entrants[i].cost <= 0) entrants[i].type = NULL;
    }
    check_budget_suits(context, other, NULL);
    return context_ok(context) ? other : NULL;
}

uint64_t tournament_trials(const Tournament *tournament, int passes)
{
    /* The figures that a study fields in all, which is some seconds' work. One on a board takes far more. */
    const double most_figures = tournament->template.has_board ? 3e6 : 3e8, fewest_trials = 20;
    if (tournament->template.mode->certain) return 1;
    if (tournament->options.trials || tournament->options.precision > 0) return tournament->options.trials;

    double figures = 0;
    for (int i = 0; i < tournament->names.count; i++) figures += tournament->budget / tournament->entrants[i].cost;
    double usual = (tournament->template.has_board ? 100 : 1000) / (passes > 1 ? 5.0 : 1.0);
    double trials =
        larger(fewest_trials, smaller(usual, most_figures / figures / (tournament->names.count - 1) / passes));
    double unit = trials >= 100 ? 100 : 10;
    return (uint64_t)(round_down(trials / unit) * unit);
}

void tournament_write(Value *reply, const Tournament *tournament)
{
    if (!reply) return;
    const Template *template = &tournament->template;
    put_text(reply, "mode", template->mode->name);
    put_text(reply, "pack", tournament->pack->name);
    put_text(reply, "method", template->mode->certain ? "exact" : "sampled");
    put_text(reply, "seed", arena_format(reply->arena, "%" PRIu64, tournament->options.seed));
    put_whole(reply, "dice", DICE_VERSION);
    if (tournament->options.precision > 0) put_number(reply, "precision", tournament->options.precision);
    put_number(reply, "budget", tournament->budget);
    Value *terms = put_map(reply, "template");
    put_text(terms, "description", template->description);
    put_value(terms, "scenario", template->document);

    Value *types = put_list(reply, "types"), *labels = put_list(reply, "labels"), *costs = put_list(reply, "costs");
    for (int i = 0; i < tournament->names.count; i++) {
        put_text(types, NULL, tournament->entrants[i].type->entry.name);
        put_text(labels, NULL, entrant_label(&tournament->entrants[i]));
        put_number(costs, NULL, tournament->entrants[i].cost);
    }
    Value *left_out = put_list(reply, "left_out");
    for (int i = 0; i < tournament->workers.count; i++)
        put_text(left_out, NULL, tournament->pack->types[tournament->workers.items[i]].entry.name);
}
