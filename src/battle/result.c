#include "battle/result.h"

#include "base/hash.h"
#include "base/number.h"
#include "battle/board/events.h"
#include "battle/experience.h"
#include "io/fold.h"

#include <inttypes.h>
#include <string.h>

/* `by_round` has a number for each unit in each round, and a reply holds each as a value. */
enum { MOST_BY_ROUND = 2000000 };

const char *hash_written(Arena *arena, uint64_t hash)
{
    return arena_format(arena, "%016" PRIx64, hash);
}

const char *winner_name(const Scenario *scenario, int winner)
{
    return winner == NONE ? "draw" : scenario->sides[winner].name;
}

/* Names are left out, so that a file saved with other spellings gives the same hash. So are details that are 0, so
 * that a kind of event can gain a detail and its older events keep theirs. */
static uint64_t hash_event(uint64_t hash, const Event *event)
{
    const int numbers[] = {event->round, event->side, event->actor, event->target};
    hash = hash_text(hash, event->kind->name);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) hash = hash_number(hash, numbers[i]);
    hash = hash_number(hash, event->losses);
    for (int i = 0; i < EVENT_DETAILS; i++) {
        int64_t bits = 0;
        memcpy(&bits, &event->details[i], sizeof bits);
        if (event->details[i] != 0) hash = hash_number(hash_byte(hash, (uint8_t)i), bits);
    }
    return hash;
}

static void note_figures(Result *result, int64_t *row)
{
    for (int unit = 0; unit < result->scenario->unit_count; unit++) {
        if (row) row[unit] = result->units[unit].state.figures;
        result->hash = hash_number(result->hash, result->units[unit].state.figures);
    }
}

static bool begin(Context *context, Result *result)
{
    const Scenario *scenario = result->scenario;
    int64_t rows = 0;
    for (int i = 0; i < result->log.count; i++) rows += result->log.events[i].kind == &EVENT_ROUND;
    if (rows * scenario->unit_count > MOST_BY_ROUND) {
        report_failure(context, FRAY_OVER_LIMIT,
                       "this battle is too long to report: its units times its rounds pass the limit of 2,000,000; "
                       "allow fewer rounds, or ask for its odds");
        return false;
    }
    result->units = ARENA_NEW(context->arena, UnitResult, scenario->unit_count);
    result->by_round = ARENA_NEW(context->arena, int64_t, rows * scenario->unit_count);
    if (!result->units || !result->by_round) return false;
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        result->units[unit].unit = &scenario->units[unit];
        UnitState *state = &result->units[unit].state;
        *state = scenario->units[unit].state;
        state->wounds = NULL;
        state->wound_count = 0;
    }
    if (scenario->board && !board_begin_result(context->arena, result)) return false;
    result->by_round_rows = 0;
    result->hash = HASH_START;
    return true;
}

static bool take_losses(Context *context, Result *result, const Event *event)
{
    const Unit *unit = &result->scenario->units[event->target];
    int64_t *figures = &result->units[event->target].state.figures;
    *figures -= event->losses;
    if (*figures >= 0 && *figures <= unit->state.figures) return true;
    report(context, NULL,
           "the events do not fit the scenario: event %d leaves %s with %" PRId64 " of %" PRId64 " figures",
           (int)(event - result->log.events), quoted(context, unit->id), *figures, unit->state.figures);
    return false;
}

bool result_so_far(Context *context, Result *result)
{
    const EventLog *log = &result->log;
    if (!begin(context, result)) return false;

    int64_t *row = NULL;
    for (int i = 0; i < log->count; i++) {
        const Event *event = &log->events[i];
        if (event->kind == &EVENT_ROUND) {
            note_figures(result, row);
            row = result->by_round + (ptrdiff_t)result->by_round_rows++ * result->scenario->unit_count;
        }
        if (event->losses && !take_losses(context, result, event)) return false;
        if (event->kind->apply) event->kind->apply(result, event);
        if (!event->kind->divisible) result->hash = hash_event(result->hash, event);
    }
    note_figures(result, row);
    return context_ok(context);
}

