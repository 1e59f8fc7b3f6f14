#include "io/field.h"

#include "base/number.h"
#include "io/fold.h"

#include <string.h>

enum { LONGEST_NAME = 200 };

const Field *field_cursor_next(FieldCursor *cursor)
{
    for (; cursor->table < SHAPE_TABLES; cursor->table++, cursor->row = 0) {
        const Field *table = cursor->over->tables[cursor->table];
        if (table && table[cursor->row].name) return &table[cursor->row++];
    }
    return NULL;
}

const Field *shape_field(const Shape *shape, const char *name)
{
    FOR_EACH_FIELD (field, shape)
        if (field->name[0] == name[0] && strcmp(field->name, name) == 0) return field;
    return NULL;
}

static bool is_absent(const Value *value)
{
    return !value || value->kind == VALUE_NULL;
}

const char *describe_value(Context *context, const Value *value)
{
    if (value->kind == VALUE_NULL) return "nothing";
    if (value->kind >= VALUE_LIST) return value->kind == VALUE_LIST ? "a list" : "a mapping";
    return quoted(context, value->text ? value->text : "");
}

/* In much of the world 1.000 is a thousand, so it cannot be taken for a whole 1. */
static bool could_be_thousands(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits >= 1 && digits <= 3 && text[0] != '0' && text[digits] == '.' &&
           strspn(text + digits + 1, "0123456789") == 3 && text[digits + 4] == '\0';
}

static bool parse_number(Context *context, const Value *value, const Field *field, double *number)
{
    const char *text = value_is_scalar(value) && value->text ? value->text + strspn(value->text, " ") : "";
    if (field->kind == FIELD_WHOLE && value->position.line && could_be_thousands(text)) {
        report(context, value, "%s is ambiguous, since a point can mark thousands; write a whole number with no point",
               quoted(context, text));
        return false;
    }
    if (value->kind == VALUE_WHOLE || value->kind == VALUE_REAL) {
        *number = value->kind == VALUE_WHOLE ? (double)value->whole : value->real;
        return true;
    }
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ') length--;
    bool percent = length && text[length - 1] == '%';
    for (length -= percent; length && text[length - 1] == ' ';) length--;

    if (!number_parse(text, length, number))
        report(context, value, "%s must be a number, but it is %s%s", field->name, describe_value(context, value),
               strchr(text, ',') ? "; write decimals with a point, and thousands with no separator" : "");
    else if (percent && field->kind != FIELD_PERCENT)
        report(context, value, "%s is an amount, not a percent; remove the %%", field->name);
    else
        return true;
    return false;
}

static double read_amount(Context *context, const Value *value, const Field *field)
{
    double number = 0;
    if (!parse_number(context, value, field, &number)) return field->fallback;
    Arena *arena = context->arena;
    if (number < field->least)
        report(context, value, "%s must be at least %s, but it is %s", field->name, number_text(arena, field->least),
               value->text);
    else if (number > field->most)
        report(context, value, "%s is %s, past the limit of %s", field->name, value->text,
               number_text(arena, field->most));
    else if (field->kind == FIELD_WHOLE && number != floor(number))
        report(context, value, "%s must be a whole number, but it is %s", field->name, value->text);
    else
        return number + 0.0; /* turns -0 into 0 */
    return field->fallback;
}

static double read_flag(Context *context, const Value *value, const Field *field)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    if (value->kind == VALUE_FLAG) return value->flag;
    const char *word = value_is_scalar(value) ? fold_name(context->arena, value->text) : "";
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(word, WORDS[i]) == 0) return (double)(i % 2);
    report(context, value, "%s must be true or false, but it is %s", field->name, describe_value(context, value));
    return field->fallback;
}

static double read_choice(Context *context, const Value *value, const Field *field)
{
    for (int i = 0; value->text && field->choices[i]; i++)
        if (strcmp(value->text, field->choices[i]) == 0) return i;
    Names choices = {0};
    for (int i = 0; field->choices[i]; i++) names_add(&choices, context->arena, field->choices[i], field->choices[i]);
    int choice = read_known(context, value, &choices, field->name);
    return choice == NONE ? field->fallback : choice;
}

double read_number(Context *context, const Value *value, const Field *field)
{
    if (is_absent(value)) return field->fallback;
    if (field->kind == FIELD_FLAG) return read_flag(context, value, field);
    if (field->kind == FIELD_CHOICE) return read_choice(context, value, field);
    return read_amount(context, value, field);
}

uint64_t read_seed(Context *context, const Value *value)
{
    uint64_t seed = 0;
    if (is_absent(value) || (value_is_scalar(value) && number_parse_unsigned(value->text, &seed))) return seed;
    report(context, value, "%s must be a whole number from 0 to 18446744073709551615, but it is %s", value->name,
           describe_value(context, value));
    return 0;
}

const char *read_text(Context *context, const Value *value)
{
    if (is_absent(value)) return NULL;
    if (value_is_scalar(value)) return value->text;
    report(context, value, "expected text, but this is %s; put quotes round text that has a colon or brackets",
           describe_value(context, value));
    return NULL;
}

static const char *fault_in_name(const char *text)
{
    if (!text || !text[strspn(text, " \t")]) return "a name cannot be empty";
    if (strlen(text) > LONGEST_NAME) return "this name is too long: the limit is 200 bytes";
    if (has_control_characters(text)) return "a name cannot hold a line break or another control character";
    return NULL;
}

const char *read_name(Context *context, const Value *value)
{
    if (!value) return NULL;
    const char *fault = value_is_scalar(value) ? fault_in_name(value->text) : NULL;
    if (fault)
        report(context, value, "%s", fault);
    else if (!value_is_scalar(value))
        report(context, value, "expected a name, but this is %s", describe_value(context, value));
    else
        return value->text;
    return NULL;
}

bool check_key_is_name(Context *context, const Value *member)
{
    const char *fault = fault_in_name(member->key);
    if (fault) report_key(context, member, "%s", fault);
    return !fault;
}

int read_known(Context *context, const Value *value, const Names *known, const char *noun)
{
    const char *text = read_name(context, value);
    if (!text) return NONE;
    const char *folded = fold_name(context->arena, text);
    int number = names_find(known, folded);
    if (number == NONE)
        report(context, value, "unknown %s %s%s", noun, quoted(context, text), suggestion(context, folded, known));
    return number;
}

int read_known_key(Context *context, const Value *member, const Names *known, const char *noun)
{
    int number = names_find(known, member->name);
    if (number == NONE)
        report_key(context, member, "unknown %s %s%s", noun, quoted(context, member->key),
                   suggestion(context, member->name, known));
    return number;
}

const Value *read_list(Context *context, const Value *value)
{
    if (is_absent(value)) return NULL;
    if (value->kind == VALUE_LIST) return value;
    if (value->kind == VALUE_MAP) {
        report(context, value,
               "expected a list, but this is a mapping; start each entry with a dash, or put [ ] round");
        return NULL;
    }
    Value *list = value_new(context->arena, VALUE_LIST);
    value_append(list, value_alias(context->arena, value));
    return list;
}

const Value *read_map(Context *context, const Value *value)
{
    if (is_absent(value)) return NULL;
    if (value->kind == VALUE_MAP) return value;
    report(context, value, "expected a mapping, but this is %s; write it as key: value, with a space after the colon",
           describe_value(context, value));
    return NULL;
}
