#include "base/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local json_t *pool;

void *must(void *allocated)
{
    if (allocated) return allocated;
    fputs("fray: out of memory\n", stderr);
    _Exit(3);
}

void *must_allocate(size_t size)
{
    return must(malloc(size));
}

json_t *scratch(json_t *value)
{
    if (!pool) pool = must(json_array());
    if (value) json_array_append_new(pool, value);
    return value;
}

void scratch_clear(void)
{
    hold(&pool, NULL);
}

void hold(json_t **slot, json_t *value)
{
    json_t *old = *slot;
    *slot = json_incref(value);
    json_decref(old);
}

json_t *make(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    json_t *value = json_vpack_ex(NULL, 0, pattern, arguments);
    va_end(arguments);
    return scratch(value);
}

json_t *parsed(const char *text)
{
    return text ? scratch(json_loads(text, JSON_DECODE_ANY, NULL)) : NULL;
}

static const char *scratch_text(char *allocated)
{
    const char *text = json_string_value(scratch(must(json_string_nocheck(must(allocated)))));
    free(allocated);
    return text;
}

const char *dumped_exactly(const json_t *value)
{
    return value ? scratch_text(json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY)) : "null";
}

const char *dumped(const json_t *value)
{
    return value ? scratch_text(json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15))) : "null";
}

const char *printed(const char *pattern, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, pattern);
    int length = vasprintf(&text, pattern, arguments);
    va_end(arguments);
    return scratch_text(length < 0 ? NULL : text);
}

json_t *get(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

const char *get_text(const json_t *object, const char *key)
{
    return json_string_value(get(object, key));
}

int64_t get_whole(const json_t *object, const char *key)
{
    return json_integer_value(get(object, key));
}

bool get_flag(const json_t *object, const char *key)
{
    return json_is_true(get(object, key));
}

bool get_is(const json_t *object, const char *key, const char *text)
{
    const char *own = get_text(object, key);
    return own && text && strcmp(own, text) == 0;
}

json_t *set(json_t *object, const char *key, json_t *value)
{
    json_object_set(object, key, value ? value : json_null());
    return object;
}

json_t *set_text(json_t *object, const char *key, const char *text)
{
    return set(object, key, scratch(json_string(text)));
}

json_t *set_whole(json_t *object, const char *key, int64_t whole)
{
    json_object_set_new(object, key, json_integer(whole));
    return object;
}

json_t *set_flag(json_t *object, const char *key, bool flag)
{
    return set(object, key, json_boolean(flag));
}

json_t *merged(json_t *under, json_t *over)
{
    json_t *both = make("{}");
    json_object_update(both, under);
    json_object_update(both, over);
    return both;
}
