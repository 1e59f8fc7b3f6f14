/* The views of the map: its land, its climate, what stands on it, and one tile. */
#include "base/number.h"
#include "realm/cities/city.h"
#include "realm/views/look.h"
#include "war/state.h"

#include <string.h>

enum { OUTLOOK_TURNS = 5 * SEASONS };

static const Field WINDOW_FIELDS[] = {
    {"x", FIELD_WHOLE, "The window's first column.", .most = 1e6},
    {"y", FIELD_WHOLE, "Its first row.", .most = 1e6},
    {"width", FIELD_WHOLE, "Its columns. The default is all.", .fallback = 1e6, .most = 1e6},
    {"height", FIELD_WHOLE, "Its rows. The default is all.", .fallback = 1e6, .most = 1e6},
    {0}};

/* It is cut to the map. */
static Window read_window(const Look *look)
{
    int side = look->realm->land->grid.width;
    int x = (int)fewer(record_int(&look->request, "x"), side), y = (int)fewer(record_int(&look->request, "y"), side);
    return (Window){x, y, (int)fewer(x + record_int(&look->request, "width"), side),
                    (int)fewer(y + record_int(&look->request, "height"), side)};
}

static const Shape LAND_SHAPE = SHAPE_OF(
    "land view", HAS(WHOLE, "x", "The window's first column."), HAS(WHOLE, "y", "Its first row."),
    HAS(WHOLE, "width", "Its columns."), HAS(WHOLE, "height", "Its rows."),
    HAS_LIST(TEXT, "rows", "A character for each tile."), HAS_MAP(NAME, "legend", "The terrain of each character."));

/* A terrain's own symbol, if that is one byte that no other biome has, and else a capital letter. */
static void choose_symbols(const RealmRules *rules, char symbols[MOST_BIOMES + 1])
{
    for (int i = 0; i < rules->biome_count; i++) {
        const char *own = rules->biomes[i].terrain->symbol;
        bool is_fit = own && !own[1] && !(*own >= 'A' && *own <= 'Z') && !strchr(symbols, *own);
        symbols[i] = (char)(is_fit ? *own : 'A' + i);
    }
}

static void write_land(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Arena *arena = look->context->arena;
    Window window = read_window(look);
    char symbols[MOST_BIOMES + 1] = "";
    choose_symbols(realm->rules, symbols);
    put_whole(reply, "x", window.left);
    put_whole(reply, "y", window.top);
    put_whole(reply, "width", window.right - window.left);
    put_whole(reply, "height", window.bottom - window.top);
    Value *rows = put_list(reply, "rows"), *legend = put_map(reply, "legend");
    for (int y = window.top; y < window.bottom; y++) {
        char *row = ARENA_NEW(arena, char, window.right - window.left + 1);
        for (int x = window.left; row && x < window.right; x++)
            row[x - window.left] = symbols[realm->land->biomes[grid_space(realm->land->grid, x, y)]];
        put_text(rows, NULL, row);
    }
    for (int i = 0; i < realm->rules->biome_count; i++)
        put_text(legend, arena_text(arena, &symbols[i], 1), realm->rules->biomes[i].terrain->entry.name);
}

static const Shape CLIMATE_SHAPE =
    SHAPE_OF("climate view", HAS(WHOLE, "region_size", "The tiles along a region's side."),
             HAS(WHOLE, "x", "The first column of regions, counted in regions."), HAS(WHOLE, "y", "The first row."),
             HAS(WHOLE, "columns", "The regions across."), HAS(WHOLE, "rows", "The regions down."),
             HAS_LIST(WHOLE, "temperature", "Row by row: degrees Celsius in this season."),
             HAS_LIST(WHOLE, "rainfall", "Millimetres a month."),
             HAS_LIST(WHOLE, "yield", "A farm's percent of its best, over the year."),
             HAS_LIST(WHOLE, "outlook", "The same in five years."),
             HAS_LIST(WHOLE, "drift", "1 where it drifts fast, and else 0."));

