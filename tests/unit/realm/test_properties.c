/* What holds of any world under seeded commands, legal or not; and of its saves. */
#include "whims.h"

#include "realm/world/coding.h"
#include "support/memory.h"
#include "war/state.h"

#include <fray/fray.h>
#include <string.h>

#define CROWDED \
    "players: 5, size: 30, protection: 1, start_gold: 9000, manpower: 60, wild_lairs: 1, last_turn: 0, learning: 0.2"

static void start_crowded(Context *context, const char *rules, uint64_t seed)
{
    start_world(context, rules, CROWDED, seed);
    for (int i = 0; i < 4; i++) {
        City *capital = join(context, arena_format(context->arena, "p%d", i))->cities.items[0];
        for (int size = 2; size <= 250; size *= 5)
            muster(capital, rules == PLAIN_PACK ? "soldier" : "lancer", size, capital->space);
    }
}

/* Returns whether it was accepted. A check must foretell that, and neither a check nor a refusal may change anything.
 */
static bool try_whim(Context *context, Dice *dice)
{
    Player *player = world->players.items[roll_between(dice, 0, world->players.count - 1)];
    const char *command = whim_of(context, dice, player);
    uint64_t before = world_digest();
    Ruling foretold = realm_check(context, world, player,
                                  parse_yaml(context, arena_format(context->arena, "{command: %s}", command)));
    bool is_allowed = context_ok(context) && !foretold.rule;
    diagnostics_clear(context->diagnostics);
    if (world_digest() != before) fail_msg("checking {%s} changed the world", command);
    try_order(context, player, command);
    bool was_accepted = context_ok(context);
    diagnostics_clear(context->diagnostics);
    if (was_accepted != is_allowed) fail_msg("the check of {%s} was wrong", command);
    if (!was_accepted && world_digest() != before) fail_msg("{%s} was refused, and changed the world", command);
    assert_books_balance();
    return was_accepted;
}

static void assert_stack_is_sound(const Stack *stack)
{
    assert_ptr_equal(stack->home->owner, stack->owner);
    assert_true(land_cost(world, stack->space) > 0);
    assert_in_range(stack->troops.count, 1, stack_limit(world, stack->owner, stack_formation(stack)));
    int units = 0;
    FOR_EACH_STACK_AT (other, world, city_at(world, stack->space) ? NOWHERE : stack->space) {
        assert_int_equal(stack_formation(other), stack_formation(stack));
        units += other->owner == stack->owner ? other->troops.count : 0;
    }
    assert_true(units <= stack_limit(world, stack->owner, stack_formation(stack)));
    FOR_EACH_ITEM (Troop, troop, stack->troops) {
        assert_true(troop->state.figures > 0 && troop->stack == stack);
        assert_ptr_equal(troop->profile, profile_supposing(world, stack->owner, troop));
    }
}

static void assert_world_is_sound(void)
{
    assert_books_balance();
    FOR_EACH_ITEM (Player, player, world->players) {
        assert_true(player->gold >= 0);
        FOR_EACH_ITEM (City, city, player->cities) assert_true(city->people > 0 && city->food >= 0);
        FOR_EACH_ITEM (Stack, stack, player->stacks) assert_stack_is_sound(stack);
    }
}

static int play_turn(Context *context, Dice *dice, int whims)
{
    int accepted = 0;
    for (int i = 0; i < whims; i++) accepted += try_whim(context, dice);
    assert_world_is_sound();
    uint64_t before = world_digest();
    Realm *next = realm_turn(&news, world, &(Watcher){0});
    assert_ok(context);
    assert_true(world_digest() == before);
    assert_null(strstr(as_json(context, news.reports), "\"seed\""));
    news.reports = value_new(context->arena, VALUE_LIST);
    use_world(next);
    assert_world_is_sound();
    return accepted;
}

