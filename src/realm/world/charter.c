#include "realm/world/charter.h"

#include "battle/replay.h"
#include "io/json.h"
#include "match/match.h"

#include <string.h>

/* It lives in its own arena, so the arena is taken out before it is freed. */
void charter_release(Charter *charter)
{
    if (!charter || --charter->holders) return;
    Arena arena = charter->arena;
    arena_free(&arena);
}

static void check_is_playable(Context *context, const Charter *charter)
{
    const Pack *pack = charter->pack;
    if (!charter->rules->biome_count)
        report(context, NULL, "the pack %s has no land for a world; extend \"arcane\", or give it realm.biomes",
               quoted(context, pack->name ? pack->name : ""));
    match_check_boards(context, charter->wars);
}

static void make_room_for_land(Charter *charter)
{
    const double *settings = charter->rules->settings;
    int side = (int)settings[REALM_SIZE], region = (int)settings[REALM_REGION_SIZE];
    Land *land = &charter->land;
    land->grid = (Grid){side, side};
    land->regions_across = (side + region - 1) / region;
    land->start_count = (int)settings[REALM_PLAYERS];
    land->biomes = ARENA_NEW(&charter->arena, uint8_t, grid_size(land->grid));
    land->regions = ARENA_NEW(&charter->arena, Region, land->regions_across * land->regions_across);
    land->starts = ARENA_NEW(&charter->arena, Space, land->start_count);
    land->territories = ARENA_NEW(&charter->arena, Space, charter->wars->place_count);
}

Charter *charter_create(Context *context, const Value *pack)
{
    Value *holder = value_new(context->arena, VALUE_MAP);
    put_as_typed(holder, "rules", pack);
    const char *text = context_ok(context) ? json_write(context->arena, value_get(holder, "rules")) : NULL;
    Arena first = {0};
    Charter *charter = text ? ARENA_NEW(&first, Charter, 1) : NULL;
    if (!charter) {
        report_no_memory(context);
        return NULL;
    }
    *charter = (Charter){first, 1};
    Context own = {&charter->arena, context->diagnostics};
    const Value *document = json_read(&own, (Source){.bytes = text, .size = strlen(text)}, REPLAY_LIMITS);
    if (document) charter->pack = library_pack(&own, &(Library){0}, document);
    if (charter->pack && context_ok(&own)) charter->rules = realm_rules_read(&own, charter->pack);
    if (charter->rules) charter->wars = war_rules_read(&own, charter->pack, NULL, NULL);
    if (charter->pack && charter->rules && charter->wars) check_is_playable(context, charter);
    if (charter->rules && charter->wars && context_ok(&own)) make_room_for_land(charter);
    if (charter->arena.failed) report_no_memory(context);
    if (charter->wars && context_ok(context)) return charter;
    charter_release(charter);
    return NULL;
}

const Scenario *charter_read_scenario(Context *context, const Charter *charter, Value *scenario)
{
    LoadedPack already_read = {"realm", charter->pack};
    put_text(scenario, "rules", already_read.key);
    return context_ok(context) ? scenario_read(context, &(Library){&already_read}, scenario) : NULL;
}

void charter_put_rules(Value *scenario, const Charter *charter)
{
    put_whole(scenario, "fray", FORMAT_VERSION);
    put_value(scenario, "rules", charter->pack->document);
}