static int64_t rounded(double number)
{
    return whole_down(number + 0.5);
}

static int64_t yield_from(const Realm *realm, const Region *region, int turns_ahead)
{
    return rounded(100 * region_yearly_yield(realm, region, realm->turn + turns_ahead));
}

static void write_climate(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    int size = realm_int(realm, REALM_REGION_SIZE);
    Window tiles = read_window(look);
    Window regions = {tiles.left / size, tiles.top / size, (tiles.right + size - 1) / size,
                      (tiles.bottom + size - 1) / size};
    put_whole(reply, "region_size", size);
    put_whole(reply, "x", regions.left);
    put_whole(reply, "y", regions.top);
    put_whole(reply, "columns", regions.right - regions.left);
    put_whole(reply, "rows", regions.bottom - regions.top);
    Value *temperature = put_list(reply, "temperature"), *rainfall = put_list(reply, "rainfall");
    Value *yield = put_list(reply, "yield"), *outlook = put_list(reply, "outlook"), *drift = put_list(reply, "drift");
    for (int y = regions.top; y < regions.bottom; y++) {
        for (int x = regions.left; x < regions.right; x++) {
            const Region *region = &realm->land->regions[y * realm->land->regions_across + x];
            Climate climate = region_climate(realm, region, realm->turn);
            put_whole(temperature, NULL, rounded(climate.temperature));
            put_whole(rainfall, NULL, rounded(climate.rainfall));
            put_whole(yield, NULL, yield_from(realm, region, 0));
            put_whole(outlook, NULL, yield_from(realm, region, OUTLOOK_TURNS));
            put_whole(drift, NULL, region->drifts_fast);
        }
    }
}

static const Shape TERRITORY_MARKER_SHAPE =
    SHAPE_OF("territory marker", HAS(NAME, "territory", "Its id."), HAS(TEXT, "label", "Its label."), HAS_TILE("at"),
             HAS(WHOLE, "rank", "Its rank."), MAY(NAME, "guild", "Its owner."), MAY(TEXT, "name", "That guild's name."),
             MAY(NAME, "symbol", "Its symbol."), MAY_LIST(NAME, "colours", "Its two colours."));

static const Shape MAP_SHAPE =
    SHAPE_OF("map view", HAS_ROWS("sight", "The squares that are seen: [x, y, radius]."),
             HAS_MANY("cities", CITY_MARKER_SHAPE, "The cities that are seen or remembered."),
             HAS_MANY("stacks", STACK_MARKER_SHAPE, "The stacks that are seen."),
             HAS_MANY("lairs", LAIR_MARKER_SHAPE, "Every lair."),
             HAS_MANY("territories", TERRITORY_MARKER_SHAPE, "Every territory."));

static void write_territories(const Look *look, Value *list, Window window)
{
    const Realm *realm = look->realm;
    FOR_EACH_TERRITORY (territory, realm->war) {
        Space space = realm->land->territories[territory - realm->war->territories];
        Value *map = window_has(realm->land->grid, window, space) ? put_map(list, NULL) : NULL;
        const Guild *owner = territory->owner;
        put_text(map, "territory", territory->place->id);
        put_text(map, "label", territory->place->label);
        put_tile(look, map, "at", space);
        put_whole(map, "rank", territory->place->rank);
        if (!owner) continue;
        put_text(map, "guild", owner->id);
        put_text(map, "name", owner->banner.name);
        put_text(map, "symbol", owner->banner.symbol);
        Value *colours = put_list(map, "colours");
        for (int i = 0; i < BANNER_COLOURS; i++) put_text(colours, NULL, owner->banner.colours[i]);
    }
}

