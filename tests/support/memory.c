#include "support/memory.h"

#include "support/support.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <stdatomic.h>
#include <string.h>

static atomic_long allocations, held, peak;
static long first_failure = LONG_MAX, last_failure;

static bool may_allocate(void)
{
    long number = allocations++;
    if (number < first_failure || number > last_failure) return true;
    errno = ENOMEM;
    return false;
}

static void *hold(void *block)
{
    held += (long)malloc_usable_size(block);
    long now = held;
    if (now > peak) peak = now;
    return block;
}

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrap_realloc(void *block, size_t size) __asm__("__wrap_realloc");
char *wrap_strdup(const char *text) __asm__("__wrap_strdup");
void wrap_free(void *block) __asm__("__wrap_free");

void *wrap_malloc(size_t size)
{
    return may_allocate() ? hold(real_malloc(size)) : NULL;
}

void *wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? hold(real_calloc(count, size)) : NULL;
}

void *wrap_realloc(void *block, size_t size)
{
    long before = (long)malloc_usable_size(block);
    void *moved = may_allocate() ? real_realloc(block, size) : NULL;
    if (moved) held -= before;
    return hold(moved);
}

char *wrap_strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = wrap_malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void wrap_free(void *block)
{
    held -= (long)malloc_usable_size(block);
    real_free(block);
}

static FrayStatus attempt_failing(Attempt *attempt, const void *input, long first, long last)
{
    allocations = held = peak = 0;
    first_failure = first;
    last_failure = last;
    FrayStatus status = attempt(input);
    first_failure = LONG_MAX;
    if (held) fail_msg("%ld bytes leak when allocations %ld to %ld fail", (long)held, first, last);
    return status;
}

void assert_survives_every_failed_allocation(Attempt *attempt, const void *input)
{
    FrayStatus usual = attempt_failing(attempt, input, LONG_MAX, LONG_MAX);
    long count = allocations;
    assert_int_not_equal(usual, FRAY_OUT_OF_MEMORY);
    assert_true(count > 0);
    for (long first = 0; first < count; first++) {
        const long lasts[] = {first, LONG_MAX};
        for (size_t i = 0; i < COUNT_OF(lasts); i++) {
            FrayStatus status = attempt_failing(attempt, input, first, lasts[i]);
            if (status != FRAY_OUT_OF_MEMORY && status != usual)
                fail_msg("the status is %d when allocations %ld to %ld fail", status, first, lasts[i]);
        }
    }
}

typedef struct Task {
    Work *work;
    const void *input;
} Task;

static FrayStatus attempt_task(const void *input)
{
    const Task *task = input;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    task->work(&context, task->input);
    FrayStatus status = context_status(&context);
    arena_free(&arena);
    diagnostics_clear(&diagnostics);
    return status;
}

void assert_work_survives_every_failed_allocation(Work *work, const void *input)
{
    assert_survives_every_failed_allocation(attempt_task, &(Task){work, input});
}

size_t peak_memory(Attempt *attempt, const void *input)
{
    attempt_failing(attempt, input, LONG_MAX, LONG_MAX);
    return (size_t)peak;
}
