#include "realm/world/realm.h"

#include "io/fold.h"
#include "realm/guilds/guilds.h"
#include "realm/land/land.h"
#include "realm/world/charter.h"
#include "realm/world/coding.h"
#include "war/war.h"

/* Where nobody tells the time, and the pack does not say otherwise. */
enum { USUAL_TURNS_BETWEEN_WARS = 20 };

/* It lives in its own arena, so the arena is taken out before it is freed. */
void realm_free(Realm *realm)
{
    if (!realm) return;
    war_free(realm->war);
    charter_release(realm->charter);
    Arena arena = realm->arena;
    arena_free(&arena);
}

bool realm_is_sound(Context *context, const Realm *realm)
{
    bool is_sound = !realm->arena.failed && !realm->charter->arena.failed;
    if (!is_sound) report_no_memory(context);
    return is_sound;
}

Realm *realm_create(Context *context, Charter *charter)
{
    if (!charter) return NULL;
    Arena first = {0};
    Spot **spots = ARENA_NEW(&first, Spot *, grid_size(charter->land.grid));
    Realm *realm = spots ? ARENA_NEW(&first, Realm, 1) : NULL;
    if (realm) {
        *realm = (Realm){first, charter, charter->pack, charter->rules, charter->rules->settings, &charter->land};
        realm->spots = spots;
        return realm;
    }
    arena_free(&first);
    charter_release(charter);
    report_no_memory(context);
    return NULL;
}

Realm *realm_if_whole(Context *context, Realm *realm)
{
    if (realm->war && context_ok(context) && realm_is_sound(context, realm)) {
        for (int i = 0; i < realm->land->start_count; i++) {
            Spot *spot = spot_make(realm, realm->land->starts[i]);
            if (spot) spot->is_start = true;
        }
        guilds_refresh(context, realm);
    }
    if (realm_is_sound(context, realm) && realm->war && context_ok(context)) return realm;
    realm_free(realm);
    return NULL;
}

void realm_index_player(Realm *realm, Player *player)
{
    index_set(&realm->players_by_id, &realm->arena, fold_name(&realm->arena, player->id), player);
    index_set(&realm->players_by_name, &realm->arena, fold_name(&realm->arena, player->name), player);
}

static const Pack *extend(Context *context, const Library *library, const Value *rules, const Value *settings,
                          const Value *wars)
{
    Value *document = value_new(context->arena, VALUE_MAP);
    if (rules)
        put_value(document, "extends", rules);
    else
        put_text(document, "extends", "arcane");
    put_value(document, "realm", settings);
    put_value(document, "wars", wars);
    const Pack *pack = context_ok(context) ? library_pack(context, library, document) : NULL;
    return context_ok(context) ? pack : NULL;
}

static const Pack *read_pack(Context *context, const Library *library, const RealmSetup *setup)
{
    const Pack *pack = extend(context, library, setup->rules, setup->settings, setup->wars);
    /* The charter reads a copy, whose errors would have no lines. */
    const WarRules *wars = pack && realm_rules_read(context, pack) ? war_rules_read(context, pack, NULL, NULL) : NULL;
    if (!wars || wars->every_turns || setup->now) return wars ? pack : NULL;
    Value *by_turns = value_new(context->arena, VALUE_MAP);
    put_whole(by_turns, "every_turns", USUAL_TURNS_BETWEEN_WARS);
    return extend(context, library, pack->document, NULL, by_turns);
}

Realm *realm_start(Context *context, const Library *library, const RealmSetup *setup)
{
    const Pack *pack = read_pack(context, library, setup);
    Realm *realm = pack ? realm_create(context, charter_create(context, pack->document)) : NULL;
    if (!realm) return NULL;
    const WarRules *wars = realm->charter->wars;
    Moment now = wars->every_turns ? 1 : war_read_moment(context, wars, setup->now);
    Dice dice = dice_start(setup->seed, 0, DICE_RULES);
    realm->seed = setup->seed;
    realm->turn = 1;
    land_generate(realm, &dice);
    if (context_ok(context)) realm->war = war_start(context, wars, now);
    return realm_if_whole(context, realm);
}

Realm *realm_clone(Context *context, const Realm *realm)
{
    if (!realm_is_sound(context, realm)) return NULL;
    realm->charter->holders++;
    Realm *copy = realm_create(context, realm->charter);
    if (!copy) return NULL;
    Codec writer = {0};
    code_world(&writer, (Realm *)realm);
    Codec reader = {writer.bytes, writer.at, 0, &copy->arena, writer.failed};
    code_world(&reader, copy);
    if (writer.failed || !realm_is_sound(context, copy))
        report_no_memory(context);
    else if (reader.failed)
        report_failure(context, FRAY_OVER_LIMIT, "this world has grown past what Fray can count");
    else
        copy->war = war_clone(context, realm->war);
    codec_free(&writer);
    return realm_if_whole(context, copy);
}
