#include "base/value.h"

#include "base/number.h"

#include <string.h>

const Value *value_member(const Value *map, const char *name)
{
    if (!value_is(map, VALUE_MAP)) return NULL;
    FOR_EACH_VALUE (member, map)
        if (member->name[0] == name[0] && strcmp(member->name, name) == 0) return member;
    return NULL;
}

const Value *value_get(const Value *map, const char *name)
{
    const Value *member = value_member(map, name);
    return value_is(member, VALUE_NULL) ? NULL : member;
}

double value_number(const Value *value)
{
    return value_is(value, VALUE_WHOLE) ? (double)value->whole : value_is(value, VALUE_REAL) ? value->real : 0;
}

const char *value_text(const Value *map, const char *name)
{
    const Value *member = value_get(map, name);
    return member ? member->text : NULL;
}

const char *value_path(Arena *arena, const Value *value)
{
    enum { LONGEST_KEY = 200 };
    if (!value || !value->parent) return "";
    const char *above = value_path(arena, value->parent);
    if (value->parent->kind == VALUE_LIST) return arena_format(arena, "%s[%d]", above, value->index);
    const char *key = strlen(value->key) > LONGEST_KEY ? "..." : value->key;
    return arena_format(arena, "%s%s%s", above, *above ? "." : "", key);
}

Value *value_new(Arena *arena, ValueKind kind)
{
    Value *value = ARENA_NEW(arena, Value, 1);
    if (value) *value = (Value){.kind = kind, .arena = arena};
    return value;
}

Value *value_alias(Arena *arena, const Value *value)
{
    Value *alias = value ? ARENA_NEW(arena, Value, 1) : NULL;
    if (!alias) return NULL;
    *alias = *value;
    alias->arena = arena;
    return alias;
}

Value *value_emptied(Arena *arena, const Value *value)
{
    Value *empty = value_alias(arena, value);
    if (empty && empty->kind >= VALUE_LIST) empty->items = NULL, empty->count = 0;
    return empty;
}

static const char *copy_text(Arena *arena, const char *text)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

Value *value_copy(Arena *arena, const Value *value)
{
    Value *copy = value_emptied(arena, value);
    if (!copy) return NULL;
    copy->text = copy_text(arena, value->text);
    copy->key = copy_text(arena, value->key);
    copy->name = value->name == value->key ? copy->key : copy_text(arena, value->name);
    copy->file = copy_text(arena, value->file);
    copy->cell = copy_text(arena, value->cell);
    copy->parent = NULL;
    FOR_EACH_VALUE (item, value) value_append(copy, value_copy(arena, item));
    return copy;
}

Value *value_append(Value *parent, Value *item)
{
    if (!parent || !item) return NULL;
    Value **items = arena_grow(parent->arena, parent->items, (size_t)parent->count, sizeof(Value *));
    if (!items) return NULL;
    if (!item->parent) {
        item->parent = parent;
        item->index = parent->count;
    }
    parent->items = items;
    items[parent->count++] = item;
    return item;
}

static Value *put(Value *parent, const char *key, Value content)
{
    Value *item = parent ? ARENA_NEW(parent->arena, Value, 1) : NULL;
    if (!item) return NULL;
    *item = content;
    item->arena = parent->arena;
    item->key = item->name = key;
    return value_append(parent, item);
}

Value *put_map(Value *parent, const char *key)
{
    return put(parent, key, (Value){.kind = VALUE_MAP});
}

Value *put_list(Value *parent, const char *key)
{
    return put(parent, key, (Value){.kind = VALUE_LIST});
}

Value *put_null(Value *parent, const char *key)
{
    return put(parent, key, (Value){.kind = VALUE_NULL});
}

Value *put_flag(Value *parent, const char *key, bool flag)
{
    return put(parent, key, (Value){.kind = VALUE_FLAG, .flag = flag});
}

Value *put_whole(Value *parent, const char *key, int64_t whole)
{
    return put(parent, key, (Value){.kind = VALUE_WHOLE, .whole = whole});
}

Value *put_number(Value *parent, const char *key, double number)
{
    if (is_whole(number)) return put_whole(parent, key, (int64_t)number);
    return put(parent, key, (Value){.kind = VALUE_REAL, .real = number});
}

Value *put_text(Value *parent, const char *key, const char *text)
{
    return put(parent, key, (Value){.kind = text ? VALUE_TEXT : VALUE_NULL, .text = text});
}

Value *put_value(Value *parent, const char *key, const Value *value)
{
    return value ? put(parent, key, *value) : NULL;
}