bool result_work_out(Context *context, Result *result)
{
    const EventLog *log = &result->log;
    if (!log->count || log->events[log->count - 1].kind != &EVENT_END) {
        report(context, NULL, "the events stop before the battle does: the last must be \"end\"");
        return false;
    }
    if (result_so_far(context, result)) experience_award(context, result);
    return context_ok(context);
}

static void write_unit(Value *map, const Scenario *scenario, const Unit *unit, const UnitResult *after)
{
    put_text(map, "id", unit->id);
    put_text(map, "side", scenario->sides[unit->side].name);
    put_text(map, "type", unit->type->entry.name);
    put_whole(map, "start", unit->state.figures);
    put_whole(map, "figures", after->state.figures);
    if (scenario->board) board_write_place(map, scenario, unit, after);
    put_flag(map, "routed", after->routed);
    put_number(map, "earned", after->earned);
    unit_write(map, scenario->pack, after->unit);
    unit_write_state(map, scenario->pack, &after->state);
    if (after->wounds_step > 1) put_whole(map, "wounds_step", after->wounds_step);
}

static void write_by_round(Value *list, const Result *result)
{
    const Scenario *scenario = result->scenario;
    const int64_t *figures = result->by_round;
    for (int row = 0; row < result->by_round_rows; row++) {
        Value *map = put_map(list, NULL);
        for (int unit = 0; unit < scenario->unit_count; unit++) put_whole(map, scenario->units[unit].id, *figures++);
    }
}

static void write_owners(Value *map, const Result *result)
{
    typedef struct Total {
        int64_t start, figures;
    } Total;
    const Scenario *scenario = result->scenario;
    Names owners = {0};
    Total *totals = map ? ARENA_NEW(map->arena, Total, scenario->unit_count) : NULL;
    for (int unit = 0; totals && unit < scenario->unit_count; unit++) {
        const char *name = scenario->units[unit].owner;
        int owner = name ? names_add(&owners, map->arena, fold_name(map->arena, name), name) : NONE;
        if (owner == NONE) continue;
        totals[owner].start += scenario->units[unit].state.figures;
        totals[owner].figures += result->units[unit].state.figures;
    }
    for (int owner = 0; totals && owner < owners.count; owner++) {
        Value *total = put_map(map, owners.items[owner].spelling);
        put_whole(total, "start", totals[owner].start);
        put_whole(total, "figures", totals[owner].figures);
        put_whole(total, "losses", totals[owner].start - totals[owner].figures);
    }
}

void result_write(Value *reply, const Result *result)
{
    if (!reply) return;
    const Scenario *scenario = result->scenario;
    scenario_write_heading(reply, scenario);
    put_text(reply, "seed", arena_format(reply->arena, "%" PRIu64, result->seed));
    if (result->trial <= (uint64_t)LARGEST_EXACT)
        put_whole(reply, "trial", (int64_t)result->trial);
    else
        put_text(reply, "trial", arena_format(reply->arena, "%" PRIu64, result->trial));
    put_whole(reply, "dice", result->dice);
    put_text(reply, "hash", hash_written(reply->arena, result->hash));
    put_text(reply, "winner", winner_name(scenario, result->winner));
    put_whole(reply, "rounds", result->rounds);

    Value *units = put_list(reply, "units");
    for (int unit = 0; unit < scenario->unit_count; unit++)
        write_unit(put_map(units, NULL), scenario, &scenario->units[unit], &result->units[unit]);
    write_by_round(put_list(reply, "by_round"), result);
    write_owners(put_map(reply, "owners"), result);
    if (scenario->board) board_write_result(reply, result);
    if (scenario->mode->write_result) scenario->mode->write_result(reply, result);
    if (result->log.detailed) events_write(put_list(reply, "events"), scenario, &result->log);
}
