#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

typedef union Block {
    union Block *older;
    max_align_t alignment;
} Block;

static Block *newest_block;
static bool in_colour;

void *or_exit(void *allocated)
{
    if (allocated) return allocated;
    warn("fray: there is not enough memory");
    exit(EXIT_TROUBLE);
}

void *lasting(size_t count, size_t size)
{
    Block *block = or_exit(calloc(1, sizeof *block + count * size));
    block->older = newest_block;
    newest_block = block;
    return block + 1;
}

const char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    int length = vsnprintf(NULL, 0, pattern, arguments);
    va_end(arguments);
    if (length < 0) return "";
    char *text = lasting((size_t)length + 1, 1);
    va_start(arguments, pattern);
    vsnprintf(text, (size_t)length + 1, pattern, arguments);
    va_end(arguments);
    return text;
}

const char *joined(const char *list, const char *separator, const char *item)
{
    return !*list ? item : !*item ? list : format("%s%s%s", list, separator, item);
}

const char *repeated(const char *text, int times)
{
    if (times <= 0) return "";
    char *all = lasting(strlen(text) * (size_t)times + 1, 1), *end = all;
    while (times--) end = stpcpy(end, text);
    return all;
}

/* Steps over one character, and returns it; or over one byte that is not UTF-8, and returns -1. */
static int next_character(const char **text)
{
    utf8proc_int32_t character = -1;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += length > 0 ? length : 1;
    return character;
}

static bool is_harmful(int character)
{
    bool breaks_or_turns = (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC || breaks_or_turns;
}

const char *harmless(const char *text)
{
    char *clean = lasting(strlen(text) + 1, 1), *end = clean;
    while (*text) {
        const char *start = text;
        int character = next_character(&text);
        if (is_harmful(character))
            *end++ = character == '\t' || character == '\n' ? ' ' : '?';
        else
            while (start < text) *end++ = *start++;
    }
    return clean;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text) {
        if (*text == '\033')
            text += strcspn(text, "m") + 1;
        else
            width += utf8proc_charwidth(next_character(&text));
    }
    return width;
}

const char *shortened(const char *text, int width)
{
    if (text_width(text) <= width) return text;
    const char *end = text;
    for (const char *next = text; (width -= utf8proc_charwidth(next_character(&next))) > 0;) end = next;
    return format("%.*s…", (int)(end - text), text);
}

bool is_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

void paint_for(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    in_colour = is_terminal(stream) && !(refusal && *refusal);
}

const char *paint_ground(int colour, const char *text)
{
    return in_colour ? format("\033[38;5;16;48;5;%dm%s\033[0m", colour, text) : text;
}

const char *paint(Style style, const char *text)
{
    static const int CODES[] = {
        [BOLD] = 1, [DIM] = 2, [RED] = 31, [GREEN] = 32, [YELLOW] = 33, [BLUE] = 34, [MAGENTA] = 35, [CYAN] = 36};
    return in_colour && style != PLAIN && *text ? format("\033[%dm%s\033[0m", CODES[style], text) : text;
}

/* A failed write shows in the stream's error flag, which is read once, before the command ends. */
PRINTF_LIKE(2, 0) static void write_line(FILE *stream, const char *pattern, va_list arguments)
{
    vfprintf(stream, pattern, arguments);
    fputc('\n', stream);
}

void say(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    write_line(stdout, pattern, arguments);
    va_end(arguments);
}

void warn(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    write_line(stderr, pattern, arguments);
    va_end(arguments);
}

void blank_line(void)
{
    say("%s", "");
}

void heading(const char *title)
{
    say("\n%s", paint(BOLD, title));
}
