#include "io/fold.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 24 };

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text < 0x7F) text++;
    return *text == '\0';
}

static const char *fold_ascii(Arena *arena, const char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\t')) length--;
    char *folded = ARENA_NEW(arena, char, length + 1);
    if (!folded) return "";
    for (size_t i = 0; i < length; i++) {
        char letter = text[i];
        folded[i] = (char)(letter == ' ' || letter == '-'   ? '_'
                           : letter >= 'A' && letter <= 'Z' ? letter + 32
                                                            : letter);
    }
    return folded;
}

const char *fold_name(Arena *arena, const char *text)
{
    if (is_ascii(text)) return fold_ascii(arena, text);
    utf8proc_uint8_t *normal = NULL;
    utf8proc_ssize_t length = utf8proc_map((const utf8proc_uint8_t *)text, 0, &normal,
                                           UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                               UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    if (length == UTF8PROC_ERROR_NOMEM) arena->failed = true;
    const char *folded = fold_ascii(arena, length < 0 ? text : (const char *)normal);
    free(normal);
    return folded;
}

bool has_control_characters(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at < ' ' || *at == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0)) return true;
    return false;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* The insertions, deletions, changes and swaps of neighbours that turn one text into the other, or `enough` as
 * soon as it is clear that they come to that. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length, int enough)
{
    int rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (int j = 0; j <= b_length; j++) rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        int lowest = row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
            lowest = least(lowest, row[j]);
        }
        if (lowest >= enough) return enough;
    }
    return rows[a_length % 3][b_length];
}

const char *nearest_name(const char *folded, const Names *known)
{
    enum { FARTHEST = 3, SHORTEST_PART = 4 };
    if (strlen(folded) > LONGEST_COMPARED) return NULL;
    int length = (int)strlen(folded), best_distance = least((length + 2) / 3, FARTHEST) + 1;
    const char *best = NULL, *containing = NULL;
    for (int i = 0; i < known->count; i++) {
        const Name *name = &known->items[i];
        size_t other = strlen(name->key);
        if (!containing && length >= SHORTEST_PART && strstr(name->key, folded)) containing = name->spelling;
        if (other > LONGEST_COMPARED || abs((int)other - length) >= best_distance) continue;
        int distance = edit_distance(folded, length, name->key, (int)other, best_distance);
        if (distance < best_distance && distance < length) best = name->spelling, best_distance = distance;
    }
    return best ? best : containing;
}

const char *suggestion(Context *context, const char *folded, const Names *known)
{
    Arena *arena = &context->diagnostics->arena;
    if (context_is_flooded(context)) return "";
    const char *near = nearest_name(folded, known);
    if (near) return arena_format(arena, "; did you mean %s?", quoted(context, near));
    if (known->count == 0) return "; none is defined";

    Arena scratch = {0};
    const char *list = "";
    for (int i = 0; i < known->count && i < MOST_LISTED; i++)
        list = arena_format(&scratch, "%s%s%.*s", list, i ? ", " : "", LONGEST_COMPARED, known->items[i].spelling);
    list = arena_format(arena, "; expected one of: %s%s", list, known->count > MOST_LISTED ? ", ..." : "");
    context_release(context, &scratch);
    return list;
}
