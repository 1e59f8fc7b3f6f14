/* Fuzzes spreadsheets. A sheet is either refused with a reason, or gives types that are written as a sheet which reads
 * back, and is then written the same again. */
#include "rules/library.h"
#include "rules/sheet.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT(readability-identifier-naming) */

static const char *resolve(void *sheet, const char *path, size_t most, Source *source)
{
    (void)path, (void)most;
    *source = *(const Source *)sheet;
    return NULL;
}

static const char *rewritten(Context *context, const char *bytes, size_t size)
{
    Source source = {"units.csv", bytes, size};
    Library library = {.files = {.resolve = resolve, .user = &source}};
    const Value *document = sheet_or_document_read(context, &library.files, source.file, NULL);
    if (document) document_check_keys(context, document);
    const Pack *pack = document ? library_pack(context, &library, document) : NULL;
    return pack && context_ok(context) ? sheet_write(context->arena, pack) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    const char *first = rewritten(&context, (const char *)bytes, size);
    const char *second = first ? rewritten(&context, first, strlen(first)) : NULL;
    const char *third = second ? rewritten(&context, second, strlen(second)) : NULL;
    if (first ? !third || strcmp(second, third) != 0 : diagnostics.count == 0) abort();
    arena_free(&arena);
    diagnostics_clear(&diagnostics);
    return 0;
}
