#include "base/context.h"

#include <string.h>

enum { MOST_DIAGNOSTICS = 1000, LONGEST_QUOTE = 120 };

void diagnostics_clear(Diagnostics *diagnostics)
{
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}

static bool comes_before(const FrayDiagnostic *a, const FrayDiagnostic *b)
{
    return a->line && strcmp(a->file, b->file) == 0 &&
           (a->line < b->line || (a->line == b->line && a->column < b->column));
}

void diagnostics_sort(Diagnostics *diagnostics)
{
    FrayDiagnostic *items = diagnostics->items;
    for (int i = 1; i < diagnostics->count; i++) {
        FrayDiagnostic moving = items[i];
        int to = 0;
        while (to < i && !comes_before(&moving, &items[to])) to++;
        memmove(items + to + 1, items + to, (size_t)(i - to) * sizeof *items);
        items[to] = moving;
    }
}

FrayStatus context_status(const Context *context)
{
    if (context->arena->failed || context->diagnostics->arena.failed) return FRAY_OUT_OF_MEMORY;
    return context->diagnostics->status;
}

bool context_is_flooded(const Context *context)
{
    return context->diagnostics->reports > MOST_DIAGNOSTICS;
}

/* The length of the UTF-8 sequence at `text`, or 0 if it is broken or is a control character. */
static size_t printable_length(const unsigned char *text)
{
    unsigned lead = text[0];
    if (lead < 0x80) return lead >= ' ' && lead != 0x7F;
    size_t length = lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    unsigned least = lead == 0xC2 || lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (text[1] < least || text[1] > most) return 0;
    for (size_t i = 2; i < length; i++)
        if ((text[i] & 0xC0) != 0x80) return 0;
    return length;
}

/* Messages quote users' text and end up in terminals, logs and JSON, so they hold only printable UTF-8. */
static const char *printable(Arena *arena, const char *text)
{
    char *clean = ARENA_NEW(arena, char, strlen(text) + 1);
    if (!clean) return "";
    for (size_t at = 0; text[at];) {
        size_t length = printable_length((const unsigned char *)text + at);
        if (length)
            memcpy(clean + at, text + at, length);
        else
            clean[at] = '?';
        at += length ? length : 1;
    }
    return clean;
}

static const char *summarise(Arena *arena, const FrayDiagnostic *error)
{
    const char *place = error->file;
    if (error->line) place = arena_format(arena, "%s%s%d:%d", place, *place ? ":" : "", error->line, error->column);
    const char *lead = *place ? arena_format(arena, "%s: ", place) : "";
    if (!*error->path) return arena_format(arena, "%s%s", lead, error->message);
    if (!error->line) return arena_format(arena, "%s%s: %s", lead, error->path, error->message);
    return arena_format(arena, "%s%s [%s]", lead, error->message, error->path);
}

static bool is_repeat(const Diagnostics *diagnostics, const FrayDiagnostic *error)
{
    for (int i = 0; i < diagnostics->count; i++)
        if (strcmp(diagnostics->items[i].summary, error->summary) == 0) return true;
    return false;
}

static void add(Diagnostics *diagnostics, FrayStatus status, FrayDiagnostic error)
{
    if (diagnostics->status == FRAY_OK || status == FRAY_OUT_OF_MEMORY) diagnostics->status = status;
    if (++diagnostics->reports > MOST_DIAGNOSTICS + 1) return;
    if (diagnostics->reports > MOST_DIAGNOSTICS)
        error = (FrayDiagnostic){.message = "there are more errors; mend these first", .path = ""};

    Arena *arena = &diagnostics->arena;
    error.message = printable(arena, error.message);
    error.file = printable(arena, error.file ? error.file : "");
    error.path = printable(arena, error.path);
    error.rule = error.rule ? error.rule : "";
    error.summary = summarise(arena, &error);
    if (is_repeat(diagnostics, &error)) return;
    FrayDiagnostic *items = arena_grow(arena, diagnostics->items, (size_t)diagnostics->count, sizeof *items);
    if (!items) return;
    diagnostics->items = items;
    items[diagnostics->count++] = error;
}

PRINTF_LIKE(5, 0)
static void add_bad_input(Context *context, const char *file, Position position, const Value *at, const char *pattern,
                          va_list arguments)
{
    Arena scratch = {0};
    const char *message = arena_vformat(&scratch, pattern, arguments);
    FrayDiagnostic error = {.message = at && at->cell ? arena_format(&scratch, "%s: %s", at->cell, message) : message,
                            .file = file,
                            .path = value_path(&scratch, at),
                            .line = position.line,
                            .column = position.column};
    add(context->diagnostics, FRAY_BAD_INPUT, error);
    context_release(context, &scratch);
}

void report(Context *context, const Value *at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add_bad_input(context, at ? at->file : NULL, at ? at->position : (Position){0}, at, pattern, arguments);
    va_end(arguments);
}

void report_key(Context *context, const Value *at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add_bad_input(context, at->file, at->key_position.line ? at->key_position : at->position, at, pattern, arguments);
    va_end(arguments);
}

void report_at(Context *context, const char *file, Position position, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add_bad_input(context, file, position, NULL, pattern, arguments);
    va_end(arguments);
}

void refuse(Context *context, const Value *at, const char *rule, const char *pattern, ...)
{
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, pattern);
    FrayDiagnostic error = {.message = arena_vformat(&scratch, pattern, arguments),
                            .file = at ? at->file : NULL,
                            .path = value_path(&scratch, at),
                            .line = at ? at->position.line : 0,
                            .column = at ? at->position.column : 0,
                            .rule = rule};
    va_end(arguments);
    error.message = arena_format(&scratch, "%s (rule: %s)", error.message, rule);
    add(context->diagnostics, FRAY_BAD_INPUT, error);
    context_release(context, &scratch);
}

void report_failure(Context *context, FrayStatus status, const char *message)
{
    add(context->diagnostics, status, (FrayDiagnostic){.message = message, .path = ""});
}

void report_all(Context *context, const Diagnostics *others, const char *lead)
{
    if (others->status == FRAY_OUT_OF_MEMORY || others->arena.failed) {
        report_no_memory(context);
        return;
    }
    for (int i = 0; i < others->count; i++) {
        FrayDiagnostic error = others->items[i];
        error.message = arena_format(&context->diagnostics->arena, "%s%s", lead, error.message);
        add(context->diagnostics, others->status, error);
    }
}

void report_no_memory(Context *context)
{
    context->diagnostics->status = FRAY_OUT_OF_MEMORY;
}

void context_release(Context *context, Arena *scratch)
{
    if (scratch->failed) report_no_memory(context);
    arena_free(scratch);
}

const char *quoted(Context *context, const char *text)
{
    if (context_is_flooded(context)) return "";
    size_t length = 0;
    while (text[length] && length < LONGEST_QUOTE) length++;
    while (length && (text[length] & 0xC0) == 0x80) length--;
    return arena_format(&context->diagnostics->arena, "\"%.*s%s\"", (int)length, text, text[length] ? "..." : "");
}
