#include "lab/notation.h"

#include "base/number.h"

#include <string.h>

const char *path_step(Arena *arena, const char *path)
{
    return arena_text(arena, path, strcspn(path, "."));
}

int path_take(Arena *arena, const char **path, const Names *known)
{
    enum { MOST_DOTS = 8 };
    const char *end = *path;
    int found = NONE;
    const char *rest = *path;
    for (int dots = 0; *end && dots <= MOST_DOTS; dots++) {
        end += strcspn(end, ".");
        int number = names_find(known, arena_text(arena, *path, (size_t)(end - *path)));
        end += *end == '.';
        if (number != NONE) found = number, rest = end;
    }
    *path = rest;
    return found;
}

/* Leaves the number as it is if there is no text. */
static bool parse_end(const char *text, double *number, bool *percent)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ') length--;
    if (!length) return true;
    if (text[length - 1] == '%') {
        *percent = true;
        length--;
        while (length && text[length - 1] == ' ') length--;
    }
    return number_parse(text, length, number) && isfinite(*number);
}

bool range_parse(Arena *arena, const char *text, Range *range)
{
    *range = (Range){-INFINITY, INFINITY, false};
    const char *dots = strstr(text, "..");
    /* "1...5" could end in 5 or in .5. */
    if (dots && dots[2] == '.') return false;
    return parse_end(dots ? arena_text(arena, text, (size_t)(dots - text)) : text, &range->from, &range->percent) &&
           parse_end(dots ? dots + 2 : text, &range->to, &range->percent) &&
           (isfinite(range->from) || isfinite(range->to));
}
