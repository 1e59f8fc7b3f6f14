/* A file's name and bytes, and what can be told from them before they are parsed. */
#ifndef FRAY_IO_SOURCE_H
#define FRAY_IO_SOURCE_H

#include "base/context.h"

typedef struct Source {
    const char *file; /* for messages and for the files that it names; NULL if it has no name */
    const char *bytes;
    size_t size;
} Source;

/* What the extension of its name says that it is, in any letter case. */
typedef enum Named { NAMED_OTHERWISE, NAMED_YAML, NAMED_JSON, NAMED_SHEET, NAMED_WORKBOOK } Named;
Named source_named(Arena *arena, Source source);

bool source_has_at(Source source, size_t at, const char *text);
/* The same file past its byte-order mark, if it has one. */
Source source_without_mark(Source source);

/* Advice for a document that does not parse, if it shows signs of being pasted from a web page; or else `usual`. */
const char *source_advice(Source source, const char *usual);

/* The line and column of a byte. */
Position source_position(Source source, size_t offset);

#endif
