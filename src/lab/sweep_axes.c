/* Reads what a sweep varies. */
#include "lab/notation.h"
#include "lab/sweep.h"

#include <string.h>

/* The values of an axis before any memory is taken for them. */
typedef struct Steps {
    double from, step, count;
    const char *list; /* in place of the first two */
} Steps;

static bool parse_one(Arena *arena, const char *text, size_t length, double *number)
{
    Range range;
    const char *own = arena_text(arena, text, length);
    if (strstr(own, "..") || !range_parse(arena, own, &range)) return false;
    *number = range.from;
    return true;
}

/* Returns what is wrong, or NULL. Whole ends step by 1, and others by a tenth of the way. */
static const char *parse_steps(Arena *arena, const char *text, Steps *steps)
{
    static const char USAGE[] = "write PATH=FROM..TO, PATH=FROM..TO:STEP or PATH=A,B,C";
    *steps = (Steps){0};
    if (!strstr(text, "..")) {
        steps->list = text;
        for (const char *at = text;; at += strcspn(at, ",") + 1) {
            if (!parse_one(arena, at, strcspn(at, ","), &steps->from)) return USAGE;
            steps->count++;
            if (!strchr(at, ',')) return NULL;
        }
    }
    Range range;
    const char *colon = strchr(text, ':');
    if (!range_parse(arena, arena_text(arena, text, strcspn(text, ":")), &range) || isinf(range.from) ||
        isinf(range.to) || (colon && !parse_one(arena, colon + 1, strlen(colon + 1), &steps->step)))
        return USAGE;
    double span = range.to - range.from;
    if (span < 0) return "the range runs backwards; put the lesser number first";
    if (!colon) steps->step = span == 0 || (is_whole(range.from) && is_whole(range.to)) ? 1 : span / 10;
    if (steps->step <= 0) return "the step must be more than 0";
    steps->from = range.from;
    steps->count = round_down(span / steps->step) + 1;
    return NULL;
}

static void lay_out(Arena *arena, Steps steps, Axis *axis)
{
    axis->count = (int)steps.count;
    axis->values = ARENA_NEW(arena, double, axis->count);
    for (int i = 0; axis->values && i < axis->count; i++) {
        if (!steps.list) {
            axis->values[i] = tidy(steps.from + i * steps.step);
            continue;
        }
        parse_one(arena, steps.list, strcspn(steps.list, ","), &axis->values[i]);
        steps.list += strcspn(steps.list, ",") + 1;
    }
}

static void read_axis(Context *context, const Value *value, Sweep *sweep, Steps *steps)
{
    const char *text = read_text(context, value), *equals = text ? strrchr(text, '=') : NULL;
    const char *problem = parse_steps(context->arena, equals ? equals + 1 : "", steps);
    if (problem) {
        report(context, value, "in %s, %s", describe_value(context, value), problem);
        return;
    }
    Axis *axis = &sweep->axes[sweep->axis_count];
    while (equals > text && equals[-1] == ' ') equals--;
    axis->path = arena_text(context->arena, text, (size_t)(equals - text));
    if (!knob_read(context, value, axis->path, sweep->scenario, &axis->knob)) return;
    for (const Axis *earlier = sweep->axes; earlier < axis; earlier++)
        if (knobs_are_same(&earlier->knob, &axis->knob))
            report(context, value, "%s is varied twice; remove one", quoted(context, axis->path));
    sweep->axis_count++;
}

bool sweep_read_axes(Context *context, const Value *list, Sweep *sweep)
{
    Arena *arena = context->arena;
    if (!list || !list->count || list->count > MOST_AXES) {
        report(context, list, "a sweep varies from 1 to %d numbers, each as in --vary d1.figures=10..50:5", MOST_AXES);
        return false;
    }
    Steps steps[MOST_AXES] = {0};
    FOR_EACH_VALUE (value, list) read_axis(context, value, sweep, &steps[sweep->axis_count]);
    if (!context_ok(context)) return false;

    double size = 1;
    const char *sides = "";
    for (int i = 0; i < sweep->axis_count; i++) {
        size *= steps[i].count;
        sides = arena_format(arena, "%s%s%s", sides, i ? " by " : "", number_text(arena, steps[i].count));
    }
    if (size > MOST_POINTS) {
        report(context, list, "this grid has %s points%s, past the limit of %s; take longer steps, as in 0..1000:50",
               number_text(arena, size), sweep->axis_count > 1 ? arena_format(arena, " (%s)", sides) : "",
               number_text(arena, MOST_POINTS));
        return false;
    }
    sweep->size = (int)size;
    for (int i = 0; i < sweep->axis_count; i++) lay_out(arena, steps[i], &sweep->axes[i]);
    return context_ok(context);
}