static void look_everywhere(Context *context, const Player *player)
{
    view(context, player, "home");
    view(context, player, "map");
    FOR_EACH_ITEM (City, city, player->cities) view(context, player, "city, city: %d", city->id);
    FOR_EACH_ITEM (Stack, stack, player->stacks) view(context, player, "stack, stack: %d", stack->id);
    FOR_EACH_TROOP (troop, player) view(context, player, "unit, unit: %d", troop->id);
}

TEST(the_books_balance_after_every_command_and_every_turn)
{
    Annals all = {0};
    int accepted = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Arena arena = {0};
        Context own = {&arena, context->diagnostics};
        Dice dice = test_dice(seed);
        start_crowded(&own, seed % 2 ? PLAIN_PACK : "arcane", seed);
        for (int turn = 0; turn < 45; turn++) accepted += play_turn(&own, &dice, 30);
        look_everywhere(&own, ann);
        const char *told = as_json(&own, news.events);
        assert_null(strstr(told, "called off"));
        assert_null(strstr(told, "There is news"));
        all.clashes += world->annals.clashes, all.assaults += world->annals.assaults;
        all.skirmishes += world->annals.skirmishes, all.orders += world->annals.orders,
            all.sacks += world->annals.sacks;
        arena_free(&arena);
    }
    assert_in_range(accepted, 2000, 9000);
    const int64_t counts[] = {all.clashes, all.assaults, all.skirmishes, all.orders, all.sacks};
    for (size_t i = 0; i < COUNT_OF(counts); i++) assert_in_range(counts[i], 1, 9000);
}

/* Famine and ruin, empty purses, blind marches and total sacks, with bots among the players. */
TEST(the_books_balance_under_harsh_settings)
{
    static const char *const HARSH[] = {"land_food: 0, famine: 100, ruin_below: 600", "tax: 0, march: 9",
                                        "city_sight: 1, stack_sight: 1, march: 5, plague: 40",
                                        "disorderly_stack: 1, lair_wakes: 2, sack: 100, wrecking: 100"};
    for (size_t i = 0; i < COUNT_OF(HARSH); i++) {
        Arena arena = {0};
        Context own = {&arena, context->diagnostics};
        Dice dice = test_dice(i);
        start_world(&own, "arcane", arena_format(&arena, "players: 6, size: 30, protection: 2, %s", HARSH[i]), i);
        for (int k = 0; k < 5; k++) order(&own, NULL, "join, player: p%d%s", k, k > 1 ? ", bot: any" : "");
        for (int turn = 0; turn < 30; turn++) play_turn(&own, &dice, 15);
        look_everywhere(&own, ann);
        arena_free(&arena);
    }
}

static const char *saved(Context *context)
{
    Value *save = value_new(context->arena, VALUE_MAP);
    realm_save(context, save, world);
    return as_json(context, save);
}

static uint64_t hash_after_play(Context *context, const char *rules, int save_every)
{
    Dice dice = test_dice(99);
    start_crowded(context, rules, 99);
    for (int turn = 1; turn <= 30; turn++) {
        for (int i = 0; i < 10; i++) try_whim(context, &dice);
        if (turn % save_every == 0) {
            uint64_t hash = world_hash(context);
            use_world(realm_load(context, parse_json(context, saved(context))));
            assert_true(world_hash(context) == hash);
        }
        play_turn(context, &dice, 10);
    }
    return world_hash(context);
}

TEST(saving_and_loading_midway_gives_the_hash_of_an_unbroken_run)
{
    assert_true(hash_after_play(context, "arcane", 7) == hash_after_play(context, "arcane", INT32_MAX));
    assert_true(hash_after_play(context, PLAIN_PACK, 1) == hash_after_play(context, PLAIN_PACK, INT32_MAX));
}

static void assert_save_refused(Context *context, const char *save, const char *from, const char *to, const char *error)
{
    const char *at = strstr(save, from);
    assert_non_null(at);
    const char *changed = arena_format(context->arena, "%.*s%s%s", (int)(at - save), save, to, at + strlen(from));
    assert_null(realm_load(context, parse_json(context, changed)));
    assert_refused(context, 0, error);
}

