#include "lab/sweep.h"

#include "base/dice.h"
#include "lab/change.h"

#include <inttypes.h>

static void values_at(const Sweep *sweep, int point, double values[MOST_AXES])
{
    for (int i = sweep->axis_count - 1; i >= 0; i--) {
        values[i] = sweep->axes[i].values[point % sweep->axes[i].count];
        point /= sweep->axes[i].count;
    }
}

static const Scenario *scenario_at(Context *context, const Sweep *sweep, const double *values, bool with_old)
{
    const Pack *pack = with_old ? sweep->old : sweep->scenario->pack;
    const Value *document = sweep->scenario->document, *rules = pack->document;
    for (int i = 0; i < sweep->axis_count; i++) {
        const Knob *knob = &sweep->axes[i].knob;
        const Value **turned = knob->in_pack ? &rules : &document;
        *turned = knob_turn(context->arena, knob, *turned, values[i]);
    }
    if (rules != pack->document && context_ok(context)) pack = pack_read(context, rules);
    if (!context_ok(context)) return NULL;
    return with_old ? change_read_old(context, pack, document) : scenario_read_with(context, pack, document);
}

/* With no `point` to add the odds to, it only checks the scenario. */
static void work_at(Context *context, Value *point, const Sweep *sweep, const double *values, const Watcher *watcher)
{
    const Scenario *scenario = scenario_at(context, sweep, values, false);
    const Scenario *old = scenario && sweep->old ? scenario_at(context, sweep, values, true) : NULL;
    if (!point || !context_ok(context)) return;
    OddsOptions options = sweep->options;
    Stage stage = {*watcher, 0, old ? 2 : 1};
    options.watcher = stage_watcher(&stage);
    const Odds *odds = odds_forecast_whole(context, scenario, &options);
    stage.number++;
    const Odds *old_odds = odds && old ? odds_forecast_whole(context, old, &options) : NULL;
    if (!context_ok(context)) return;

    Value *found = value_new(context->arena, VALUE_MAP);
    odds_write(put_map(found, "odds"), odds);
    if (old_odds) change_write(found, odds, old_odds);
    FOR_EACH_VALUE (member, found) value_append(point, value_copy(point->arena, member));
}

/* A point's memory is freed once its odds are written, and its errors say which point it is. */
static void visit(Context *context, Value *points, const Sweep *sweep, int number, const Watcher *watcher)
{
    Arena scratch = {0};
    Diagnostics errors = {0};
    double values[MOST_AXES] = {0};
    values_at(sweep, number, values);
    Value *point = put_map(points, NULL), *named = put_map(point, "values");
    const char *lead = "at";
    for (int i = 0; i < sweep->axis_count; i++) {
        put_number(named, sweep->axes[i].path, values[i]);
        lead = arena_format(&scratch, "%s %s = %s,", lead, sweep->axes[i].path, number_text(&scratch, values[i]));
    }
    work_at(&(Context){&scratch, &errors}, point, sweep, values, watcher);
    report_all(context, &errors, errors.status == FRAY_CANCELLED ? "" : arena_format(&scratch, "%s ", lead));
    diagnostics_clear(&errors);
    context_release(context, &scratch);
}

static void write_heading(Value *reply, const Sweep *sweep)
{
    const Scenario *scenario = sweep->scenario;
    put_text(reply, "study", SWEEP_STUDY.name);
    scenario_write_heading(reply, scenario);
    put_text(reply, "seed", arena_format(reply->arena, "%" PRIu64, sweep->options.seed));
    put_whole(reply, "dice", DICE_VERSION);
    if (sweep->options.precision > 0) put_number(reply, "precision", sweep->options.precision);
    Value *sides = put_list(reply, "sides"), *axes = put_list(reply, "axes");
    for (int side = 0; side < scenario->side_count; side++) put_text(sides, NULL, scenario->sides[side].name);
    for (const Axis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++) {
        Value *map = put_map(axes, NULL);
        put_text(map, "path", axis->path);
        Value *values = put_list(map, "values");
        for (int i = 0; i < axis->count; i++) put_number(values, NULL, axis->values[i]);
    }
}

