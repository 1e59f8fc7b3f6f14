#include "fixture.h"

#include "base/hash.h"
#include "io/json.h"
#include "realm/views/view.h"
#include "realm/world/coding.h"
#include "war/state.h"

#include <string.h>

Realm *world;
Player *ann, *bob;
City *anns, *bobs;
News news;

const char PLAIN_PACK[] =
    "{damage_types: {cut: physical}, assault: {militia: peasant}, terrain: {grass: {}},"
    " levels: [{}, {rank: veteran, experience: 100}],"
    " races: {tall: {effects: [{stat: hp, add: 5}]}, beast: {}},"
    " traits: {tribal: {subclass: true, effects: [{stat: refresh_chance, add: 50}]},"
    "   guerrilla: {subclass: true, effects: [{stat: moves, percent: 300, when: first_move}]},"
    "   sharp: {effects: [{stat: attack, percent: 50}]}},"
    " items: {mail: {slot: set, weight: 10, effects: [{stat: defense, add: 5}]}, anvil: {slot: set, weight: 200}},"
    " spells: {ward: {mana: 5, target: ally, effects: [{stat: hp, add: 7}]}},"
    " units: {peasant: {hp: 10, attack: 1, cost: 1},"
    "   soldier: {hp: 10, attack: 10, cost: 4, wage: 1, carry: 10, heal: 3},"
    "   coward: {hp: 1000, attack: 1, morale: 25, cost: 4}, terror: {hp: 1000, attack: 1, terror: 100, cost: 4},"
    "   pikeman: {hp: 10, attack: 10, cost: 4, formation: organized},"
    "   brave: {hp: 10, attack: 10, cost: 4, traits: [tribal]}, rebel: {hp: 10, attack: 10, traits: [guerrilla]},"
    "   hand: {hp: 5, role: worker, cost: 2, abilities: [hunt, harvest, build, repair]},"
    "   settler: {hp: 5, role: worker, cost: 5, population: 10, abilities: [settle]},"
    "   king: {hp: 20, attack: 5, mana: 10, spells: [ward], tags: [sovereign], max_figures: 1},"
    "   rat: {hp: 4, attack: 1, cost: 3, wage: 9, race: beast, tags: [wild]}},"
    " wars: {every_turns: 5, match_gold: 100, match_experience: 10, tax: 5},"
    " territories: {mint: {mode: skirmish, match_budget: 20, peace: {gold: 50, experience: 100, crafting: 50, prices: "
    "20}}},"
    " realm: {players: 4, size: 40, last_turn: 0, protection: 0, start_people: 1000, start_gold: 1000, start_food: 0,"
    "   seasons: 0, drift: 0, fast_regions: 0, climate_spread: 0, land_food: 1000, land_housing: 1000, granary: 3,"
    "   growth: 0, famine: 50, tax: 0.1, labour: 0.1, learning: 0.01, culture: 0.05, slots: 4, slot_people: 500,"
    "   dearer: 50, repair_price: 40, settlers: 200, city_spacing: 5, ruin_below: 50, manpower: 50, training: 25,"
    "   unpaid_morale: 50, desertion: 25, sovereign_returns: 3, crafting: 4, item_price: 10, resale: 40, hunting: 10,"
    "   game_regrowth: 10, harvesting: 2, farm_hands: 10, building: 2, disorderly_stack: 3, organized_stack: 5,"
    "   march: 1, city_sight: 6, stack_sight: 4, scouting: 10, sack: 50, wrecking: 20, plague_turns: 2, plague: 10,"
    "   wild_lairs: 0, lair_regrowth: 50, lair_wakes: 10, most_units: 100, work_range: 2,"
    "   region_size: 7, drift_reach: 70, fast_drift: 7, fast_fertility: 40, chronicle: 12, longest_march: 64,"
    "   biomes: {grass: {game: 500}},"
    "   districts: {farm: {price: 100, work: 200, at_start: 2, gives: {food: 1000}},"
    "     urban: {price: 100, work: 100, gives: {housing: 500}}, walls: {price: 100, work: 100, gives: {fortification: "
    "30}}},"
    "   progression: {bands: {cost: 20, disorderly_stack: 1}, whetstones: {cost: 20, for: tribal, traits: sharp},"
    "     drill: {cost: 30, requires: bands, organizes: true}},"
    "   lairs: {nest: {creature: rat, figures: 6, gold: 70}}}}";

__attribute__((destructor)) static void free_world(void)
{
    realm_free(world);
}

void use_world(Realm *realm)
{
    assert_non_null(realm);
    realm_free(world);
    world = realm;
    ann = world->players.count > 0 ? world->players.items[0] : NULL;
    bob = world->players.count > 1 ? world->players.items[1] : NULL;
    anns = ann && ann->cities.count ? ann->cities.items[0] : NULL;
    bobs = bob && bob->cities.count ? bob->cities.items[0] : NULL;
}

