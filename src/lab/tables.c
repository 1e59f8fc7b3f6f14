#include "lab/tables.h"

#include "io/csv.h"

#include <string.h>

static const Value *item_of(const Value *list, int index)
{
    return value_is(list, VALUE_LIST) && index < list->count ? list->items[index] : NULL;
}

static void put_cell(Value *row, const Value *value)
{
    if (!put_value(row, NULL, value_is_scalar(value) ? value : NULL)) put_null(row, NULL);
}

static void put_titles(Value *header, const char *const *keys)
{
    for (; *keys; keys++) put_text(header, NULL, *keys);
}

static void put_members(Value *row, const Value *map, const char *const *keys)
{
    for (; *keys; keys++) put_cell(row, value_get(map, *keys));
}

/* A row against a column: the scores, or with an old pack how they changed. */
static void put_matchups(Value *rows, const Value *reply)
{
    const Value *types = value_get(reply, "types"), *changes = value_get(value_get(reply, "against"), "change");
    Value *header = put_list(rows, NULL);
    put_text(header, NULL, changes ? "change" : "type");
    FOR_EACH_VALUE (type, types) put_cell(header, type);
    for (int i = 0; i < types->count; i++) {
        Value *row = put_list(rows, NULL);
        put_cell(row, types->items[i]);
        FOR_EACH_VALUE (score, item_of(changes ? changes : value_get(reply, "score"), i)) put_cell(row, score);
    }
}

static void put_prices(Value *rows, const Value *reply)
{
    static const char *const KEYS[] = {"type", "cost", "price", "low", "high", "verdict", NULL};
    put_titles(put_list(rows, NULL), KEYS);
    FOR_EACH_VALUE (price, value_get(reply, "prices")) put_members(put_list(rows, NULL), price, KEYS);
}

static void put_tests(Value *rows, const Value *reply)
{
    static const char *const KEYS[] = {"path", "range", "value", "low", "high", "verdict", NULL};
    Value *header = put_list(rows, NULL);
    put_text(header, NULL, "test");
    put_titles(header, KEYS);
    FOR_EACH_VALUE (test, value_get(reply, "tests")) {
        FOR_EACH_VALUE (expectation, value_get(test, "expectations")) {
            Value *row = put_list(rows, NULL);
            put_cell(row, value_get(test, "name"));
            put_members(row, expectation, KEYS);
        }
    }
}

/* A point's numbers, each under the path that it has in the JSON. */
static Value *flattened(Arena *arena, const Value *point)
{
    Value *cells = value_new(arena, VALUE_MAP);
    const Value *odds = value_get(point, "odds"), *change = value_get(point, "change");
    FOR_EACH_VALUE (value, value_get(point, "values")) put_value(cells, value->key, value);
    put_value(cells, "trials", value_get(odds, "trials"));
    FOR_EACH_VALUE (win, value_get(odds, "wins"))
        FOR_EACH_VALUE (part, win)
            put_value(cells, arena_format(arena, "wins.%s.%s", win->key, part->key ? part->key : ""), part);
    put_value(cells, "rounds.mean", value_get(value_get(odds, "rounds"), "mean"));
    FOR_EACH_VALUE (unit, value_get(odds, "units"))
        if (value_text(unit, "id"))
            put_value(cells, arena_format(arena, "units.%s.mean", value_text(unit, "id")), value_get(unit, "mean"));
    FOR_EACH_VALUE (win, value_get(change, "wins"))
        if (win->key) put_value(cells, arena_format(arena, "change.wins.%s.by", win->key), value_get(win, "by"));
    put_value(cells, "change.significant", value_get(change, "significant"));
    return cells;
}

/* A city may raise a militia at only some points, so the columns are those of any. */
static void put_sweep(Value *rows, const Value *reply)
{
    Arena *arena = rows->arena;
    Value *header = put_list(rows, NULL), *points = value_new(arena, VALUE_LIST);
    Names titles = {0};
    FOR_EACH_VALUE (point, value_get(reply, "points"))
        FOR_EACH_VALUE (cell, value_append(points, flattened(arena, point)))
            names_add(&titles, arena, cell->key, cell->key);
    for (int i = 0; i < titles.count; i++) put_text(header, NULL, titles.items[i].key);
    FOR_EACH_VALUE (cells, points) {
        Value *row = put_list(rows, NULL);
        for (int i = 0; i < titles.count; i++) put_cell(row, value_member(cells, titles.items[i].key));
    }
}

const char *study_as_csv(Arena *arena, const Value *reply)
{
    const char *study = value_text(reply, "study");
    Value *rows = value_new(arena, VALUE_LIST);
    if (arena->failed) return "";
    if (strcmp(study, "matchups") == 0) put_matchups(rows, reply);
    if (strcmp(study, "price") == 0) put_prices(rows, reply);
    if (strcmp(study, "sweep") == 0) put_sweep(rows, reply);
    if (strcmp(study, "test") == 0) put_tests(rows, reply);
    return arena->failed ? "" : csv_write_rows(arena, rows);
}
