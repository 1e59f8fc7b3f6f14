/* A world's save: its pack, its wars, and all else as bytes. Its hash covers the three, and shows any damage. */
#include "base/hash.h"
#include "battle/result.h"
#include "io/record.h"
#include "realm/world/charter.h"
#include "realm/world/coding.h"
#include "realm/world/realm.h"
#include "war/war.h"

#include <string.h>

static const Field SAVE_FIELDS[] = {
    {"fray_realm", FIELD_WHOLE, "The version of the format.", .required = true, .least = 1, .most = 1e9},
    {"hash", FIELD_TEXT, "A digest of the rest, the same on every machine.", .required = true},
    {"pack", FIELD_ANY, "The whole pack, with the world's settings.", .required = true},
    {"wars", FIELD_ANY, "The state of the guilds and their wars.", .required = true},
    {"state", FIELD_TEXT, "The land and all that is on it, in base64.", .required = true},
    {0}};
const Shape REALM_SAVE_SHAPE = {"saved world", {SAVE_FIELDS}};

/* JSON tools may reorder keys and write 1.0 as 1, so the wars' keys count in any order and numbers by their value. A
 * pack's order gives its things their numbers, and does count. */
static uint64_t hash_value(const Value *value, bool in_order)
{
    uint64_t hash = hash_byte(HASH_START, (uint8_t)(value->kind == VALUE_WHOLE ? VALUE_REAL : value->kind)), sum = 0;
    if (value->kind == VALUE_TEXT) return hash_text(hash, value->text);
    if (value->kind == VALUE_FLAG) return hash_byte(hash, value->flag);
    if (value->kind == VALUE_WHOLE || value->kind == VALUE_REAL) {
        double number = (value->kind == VALUE_WHOLE ? (double)value->whole : value->real) + 0.0;
        int64_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        return hash_number(hash, bits);
    }
    FOR_EACH_VALUE (item, value) {
        uint64_t part = hash_value(item, in_order);
        if (value->kind == VALUE_MAP) part = hash_text(part, item->key);
        if (value->kind == VALUE_LIST || in_order)
            hash = hash_number(hash, (int64_t)part);
        else
            sum += part;
    }
    return hash_number(hash, (int64_t)sum);
}

static uint64_t hash_parts(const Value *pack, const Value *wars, const char *state)
{
    uint64_t hash = hash_number(hash_value(pack, true), (int64_t)hash_value(wars, false));
    return hash_text(hash, state);
}

uint64_t realm_save(Context *context, Value *map, const Realm *realm)
{
    if (!realm_is_sound(context, realm)) return 0;
    Codec writer = {0};
    code_land(&writer, realm->charter);
    code_world(&writer, (Realm *)realm);
    const char *state = codec_text(&writer, context->arena);
    codec_free(&writer);
    Value *wars = value_new(context->arena, VALUE_MAP);
    war_save(context, wars, realm->war);
    if (!state) report_no_memory(context);
    if (!state || !context_ok(context)) return 0;

    uint64_t hash = hash_parts(realm->pack->document, wars, state);
    put_whole(map, "fray_realm", REALM_SAVE_VERSION);
    put_text(map, "hash", hash_written(context->arena, hash));
    put_value(map, "pack", realm->pack->document);
    put_value(map, "wars", wars);
    put_text(map, "state", state);
    return hash;
}

static void report_damage(Context *context, const Value *at, const char *sign)
{
    report(context, at, "this save is damaged: %s; load an earlier one", sign);
}

static void read_state(Context *context, Realm *realm, const Value *state)
{
    Codec reader = codec_from_text(context->arena, state->text, &realm->arena);
    code_land(&reader, realm->charter);
    code_world(&reader, realm);
    if (realm_is_sound(context, realm) && context_ok(context) && (reader.failed || reader.at < reader.size))
        report_damage(context, state, "its state is not that of any world");
}

Realm *realm_load(Context *context, const Value *save)
{
    if (!check_version(context, save, &REALM_SAVE_SHAPE, REALM_SAVE_VERSION)) return NULL;
    Record record = record_open(context, save, &REALM_SAVE_SHAPE);
    const Value *pack = record_map(&record, "pack"), *wars = record_map(&record, "wars");
    const char *hash = record_text(&record, "hash"), *state = record_text(&record, "state");
    if (!context_ok(context)) return NULL;
    if (strcmp(hash, hash_written(context->arena, hash_parts(pack, wars, state))) != 0) {
        report_damage(context, record_get(&record, "hash"), "it does not give its own hash");
        return NULL;
    }
    Realm *realm = realm_create(context, charter_create(context, pack));
    if (!realm) return NULL;
    read_state(context, realm, record_get(&record, "state"));
    if (context_ok(context)) realm->war = war_load(context, realm->charter->wars, wars);
    return realm_if_whole(context, realm);
}