void sweep_write(Context *context, Value *reply, const Sweep *sweep, Shard shard)
{
    /* A range that leaves a limit does so at a corner, and that is told before any work. */
    visit(context, NULL, sweep, 0, &sweep->options.watcher);
    if (context_ok(context)) visit(context, NULL, sweep, sweep->size - 1, &sweep->options.watcher);
    if (!context_ok(context)) return;

    write_heading(reply, sweep);
    Value *points = value_new(context->arena, VALUE_LIST);
    Stage stage = {sweep->options.watcher, 0, shard_size(&shard, sweep->size)};
    Watcher watcher = stage_watcher(&stage);
    for (; stage.number < stage.count && context_ok(context); stage.number++)
        visit(context, points, sweep, shard_item(&shard, stage.number), &watcher);

    FOR_EACH_VALUE (member, sweep->scenario->document)
        if (member != value_member(sweep->scenario->document, "rules")) shard_depend_on(context, &shard, member);
    shard_depend_on(context, &shard, sweep->scenario->pack->document);
    shard_depend_on(context, &shard, sweep->old ? sweep->old->document : NULL);
    shard_depend_on_number(&shard, sweep->options.trials);
    shard_depend_on_number(&shard, sweep->options.budget);
    shard_depend_on_number(&shard, sweep->options.method);
    shard_finish(context, reply, &SWEEP_STUDY, &shard, points);
}

/* Conclusions. They are drawn from the reply, to nine decimals, so that parts which have been through JSON give the
 * same. */

static const Value *wins_at(const Value *point)
{
    return value_get(value_get(point, "odds"), "wins");
}

static double chance_at(const Value *point, int winner)
{
    return tidy(value_number(value_get(wins_at(point)->items[winner], "p")));
}

static int likeliest_at(const Value *point)
{
    int best = 0;
    for (int winner = 1; winner < wins_at(point)->count; winner++)
        if (chance_at(point, winner) > chance_at(point, best)) best = winner;
    return best;
}

static void put_crossing(Value *crossings, int axis, const Value *before, const Value *after)
{
    int from = likeliest_at(before), to = likeliest_at(after);
    if (from == to) return;
    const Value *values = value_get(before, "values");
    double start = value_number(values->items[axis]), end = value_number(value_get(after, "values")->items[axis]);
    double lead = chance_at(before, from) - chance_at(before, to), lag = chance_at(after, to) - chance_at(after, from);
    Value *crossing = put_map(crossings, NULL);
    put_text(crossing, "path", values->items[axis]->key);
    Value *between = put_list(crossing, "between");
    put_number(between, NULL, start);
    put_number(between, NULL, end);
    put_number(crossing, "at", tidy(start + (end - start) * (lead + lag > 0 ? lead / (lead + lag) : 0.5)));
    put_text(crossing, "from", wins_at(before)->items[from]->key);
    put_text(crossing, "to", wins_at(after)->items[to]->key);
    Value *others = put_map(crossing, "values");
    for (int i = 0; i < values->count; i++)
        if (i != axis) put_value(others, values->items[i]->key, values->items[i]);
}

static int count_points(const Value *heading)
{
    const Value *axes = value_get(heading, "axes");
    if (!value_is(axes, VALUE_LIST) || !axes->count || axes->count > MOST_AXES ||
        !value_is(value_get(heading, "sides"), VALUE_LIST))
        return NONE;
    double size = 1;
    FOR_EACH_VALUE (axis, axes)
        size *= value_is(value_get(axis, "values"), VALUE_LIST) ? value_get(axis, "values")->count : 0;
    return size >= 1 && size <= MOST_POINTS ? (int)size : NONE;
}

static void conclude(Context *context, Value *reply, const Value *points)
{
    const Value *axes = value_get(reply, "axes");
    FOR_EACH_VALUE (point, points) {
        const Value *values = value_get(point, "values"), *wins = wins_at(point);
        if (!value_is(values, VALUE_MAP) || values->count != axes->count || !value_is(wins, VALUE_MAP) ||
            wins->count != value_get(reply, "sides")->count + 1)
            report(context, point, "this point is damaged; run its shard again");
    }
    if (!context_ok(context)) return;
    put_value(reply, "points", points);
    Value *crossings = put_list(reply, "crossings");
    for (int axis = 0, stride = points->count; axis < axes->count; axis++) {
        int count = value_get(axes->items[axis], "values")->count;
        stride /= count;
        for (int point = 0; point < points->count; point++)
            if (point / stride % count < count - 1)
                put_crossing(crossings, axis, points->items[point], points->items[point + stride]);
    }
}

const Study SWEEP_STUDY = {"sweep", "points", count_points, conclude};