static const Value *mapping(Context *context, const char *opening, const char *inside)
{
    const Value *value = parse_yaml(context, arena_format(context->arena, "{%s%s}", opening, inside));
    assert_ok(context);
    return value;
}

void start_world(Context *context, const char *rules, const char *settings, uint64_t seed)
{
    RealmSetup setup = {parse_yaml(context, rules), mapping(context, "", settings), .seed = seed};
    Realm *realm = realm_start(context, &(Library){0}, &setup);
    assert_ok(context);
    use_world(realm);
    news = (News){context, value_new(context->arena, VALUE_LIST), value_new(context->arena, VALUE_LIST)};
}

Player *join(Context *context, const char *id)
{
    order(context, NULL, "join, player: %s", id);
    return realm_player(context->arena, world, id);
}

void start_plain(Context *context, const char *settings)
{
    start_world(context, PLAIN_PACK, settings, 1);
    ann = join(context, "ann");
    bob = join(context, "bob");
    anns = ann->cities.items[0];
    bobs = bob->cities.items[0];
}

void ally_them(Context *context)
{
    order(context, ann, "found, guild: reds, open: true");
    order(context, bob, "apply, guild: reds");
}

Ruling try_order(Context *context, Player *player, const char *command)
{
    return realm_command(&news, world, player, mapping(context, "command: ", command));
}

#define FORMAT_INTO(text, context, pattern)                       \
    va_list arguments;                                            \
    va_start(arguments, pattern);                                 \
    (text) = arena_vformat((context)->arena, pattern, arguments); \
    va_end(arguments)

Ruling order(Context *context, Player *player, const char *pattern, ...)
{
    const char *command = NULL;
    FORMAT_INTO(command, context, pattern);
    Ruling ruling = try_order(context, player, command);
    assert_ok(context);
    return ruling;
}

void assert_denied(Context *context, Player *player, const char *rule, const char *pattern, ...)
{
    const char *command = NULL;
    FORMAT_INTO(command, context, pattern);
    uint64_t before = world_hash(context);
    try_order(context, player, command);
    assert_refused(context, 0, rule);
    assert_true(world_hash(context) == before);
}

const Value *view(Context *context, const Player *player, const char *pattern, ...)
{
    static const Field COMMON[] = {{"view", FIELD_NAME, .required = true}, {0}};
    const char *request = NULL;
    FORMAT_INTO(request, context, pattern);
    Value *reply = value_new(context->arena, VALUE_MAP);
    realm_view(context, reply, world, player, mapping(context, "view: ", request), COMMON);
    assert_ok(context);
    return reply;
}

const char *as_json(Context *context, const Value *value)
{
    const char *text = json_write(context->arena, value);
    assert_non_null(text);
    return text;
}

uint64_t world_hash(Context *context)
{
    Arena scratch = {0};
    uint64_t hash = realm_save(&(Context){&scratch, context->diagnostics}, value_new(&scratch, VALUE_MAP), world);
    arena_free(&scratch);
    assert_ok(context);
    return hash;
}

uint64_t world_digest(void)
{
    Codec writer = {0};
    code_world(&writer, world);
    uint64_t hash = hash_number(HASH_START, world->war->event_count);
    for (size_t i = 0; i < writer.at; i++) hash = hash_byte(hash, writer.bytes[i]);
    codec_free(&writer);
    return hash;
}

void assert_books_balance(void)
{
    for (Book book = 0; book < BOOK_COUNT; book++)
        assert_int_equal(realm_count(world, book), books_sum(&world->books, book));
}

void pass_turns(Context *context, int count)
{
    for (int i = 0; i < count; i++) {
        world->news = &news;
        realm_resolve(world);
        world->news = NULL;
        assert_ok(context);
        assert_books_balance();
    }
}

int times_told(const char *event)
{
    int times = 0;
    FOR_EACH_VALUE (told, news.events) times += strcmp(value_get(told, "event")->text, event) == 0;
    return times;
}

Space beside(const City *city, int across, int down)
{
    Grid grid = world->land->grid;
    int x = grid_x(grid, city->space), y = grid_y(grid, city->space);
    return grid_space(grid, x + (x < grid.width / 2 ? across : -across), y + (y < grid.height / 2 ? down : -down));
}

const char *tile(Context *context, Space space)
{
    return arena_format(context->arena, "[%d, %d]", grid_x(world->land->grid, space), grid_y(world->land->grid, space));
}

Troop *muster_in(Stack *stack, const char *type, int64_t figures)
{
    Troop *troop = troop_raise(world, stack->owner, names_find(&world->pack->type_names, type));
    stack_add(world, stack, troop);
    troop_gain(world, troop, figures, CAUSE_STARTS);
    books_enter(&world->books, BOOK_PEOPLE, CAUSE_STARTS, figures * calling_of(world, troop)->people);
    return troop;
}

Troop *muster(City *home, const char *type, int64_t figures, Space space)
{
    return muster_in(stack_create(world, home, space), type, figures);
}
