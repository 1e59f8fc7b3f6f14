/* Unit types in a spreadsheet: a row a type, and a column a stat or an effect. */
#ifndef FRAY_RULES_SHEET_H
#define FRAY_RULES_SHEET_H

#include "io/files.h"
#include "rules/pack.h"

/* Reads a file that may be a pack. A spreadsheet gives the pack of its types alone, and anything else its own tree. */
const Value *sheet_or_document_read(Context *context, const Files *files, const char *path, const Value *named_at);

/* A pack's document with the types of the sheet that its `units` names in place of that name, or as it is if there is
 * none. `base` is the pack that it extends, or NULL. Returns NULL, and reports why, if the sheet cannot be read. */
const Value *sheet_fold_in(Context *context, const Files *files, const Value *document, const Value *base);

/* A pack's types as CSV, which reads back as the same types. */
const char *sheet_write(Arena *arena, const Pack *pack);

#endif
