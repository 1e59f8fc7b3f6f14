#include "io/source.h"

#include "io/fold.h"

#include <string.h>

Named source_named(Arena *arena, Source source)
{
    static const struct {
        const char *extension;
        Named named;
    } KNOWN[] = {{".yaml", NAMED_YAML},       {".yml", NAMED_YAML},     {".json", NAMED_JSON},
                 {".csv", NAMED_SHEET},       {".tsv", NAMED_SHEET},    {".xlsx", NAMED_WORKBOOK},
                 {".xlsm", NAMED_WORKBOOK},   {".xls", NAMED_WORKBOOK}, {".ods", NAMED_WORKBOOK},
                 {".numbers", NAMED_WORKBOOK}};
    const char *dot = source.file ? strrchr(source.file, '.') : NULL;
    const char *extension = dot ? fold_name(arena, dot) : "";
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
        if (strcmp(extension, KNOWN[i].extension) == 0) return KNOWN[i].named;
    return NAMED_OTHERWISE;
}

bool source_has_at(Source source, size_t at, const char *text)
{
    return source.size - at >= strlen(text) && memcmp(source.bytes + at, text, strlen(text)) == 0;
}

Source source_without_mark(Source source)
{
    if (source_has_at(source, 0, "\xEF\xBB\xBF")) source.bytes += 3, source.size -= 3;
    return source;
}

const char *source_advice(Source source, const char *usual)
{
    for (size_t at = 0; at < source.size; at++) {
        bool starts_line = at == 0 || source.bytes[at - 1] == '\n';
        if (starts_line && source_has_at(source, at, "```")) return "remove the ``` lines of the Markdown fence";
        if (source_has_at(source, at, starts_line ? "\u00A0" : ":\u00A0"))
            return "replace the no-break spaces with plain ones";
    }
    return usual;
}

Position source_position(Source source, size_t offset)
{
    Position position = {1, 1};
    for (size_t at = 0; at < offset && at < source.size; at++) {
        if (source.bytes[at] == '\n')
            position = (Position){position.line + 1, 1};
        else
            position.column += (source.bytes[at] & 0xC0) != 0x80;
    }
    return position;
}
