#include "base/person.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

const char *name_trimmed(const char *name)
{
    char *copy = must(strdup(name)), *end = copy;
    for (const char *at = name + strspn(name, " "); *at; at++)
        if (*at != ' ' || (at[1] && at[1] != ' ')) *end++ = *at;
    const char *trimmed = printed("%.*s", (int)(end - copy), copy);
    free(copy);
    return trimmed;
}

const char *name_folded(const char *name)
{
    char *folded = must(utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name));
    const char *trimmed = name_trimmed(folded);
    free(folded);
    return trimmed;
}

size_t count_characters(const char *text)
{
    size_t count = 0;
    for (; *text; text++) count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

/* The joiners are kept, since Persian, the Indic scripts and emoji need them. */
static bool is_control(utf8proc_int32_t character)
{
    enum { NON_JOINER = 0x200C, JOINER = 0x200D };
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           (category == UTF8PROC_CATEGORY_CF && character != NON_JOINER && character != JOINER);
}

const char *name_fault(const char *name)
{
    if (count_characters(name_trimmed(name)) > LONGEST_NAME)
        return printed("a name may have at most %d characters", LONGEST_NAME);
    for (const char *at = name; *at;) {
        utf8proc_int32_t character = 0;
        at += utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
        if (is_control(character)) return "a name may hold no line break, tab or other control character";
    }
    return *name_folded(name) ? NULL : "a name cannot be empty";
}