TEST(a_damaged_or_newer_save_is_refused)
{
    start_plain(context, "");
    const char *save = saved(context);
    assert_save_refused(context, save, "\"fray_realm\":1", "\"fray_realm\":2", "use a newer Fray");
    assert_save_refused(context, save, "\"fray_realm\"", "\"fray_save\"", "not a saved world");
    assert_save_refused(context, save, "\"state\":\"", "\"state\":\"A", "damaged");
    assert_save_refused(context, save, "\"hp\":10", "\"hp\":11", "damaged");
    assert_save_refused(context, save, "\"ann\"", "\"anne\"", "damaged");
    assert_save_refused(context, save, "\"state\"", "\"other\"", "needs \"state\"");
}

/* The hash catches damage. This is about what lies behind it: bytes that no writer gave. */
TEST(any_bytes_are_refused_or_read_as_a_world_that_can_be_played)
{
    Dice dice = test_dice(5);
    start_crowded(context, PLAIN_PACK, 5);
    for (int turn = 0; turn < 12; turn++) play_turn(context, &dice, 30);
    Codec writer = {0};
    code_world(&writer, world);
    int read = 0;
    for (size_t at = 0; at < writer.at; at++) {
        Arena arena = {0};
        Context own = {&arena, context->diagnostics};
        uint8_t original = writer.bytes[at];
        writer.bytes[at] ^= (uint8_t)(1 << roll_between(&dice, 0, 7));
        world->charter->holders++;
        Realm *copy = realm_create(&own, world->charter);
        Codec reader = {writer.bytes, writer.at, 0, &copy->arena};
        code_world(&reader, copy);
        if (!reader.failed && reader.at == reader.size) copy->war = war_clone(&own, world->war);
        copy = realm_if_whole(&own, copy);
        if (copy) realm_free(realm_turn(&(News){&own}, copy, &(Watcher){0}));
        read += copy != NULL;
        realm_free(copy);
        writer.bytes[at] = original;
        diagnostics_clear(context->diagnostics);
        arena_free(&arena);
    }
    assert_in_range(read, 100, writer.at - 100);
    codec_free(&writer);
}

TEST(a_cancelled_turn_gives_no_world)
{
    start_plain(context, "");
    atomic_bool cancelled = true;
    assert_null(realm_turn(&news, world, &(Watcher){&cancelled}));
    assert_int_equal(context_status(context), FRAY_CANCELLED);
    diagnostics_clear(context->diagnostics);
}

static FrayStatus run_calls(const void *input)
{
    FrayEngine *engine = fray_open();
    FrayStatus status = FRAY_OK;
    for (const char *const *request = input; *request && status == FRAY_OK; request++) {
        fray_call(engine, *request);
        status = fray_last_status(engine);
    }
    fray_close(engine);
    return status;
}

TEST(running_out_of_memory_is_safe)
{
    static const char *const CALLS[] = {
        "{\"call\":\"realm_start\",\"rules\":{\"damage_types\":{\"cut\":\"physical\"},\"terrain\":{\"grass\":{}},"
        "\"units\":{"
        "\"man\":{\"hp\":9,\"attack\":4},\"rat\":{\"hp\":1,\"tags\":[\"wild\"]}},\"realm\":{\"players\":1,\"wild_"
        "lairs\":0,"
        "\"start_units\":{\"man\":3},\"biomes\":{\"grass\":{}},\"lairs\":{\"nest\":{\"creature\":\"rat\"}}}}}",
        "{\"call\":\"realm_command\",\"realm\":1,\"command\":{\"command\":\"join\",\"player\":\"a\"}}",
        "{\"call\":\"realm_command\",\"realm\":1,\"player\":\"a\",\"command\":{\"command\":\"delve\",\"stack\":3,"
        "\"lair\":1}}",
        "{\"call\":\"realm_turn\",\"realm\":1}",
        "{\"call\":\"realm_save\",\"realm\":1}",
        NULL};
    assert_int_equal(run_calls(CALLS), FRAY_OK);
    assert_survives_every_failed_allocation(run_calls, CALLS);
}