static void write_map(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Grid grid = realm->land->grid;
    Window window = read_window(look);
    Survey survey = player_survey(look->context->arena, realm, look->player, true);
    Value *sight = put_list(reply, "sight"), *cities = put_list(reply, "cities"), *stacks = put_list(reply, "stacks");
    FOR_EACH_ITEM (Eye, eye, survey.eyes) {
        Value *square = put_list(sight, NULL);
        put_whole(square, NULL, grid_x(grid, eye->space));
        put_whole(square, NULL, grid_y(grid, eye->space));
        put_whole(square, NULL, eye->radius);
    }
    for (int others = 0; others <= 1; others++) {
        FOR_EACH_ITEM (City, city, *(others ? &survey.cities : &look->player->cities))
            if (window_has(grid, window, city->space)) write_city_marker(look, put_map(cities, NULL), city);
        FOR_EACH_ITEM (Stack, stack, *(others ? &survey.stacks : &look->player->stacks))
            if (window_has(grid, window, stack->space)) write_stack_marker(look, put_map(stacks, NULL), stack);
    }
    Value *lairs = put_list(reply, "lairs");
    for (const Lair *lair = realm->lairs; lair < realm->lairs + realm->lair_count; lair++)
        if (window_has(grid, window, lair->space))
            write_lair_marker(look, put_map(lairs, NULL), lair, list_has(&survey.lairs, lair));
    write_territories(look, put_list(reply, "territories"), window);
}

static const Shape TILE_SHAPE = SHAPE_OF(
    "tile view", HAS_TILE("at"), HAS(NAME, "terrain", "Its terrain."),
    HAS(WHOLE, "cost", "The moves to enter it; 0 if nothing can."), HAS(WHOLE, "temperature", "In degrees Celsius."),
    HAS(WHOLE, "rainfall", "In millimetres a month."), HAS(FLAG, "fast_drift", "Its climate drifts fast."),
    HAS(WHOLE, "fertility", "What the soil would give a city, as a percent."),
    HAS(WHOLE, "yield", "What the climate gives over the year, as a percent."),
    HAS(WHOLE, "outlook", "The same in five years."),
    HAS(WHOLE, "game", "The food that can be hunted; out of sight, what it would be if nobody had."),
    HAS_ACTION("settle", "Whether a city could stand here."));

static void write_tile(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Space space = read_space(look->context, record_get(&look->request, "at"), realm->land->grid);
    if (!space) return;
    const Region *region = region_at(realm, space);
    Climate climate = region_climate(realm, region, realm->turn);
    const char *bar = bar_to_settling(realm, look->player, space);
    put_tile(look, reply, "at", space);
    put_text(reply, "terrain", biome_at(realm, space)->terrain->entry.name);
    put_whole(reply, "cost", land_cost(realm, space));
    put_whole(reply, "temperature", rounded(climate.temperature));
    put_whole(reply, "rainfall", rounded(climate.rainfall));
    put_flag(reply, "fast_drift", region->drifts_fast);
    put_number(reply, "fertility", land_fertility(realm, space));
    put_whole(reply, "yield", yield_from(realm, region, 0));
    put_whole(reply, "outlook", yield_from(realm, region, OUTLOOK_TURNS));
    put_whole(reply, "game",
              player_sees(realm, look->player, space) ? land_game(realm, space)
                                                      : (int64_t)biome_at(realm, space)->game);
    ruling_write(put_map(reply, "settle"), &(Ruling){bar ? "city_site" : NULL, bar});
}

const View VIEW_LAND = {"land",    "The terrain, which never changes.", FOR_ANYONE, WINDOW_FIELDS, &LAND_SHAPE,
                        write_land};
const View VIEW_CLIMATE = {"climate",     "Each region's climate.", FOR_ANYONE,
                           WINDOW_FIELDS, &CLIMATE_SHAPE,           write_climate};
const View VIEW_MAP = {"map", "What stands on the map.", FOR_A_PLAYER, WINDOW_FIELDS, &MAP_SHAPE, write_map};
const View VIEW_TILE = {"tile",       "One tile, as a site for a city.",
                        FOR_A_PLAYER, KEYS_OF(SPACE_FIELD("at", "The tile: [x, y].", .required = true)),
                        &TILE_SHAPE,  write_tile};
