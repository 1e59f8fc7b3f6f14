#include "io/record.h"

#include "io/fold.h"

#include <string.h>

/* Returns the suggestion, which may name the very key that seems to be missing. */
static const char *report_unknown_key(Context *context, const Value *member, const Shape *shape)
{
    const char *hint = NULL;
    Arena scratch = {0};
    if (member->kind == VALUE_NULL && strspn(member->key, "0123456789.%") == strlen(member->key)) {
        hint = "; a comma ends a value, so write decimals with a point, and thousands with no separator";
    } else if (strchr(member->key, ':')) {
        hint = "; put a space after the colon";
    } else {
        Names known = {0};
        FOR_EACH_FIELD (field, shape) names_add(&known, &scratch, field->name, field->name);
        hint = suggestion(context, member->name, &known);
    }
    report_key(context, member, "unknown key %s in this %s%s", quoted(context, member->key), shape->name, hint);
    context_release(context, &scratch);
    return hint;
}

static bool was_suggested(const Value *hints, const char *name)
{
    static const char LEAD[] = "; did you mean \"";
    size_t lead = sizeof LEAD - 1, length = strlen(name);
    FOR_EACH_VALUE (hint, hints)
        if (strncmp(hint->text, LEAD, lead) == 0 && strncmp(hint->text + lead, name, length) == 0 &&
            hint->text[lead + length] == '"')
            return true;
    return false;
}

bool check_version(Context *context, const Value *document, const Shape *shape, int newest)
{
    const Field *field = shape->tables[0];
    const Value *version = value_get(document, field->name);
    if (!version && field->required)
        report(context, document, "this is not a %s: it has no \"%s\" key", shape->name, field->name);
    else if (version && read_number(context, version, field) > newest)
        report(context, version, "this %s is in format %s, and this release reads up to %d; use a newer Fray",
               shape->name, version->text, newest);
    else
        return true;
    return false;
}

Record record_open(Context *context, const Value *value, const Shape *shape)
{
    Record record = {context, read_map(context, value), shape};
    if (!record.map && !value_is(value, VALUE_NULL)) return record;

    Value *hints = NULL;
    FOR_EACH_VALUE (member, record.map) {
        if (context_is_flooded(context) || shape_field(shape, member->name)) continue;
        if (!hints) hints = value_new(context->arena, VALUE_LIST);
        put_text(hints, NULL, report_unknown_key(context, member, shape));
    }
    FOR_EACH_FIELD (field, shape)
        if (field->required && !value_get(record.map, field->name) && !was_suggested(hints, field->name))
            report(context, value, "this %s needs \"%s\". %s", shape->name, field->name, field->help);
    return record;
}

const Value *record_get(const Record *record, const char *name)
{
    return value_get(record->map, name);
}

double record_number(const Record *record, const char *name)
{
    const Field *field = shape_field(record->shape, name);
    return field ? read_number(record->context, record_get(record, name), field) : 0;
}

int record_int(const Record *record, const char *name)
{
    return (int)record_number(record, name);
}

bool record_flag(const Record *record, const char *name)
{
    return record_number(record, name) != 0;
}

const char *record_text(const Record *record, const char *name)
{
    return read_text(record->context, record_get(record, name));
}

const char *record_name(const Record *record, const char *name)
{
    return read_name(record->context, record_get(record, name));
}

int record_known(const Record *record, const char *name, const Names *known, const char *noun)
{
    return read_known(record->context, record_get(record, name), known, noun);
}

const Value *record_list(const Record *record, const char *name)
{
    return read_list(record->context, record_get(record, name));
}

const Value *record_map(const Record *record, const char *name)
{
    return read_map(record->context, record_get(record, name));
}
