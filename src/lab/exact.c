#include "lab/exact.h"

#include "base/number.h"
#include "base/path.h"
#include "lab/states.h"

/* For one set of states; two are held at once. */
#define MOST_BYTES ((size_t)96 * MIB)

/* A tally counts in whole numbers, so a probability of 1 becomes this many. */
#define WEIGHT_OF_CERTAINTY 0x1p62

/* A state that is one step from the one at hand. */
typedef struct Successor {
    State *state;
    double probability;
} Successor;

typedef struct Enumeration {
    Context *context;
    Tally *tally;
    const Watcher *watcher;
    Battle *battle;
    Path *path;
    size_t size; /* of a state */
    State *captured;
    States next;
    uint64_t reached, budget;
    const char *limit;

    Arena scratch;
    Successor *successors;
    size_t successor_room;
} Enumeration;

static bool goes_on(const Enumeration *run)
{
    return !run->limit && !run->scratch.failed && !run->next.arena.failed && context_ok(run->context);
}

/* A large state is as much work to copy and compare as several small ones, so it counts as several. */
static bool count_state(Enumeration *run)
{
    enum { BYTES_A_STATE = 1024, PROGRESS_STEP = 1 << 19 };
    Arena *arena = run->context->arena;
    const Meter *meter = &run->battle->meter;
    uint64_t before = run->reached;
    run->reached += 1 + run->size / BYTES_A_STATE;
    if (is_cancelled(run->watcher->cancelled))
        report_stopped(run->context, &(Meter){.status = FRAY_CANCELLED});
    else if (run->reached > run->budget || meter->status != FRAY_OK || run->path->too_deep)
        run->limit = arena_format(arena, "more than %s states", number_text(arena, (double)run->budget));
    else if (run->next.arena.total_size + run->scratch.total_size > MOST_BYTES)
        run->limit = "more states at once than fit in 96 MiB";
    else if (run->watcher->progress && before / PROGRESS_STEP != run->reached / PROGRESS_STEP)
        run->watcher->progress(run->watcher->user, run->reached, run->budget);
    return goes_on(run);
}

static bool add_successor(Enumeration *run, size_t count, Successor successor)
{
    if (count == run->successor_room) {
        Successor *grown = arena_grow(&run->scratch, run->successors, run->successor_room, sizeof *grown);
        if (!grown) return false;
        run->successors = grown;
        run->successor_room++;
    }
    run->successors[count] = successor;
    return successor.state;
}

static void take_step(Enumeration *run, const State *from)
{
    Meter meter = {.budget = DEFAULT_BUDGET};
    if (!from) {
        battle_start(run->battle, 0, 0, meter);
        return;
    }
    state_restore(run->battle, from);
    run->battle->meter = meter;
    run->battle->scenario->mode->advance(run->battle);
}

/* `from` is NULL for the start of the battle. A step that changes nothing, such as rapid fire at the fallen, is in
 * effect taken again until it does, so its probability is shared among the others. */
static void expand(Enumeration *run, const State *from)
{
    size_t count = 0;
    double changes = 0;
    path_begin(run->path);
    do {
        take_step(run, from);
        if (!count_state(run)) return;
        state_capture(run->captured, run->battle);
        if (from && state_equals(run->captured, from, run->size)) continue;
        Successor successor = {states_find(&run->next, run->captured, run->size), run->path->probability};
        if (!add_successor(run, count++, successor)) return;
        changes += successor.probability;
    } while (path_next(run->path));

    double scale = (from ? from->probability : 1) / changes;
    for (size_t i = 0; i < count; i++) run->successors[i].state->probability += run->successors[i].probability * scale;
}

/* Whatever can happen has some weight, however unlikely it is. */
static void settle_or_expand(Enumeration *run, const State *state)
{
    state_restore(run->battle, state);
    if (run->battle->over)
        tally_add(run->tally, run->battle, (uint64_t)larger(1, state->probability * WEIGHT_OF_CERTAINTY));
    else
        expand(run, state);
}

static void enumerate(Enumeration *run)
{
    expand(run, NULL);
    while (run->next.count && goes_on(run)) {
        States present = run->next;
        run->next = (States){0};
        for (size_t i = 0; i < present.count && goes_on(run); i++) settle_or_expand(run, present.items[i]);
        states_clear(&present);
    }
}

const char *exact_enumerate(Context *context, Tally *tally, uint64_t budget, const Watcher *watcher)
{
    Enumeration run = {context, tally, watcher, .budget = budget};
    run.path = ARENA_NEW(&run.scratch, Path, 1);
    run.battle = battle_create(&run.scratch, tally->scenario, &(BattleSetup){.plain = true});
    if (run.battle && run.path) {
        run.battle->chance.path = run.path;
        run.size = state_size(run.battle);
        if (count_state(&run)) run.captured = arena_alloc(&run.scratch, 1, run.size);
        if (run.captured) enumerate(&run);
    }
    context_release(context, &run.next.arena);
    context_release(context, &run.scratch);
    return context_ok(context) ? run.limit : NULL;
}
