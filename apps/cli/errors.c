#include "errors.h"

#include "engine.h"
#include "input.h"

#include <stdarg.h>
#include <string.h>

Exit complain(const char *pattern, ...)
{
    fflush(stdout);
    fputs("fray: ", stderr);
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stderr, pattern, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}

const char *file_title(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : harmless(path);
}

static const char *skip_characters(const char *text, int count)
{
    for (; *text && count > 0; count--) do
            text++;
        while ((*text & 0xC0) == 0x80);
    return text;
}

static void print_excerpt(const char *line, int number, int column)
{
    enum { MOST_BEFORE = 70, MOST_AFTER = 40 };
    const char *start = skip_characters(line, column - 1 - MOST_BEFORE), *at = skip_characters(line, column - 1);
    const char *before = format("%s%.*s", start > line ? "…" : "", (int)(at - start), start);
    int indent = text_width(before);
    warn("%s %s%s", paint(DIM, format("%5d |", number)), before, shortened(at, MOST_BEFORE + MOST_AFTER - indent));
    warn("%s %*s%s", paint(DIM, "      |"), indent, "", paint(RED, "^"));
}

/* An error in no file is in the request, and so in a flag or an operand. */
static const char *place_in_arguments(const char *path, const Command *command)
{
    const char *key = format("%.*s", (int)strcspn(path, "["), path);
    for (const Option *flag = command->flags; flag->name; flag++)
        if (strcmp(flag->name, key) == 0) return format("fray: --%s", key);
    return "fray";
}

static void print_error(const json_t *error, const Command *command)
{
    const char *file = text_of(error, "file"), *path = text_of(error, "path"), *message = text_of(error, "message");
    int line = (int)number_of(error, "line"), column = (int)number_of(error, "column");
    if (!*file) {
        warn("%s: %s", paint(BOLD, place_in_arguments(path, command)), message);
    } else if (!line) {
        warn("%s: %s", paint(BOLD, joined(file_title(file), ": ", path)), message);
    } else {
        warn("%s: %s%s", paint(BOLD, format("%s:%d:%d", file_title(file), line, column)), message,
             *path ? paint(DIM, format(" [%s]", path)) : "");
        const char *source = input_line(file, line);
        if (source && *source) print_excerpt(harmless(source), line, column);
    }
}

Exit errors_print(const char *reply, const Command *command)
{
    const json_t *failure = engine_parse(reply);
    fflush(stdout);
    paint_for(stderr);
    FOR_EACH_JSON (error, part_of(failure, "errors")) print_error(error, command);
    paint_for(stdout);
    const json_t *first = part_of(failure, "error");
    bool is_trouble = has_text(first, "status", "cancelled") || has_text(first, "status", "out_of_memory");
    return is_trouble ? EXIT_TROUBLE : EXIT_BAD_INPUT;
}
