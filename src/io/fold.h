/* Names as people type them: which spellings are the same name, and which known name a wrong one is near. */
#ifndef FRAY_IO_FOLD_H
#define FRAY_IO_FOLD_H

#include "base/context.h"
#include "base/names.h"

/* The form in which names are compared: NFKC, case folded, trimmed, with "_" for each space or hyphen. */
const char *fold_name(Arena *arena, const char *text);

/* Whether the text holds a line break, an escape or another character that has no place in a name. */
bool has_control_characters(const char *text);

/* The bytes of the first character of text that is not empty. */
static inline size_t character_length(const char *text)
{
    size_t length = 1;
    while (((unsigned char)text[length] & 0xC0) == 0x80) length++;
    return length;
}

/* The spelling of the known name that this one may be a slip for, or NULL. */
const char *nearest_name(const char *folded, const Names *known);

/* The end of a message about a name that is not among the known ones: `; did you mean "x"?`, or the known names. */
const char *suggestion(Context *context, const char *folded, const Names *known);

#endif
