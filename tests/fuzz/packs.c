/* Fuzzes the readers, the writers and packs. Any tree must come back the same from YAML, and any pack that is
 * accepted must be safe to explain. */
#include "io/json.h"
#include "io/yaml.h"
#include "rules/explain.h"
#include "rules/library.h"
#include "rules/unit_sheet.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT(readability-identifier-naming) */

static void check_round_trip(Context *context, const Value *root)
{
    const char *json = json_write(context->arena, root), *yaml = yaml_write(context->arena, root);
    if (!json || !yaml) abort();
    const Value *again = document_parse(context, (Source){"again.yaml", yaml, strlen(yaml)}, DOCUMENT_LIMITS);
    if (!again || strcmp(json_write(context->arena, again), json) != 0) abort();
}

static void explain_last_type(Context *context, const Pack *pack)
{
    Unit unit = unit_of_type(&pack->types[pack->type_names.count - 1]);
    unit.level = 3;
    if (!unit_assemble(context, pack, &unit, NULL, 0)) return;
    Value *sheet = value_new(context->arena, VALUE_MAP), *strike = value_new(context->arena, VALUE_MAP);
    unit_write_sheet(sheet, pack, &unit);
    explain_strike(strike, pack, &unit, &unit);
    if (!json_write(context->arena, sheet) || !json_write(context->arena, strike)) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    /* Low limits keep each run short, and are reached often. */
    const Limits limits = {MIB, 16, 5000};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    const Value *root = document_parse(&context, (Source){NULL, (const char *)bytes, size}, limits);
    if (root) {
        check_round_trip(&context, root);
        document_check_keys(&context, root);
        const Pack *pack = library_pack(&context, &(Library){0}, root);
        if (pack && pack->type_names.count && context_ok(&context)) explain_last_type(&context, pack);
    } else if (diagnostics.count == 0) {
        abort();
    }
    arena_free(&arena);
    diagnostics_clear(&diagnostics);
    return 0;
}
