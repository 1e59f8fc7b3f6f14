#include "lab/shard.h"

#include "base/hash.h"
#include "base/number.h"
#include "battle/result.h"
#include "io/json.h"
#include "io/record.h"

#include <string.h>

bool is_part(const Value *document)
{
    return value_get(document, "fray_part") != NULL;
}

Shard shard_read(Context *context, const Value *value)
{
    const char *text = read_text(context, value), *slash = text ? strchr(text, '/') : NULL;
    if (!text) return (Shard){0};
    uint64_t index = 0, count = 0;
    if (slash && number_parse_unsigned(arena_text(context->arena, text, (size_t)(slash - text)), &index) &&
        number_parse_unsigned(slash + 1, &count) && index >= 1 && index <= count && count <= MOST_SHARDS)
        return (Shard){(int)index, (int)count, HASH_START};
    report(context, value, "a shard is I/N, as in 2/8, with I from 1 to N and N at most %s, but this is %s",
           number_text(context->arena, MOST_SHARDS), quoted(context, text));
    return (Shard){0};
}

static const char *as_json(Context *context, const Value *value)
{
    const char *text = value ? json_write(context->arena, value) : "";
    if (!text) report_no_memory(context);
    return text ? text : "";
}

void shard_depend_on(Context *context, Shard *shard, const Value *document)
{
    if (shard->count) shard->fingerprint = hash_byte(hash_text(shard->fingerprint, as_json(context, document)), 0);
}

void shard_depend_on_number(Shard *shard, uint64_t number)
{
    shard->fingerprint = hash_number(shard->fingerprint, (int64_t)number);
}

int shard_size(const Shard *shard, int items)
{
    return shard->count ? (items + shard->count - shard->index) / shard->count : items;
}

int shard_item(const Shard *shard, int nth)
{
    return shard->count ? nth * shard->count + shard->index - 1 : nth;
}

void shard_finish(Context *context, Value *reply, const Study *study, const Shard *shard, const Value *items)
{
    if (!context_ok(context)) return;
    if (!shard->count) {
        study->conclude(context, reply, items);
        return;
    }
    put_whole(reply, "fray_part", PART_VERSION);
    put_text(reply, "shard", arena_format(context->arena, "%d/%d", shard->index, shard->count));
    put_text(reply, "fingerprint", hash_written(context->arena, hash_text(shard->fingerprint, FRAY_VERSION)));
    put_value(reply, study->items, items);
}

/* Merging. */

typedef struct Merger {
    Context *context;
    const Study *study;
    const Value *first;
    int count, size;     /* of the shards, and of the study */
    const Value **parts; /* by shard */
} Merger;

static const char *title_of(Context *context, const Value *part)
{
    return part->file ? quoted(context, part->file) : "an earlier part";
}

static bool check_is_part(Context *context, const Value *part)
{
    static const Field VERSION[] = {{"fray_part", FIELD_WHOLE, .least = 1, .most = 1e9}, {0}};
    static const Shape PART = {"part", {VERSION}};
    if (!check_version(context, part, &PART, PART_VERSION)) return false;
    if (is_part(part) && value_get(part, "shard")) return true;
    report(context, part, "this is not a part; make one with --shard, on a sweep or on matchups");
    return false;
}

static bool is_its_own(const Merger *merger, const Value *member)
{
    return strcmp(member->name, "shard") == 0 || strcmp(member->name, merger->study->items) == 0;
}

static bool check_matches(const Merger *merger, const Value *part, const Value *model, const Value *other)
{
    Context *context = merger->context;
    FOR_EACH_VALUE (member, model) {
        if (is_its_own(merger, member)) continue;
        if (strcmp(as_json(context, member), as_json(context, value_member(other, member->name))) == 0) continue;
        bool is_hidden = strcmp(member->name, "fingerprint") == 0;
        report(context, part,
               "this part does not match %s: they differ in %s; run every shard with the same files and flags",
               title_of(context, merger->first),
               is_hidden ? "the rules, the scenario, the trials or the release" : quoted(context, member->key));
        return false;
    }
    return true;
}

static void take_part(const Merger *merger, const Value *part)
{
    Context *context = merger->context;
    if (!check_is_part(context, part) || !check_matches(merger, part, merger->first, part) ||
        !check_matches(merger, part, part, merger->first))
        return;
    Shard shard = shard_read(context, value_get(part, "shard"));
    const Value *items = value_get(part, merger->study->items);
    if (!shard.count) return;
    if (shard.count != merger->count)
        report(context, part, "this part does not match %s: it is one of %d, not of %d",
               title_of(context, merger->first), shard.count, merger->count);
    else if (merger->parts[shard.index - 1])
        report(context, part, "shard %d/%d is repeated: %s is that too; remove one", shard.index, shard.count,
               title_of(context, merger->parts[shard.index - 1]));
    else if (!value_is(items, VALUE_LIST) || items->count != shard_size(&shard, merger->size))
        report(context, part, "this part is damaged: it should have %d %s; run it again",
               shard_size(&shard, merger->size), merger->study->items);
    else
        merger->parts[shard.index - 1] = part;
}

static void check_none_missing(const Merger *merger)
{
    enum { MOST_NAMED = 12 };
    Arena *arena = merger->context->arena;
    const char *list = "";
    int missing = 0;
    for (int i = 0; i < merger->count; i++)
        if (!merger->parts[i] && ++missing <= MOST_NAMED)
            list = arena_format(arena, "%s%s%d/%d", list, *list ? ", " : "", i + 1, merger->count);
    if (missing > MOST_NAMED) list = arena_format(arena, "%s and %d more", list, missing - MOST_NAMED);
    if (missing)
        report(merger->context, NULL,
               missing == 1 ? "shard %s is missing; run it, and merge again"
                            : "shards %s are missing; run them, and merge again",
               list);
}

void shards_merge(Context *context, Value *reply, const Study *const *studies, const Value *parts)
{
    Merger merger = {context, .first = parts->items[0]};
    if (!check_is_part(context, merger.first)) return;
    const char *name = value_text(merger.first, "study");
    while (*studies && !(name && strcmp(name, (*studies)->name) == 0)) studies++;
    merger.study = *studies;
    merger.size = merger.study ? merger.study->size(merger.first) : NONE;
    if (!merger.study || merger.size == NONE) {
        report(context, merger.first, "this part is damaged: it does not say what it is a part of; run it again");
        return;
    }
    merger.count = shard_read(context, value_get(merger.first, "shard")).count;
    merger.parts = ARENA_NEW(context->arena, const Value *, merger.count);
    if (!merger.count || !context_ok(context)) return;
    FOR_EACH_VALUE (part, parts) take_part(&merger, part);
    if (context_ok(context)) check_none_missing(&merger);
    if (!context_ok(context)) return;

    FOR_EACH_VALUE (member, merger.first)
        if (!is_its_own(&merger, member) && strcmp(member->name, "fray_part") != 0 &&
            strcmp(member->name, "fingerprint") != 0)
            put_value(reply, member->key, member);
    Value *items = value_new(context->arena, VALUE_LIST);
    for (int i = 0; i < merger.size; i++)
        value_append(items, value_get(merger.parts[i % merger.count], merger.study->items)->items[i / merger.count]);
    if (context_ok(context)) merger.study->conclude(context, reply, items);
}
