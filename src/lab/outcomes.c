#include "lab/outcomes.h"

#include "io/json.h"

#include <stdlib.h>
#include <string.h>

#define MOST_BYTES ((size_t)8 * MIB)

/* Returns its number, or NONE if there was no room for it. */
static int add_text(Outcomes *outcomes, const char *text, uint64_t weight)
{
    Arena *arena = &outcomes->arena;
    int number = names_find(&outcomes->texts, text);
    if (number == NONE && outcomes->bytes <= MOST_BYTES && !arena->failed) {
        outcomes->bytes += strlen(text);
        uint64_t *weights = arena_grow(arena, outcomes->weights, (size_t)outcomes->texts.count, sizeof *weights);
        const char *copy = arena_text(arena, text, strlen(text));
        if (arena->failed) return NONE;
        outcomes->weights = weights;
        number = names_add(&outcomes->texts, arena, copy, copy);
    }
    if (number != NONE) outcomes->weights[number] += weight;
    return number;
}

static void write_figures(Value *map, const Battle *battle)
{
    Value *units = put_map(map, "units");
    for (int unit = 0; unit < battle->scenario->unit_count; unit++)
        put_whole(put_map(units, battle->scenario->units[unit].id), "figures", battle->figures[unit]);
}

static int write_and_add(Outcomes *outcomes, const Battle *battle, uint64_t weight)
{
    const Mode *mode = battle->scenario->mode;
    Arena scratch = {0};
    Value *map = value_new(&scratch, VALUE_MAP);
    put_text(map, "winner", winner_name(battle->scenario, battle->winner));
    (mode->write_outcome ? mode->write_outcome : write_figures)(map, battle);
    const char *text = json_write(&scratch, map);
    outcomes->arena.failed |= !text || scratch.failed;
    int number = text ? add_text(outcomes, text, weight) : NONE;
    arena_free(&scratch);
    return number;
}

/* NULL if the battle's state is not worth remembering, or cannot be. */
static State *remember(Outcomes *outcomes, const Battle *battle)
{
    enum { LARGEST_STATE = 4096 };
    size_t size = state_size(battle);
    if (!battle->state || size > LARGEST_STATE || outcomes->seen.arena.total_size > MOST_BYTES) return NULL;
    if (!outcomes->captured) outcomes->captured = arena_alloc(&outcomes->arena, 1, size);
    if (!outcomes->captured) return NULL;
    state_capture(outcomes->captured, battle);
    return states_find(&outcomes->seen, outcomes->captured, size);
}

void outcomes_add(Outcomes *outcomes, const Battle *battle, uint64_t weight)
{
    if (outcomes->bytes > MOST_BYTES) return;
    State *state = remember(outcomes, battle);
    if (state && state->outcome) {
        outcomes->weights[state->outcome - 1] += weight;
        return;
    }
    int number = write_and_add(outcomes, battle, weight);
    if (state) state->outcome = number + 1;
}

void outcomes_move(Outcomes *whole, Outcomes *part)
{
    for (int i = 0; i < part->texts.count; i++) add_text(whole, part->texts.items[i].key, part->weights[i]);
    whole->arena.failed |= part->arena.failed;
    outcomes_clear(part);
}

void outcomes_clear(Outcomes *outcomes)
{
    states_clear(&outcomes->seen);
    arena_free(&outcomes->arena);
    *outcomes = (Outcomes){0};
}

bool outcomes_check(Context *context, const Outcomes *outcomes)
{
    if (outcomes->arena.failed)
        report_no_memory(context);
    else if (outcomes->bytes > MOST_BYTES)
        report_failure(
            context, FRAY_OVER_LIMIT,
            "the list of outcomes passes the limit of 8 MiB; ask for the odds without it, or for fewer trials");
    return context_ok(context);
}

typedef struct Outcome {
    const char *text;
    uint64_t weight;
} Outcome;

static int compare_outcomes(const void *first, const void *second)
{
    const Outcome *a = first, *b = second;
    if (a->weight != b->weight) return a->weight > b->weight ? -1 : 1;
    return strcmp(a->text, b->text);
}

const Value *outcomes_list(Context *context, const Outcomes *outcomes, uint64_t whole)
{
    int count = outcomes->texts.count;
    Outcome *sorted = ARENA_NEW(context->arena, Outcome, count);
    if (!sorted) return NULL;
    for (int i = 0; i < count; i++) sorted[i] = (Outcome){outcomes->texts.items[i].key, outcomes->weights[i]};
    qsort(sorted, (size_t)count, sizeof *sorted, compare_outcomes);

    Value *list = value_new(context->arena, VALUE_LIST);
    for (int i = 0; i < count && context_ok(context); i++) {
        Value *map = put_map(list, NULL);
        put_number(map, "p", share_of(sorted[i].weight, whole));
        Source source = {NULL, sorted[i].text, strlen(sorted[i].text)};
        FOR_EACH_VALUE (member, json_read(context, source, DOCUMENT_LIMITS)) put_value(map, member->key, member);
    }
    return list;
}
