/* Random commands, most of them nearly right, and what must hold after every one. */
#include "fixture.h"

#include "io/json.h"

#include <string.h>

enum { PLAYERS = 20, GUILDS = 7, TERRITORIES = 4, PURSE = 60 };

static const char WORLD[] =
    SMALL_PACK "wars: {team_size: 2, member_cap: 4, arena_limit: 2, tax: 7.5}\n"
               "territories: [{id: t0, peace: {gold: 5}}, {id: t1}, {id: t2, rank: 2}, {id: t3, rank: 3}]";

static War *new_world(Context *context)
{
    War *war = war_of(context, WORLD);
    for (int i = 0; i < PLAYERS; i++) war_enrol(context, war, arena_format(context->arena, "p%d", i));
    return war;
}

typedef struct Order {
    Actor actor;
    Value *command;
} Order;

static const char *any(Arena *arena, Dice *dice, char letter, int count)
{
    return arena_format(arena, "%c%d", letter, roll_between(dice, 0, count - 1));
}

static const char *a_colleague(Context *context, Dice *dice, const War *war, const char *player)
{
    const WarPlayer *self = war_find_player(context, war, player);
    const List *among = self && self->guild ? &self->guild->members : NULL;
    if (among && self->guild->applicants.count && roll_between(dice, 0, 1)) among = &self->guild->applicants;
    if (!among || !roll_between(dice, 0, 3)) return any(context->arena, dice, 'p', PLAYERS);
    return ((WarPlayer *)among->items[roll_between(dice, 0, among->count - 1)])->id;
}

static int64_t a_match(Context *context, Dice *dice, const War *war)
{
    List due = war_due_matches(context, war);
    if (due.count && roll_between(dice, 0, 2))
        return ((Match *)due.items[roll_between(dice, 0, due.count - 1)])->number;
    return war->match_count - roll_between(dice, -1, 9);
}

static Moment a_moment(Dice *dice, const War *war)
{
    if (roll_between(dice, 0, 5) || war->phase == PHASE_FIGHTING)
        return war->now + roll_between(dice, -MINUTE, 9 * MINUTE);
    return war->starts + (roll_between(dice, 0, 7) ? -roll_between(dice, 0, 15 * MINUTE) : HOUR);
}

static void fill(Context *context, Dice *dice, const War *war, Order order, const Field *field)
{
    Arena *arena = context->arena;
    const char *key = field->name;
    if (strstr("player opponent leader players", key))
        put_text(order.command, key, a_colleague(context, dice, war, order.actor.player));
    else if (strstr("guild name", key))
        put_text(order.command, key, any(arena, dice, 'g', GUILDS));
    else if (strcmp(key, "territory") == 0)
        put_text(order.command, key, any(arena, dice, 't', roll_between(dice, 1, TERRITORIES)));
    else if (strcmp(key, "now") == 0)
        put_whole(order.command, key, a_moment(dice, war));
    else if (strcmp(key, "unit") == 0)
        put_value(order.command, key, parse_json(context, "{\"type\": \"man\", \"meta\": [7]}"));
    else if (field->kind == FIELD_WHOLE)
        put_text(order.command, key, arena_format(arena, "%d", roll_between(dice, -2, 80)));
    else if (field->kind == FIELD_FLAG)
        put_flag(order.command, key, roll_between(dice, 0, 3));
    else if (field->kind == FIELD_CHOICE)
        put_text(order.command, key, field->choices[roll_between(dice, 0, field->choices[3] ? 3 : 2)]);
    else if (field->kind == FIELD_NAME && field->form == FORM_ONE)
        put_text(order.command, key, any(arena, dice, 'x', 300));
}

static Order random_order(Context *context, Dice *dice, const War *war)
{
    static const char *const OFTEN[] = {"sign_up", "sign_up", "sign_up", "apply", "report"};
    int count = 0;
    while (WAR_COMMANDS[count]) count++;
    int pick = roll_between(dice, 0, count + 2 * (int)COUNT_OF(OFTEN) - 1);
    const WarCommand *const *found = WAR_COMMANDS + (pick < count ? pick : 0);
    while (pick >= count && strcmp((*found)->name, OFTEN[(pick - count) / 2]) != 0) found++;

    bool by_host = (*found)->givers == BY_HOST ? roll_between(dice, 0, 19) : !roll_between(dice, 0, 9);
    Order order = {{by_host ? NULL : any(context->arena, dice, 'p', PLAYERS), PURSE},
                   value_new(context->arena, VALUE_MAP)};
    put_text(order.command, "command", (*found)->name);
    FOR_EACH_FIELD (field, &(*found)->shape) {
        if (strcmp(field->name, "match") == 0)
            put_text(order.command, "match", arena_format(context->arena, "%d", (int)a_match(context, dice, war)));
        else if (strcmp(field->name, "command") != 0 && (field->required || !roll_between(dice, 0, 3)))
            fill(context, dice, war, order, field);
    }
    return order;
}

static void count_places(const List *rosters, int places[PLAYERS], int team_size)
{
    FOR_EACH_ITEM (const WarRoster, roster, *rosters) {
        assert_in_range(roster->fighters.count, 1, team_size);
        FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters) {
            if (fighter->gone) continue;
            places[fighter->player->number]++;
            assert_ptr_equal(fighter->player->roster, roster);
            assert_ptr_equal(fighter->player->guild, roster->guild);
        }
    }
}

static void check_structure(const War *war)
{
    int guilds[PLAYERS] = {0}, places[PLAYERS] = {0};
    FOR_EACH_ITEM (const Guild, guild, war->guilds) {
        int leaders = 0;
        FOR_EACH_ITEM (const WarPlayer, member, guild->members) {
            guilds[member->number]++;
            leaders += member->rank == RANK_LEADER;
            assert_ptr_equal(member->guild, guild);
        }
        assert_int_equal(leaders, 1);
        assert_in_range(guild->members.count, 1, war->rules->member_cap);
    }
    FOR_EACH_TERRITORY (territory, war) {
        count_places(&territory->rosters, places, war->rules->team_size);
        if (war->phase == PHASE_FIGHTING) count_places(&territory->bracket.seeds, places, war->rules->team_size);
        assert_true(territory->owner ? list_has(&war->guilds, territory->owner) : !territory->tenure);
    }
    FOR_EACH_ITEM (const WarPlayer, player, war->players) {
        assert_int_equal(guilds[player->number], player->guild != NULL);
        assert_int_equal(places[player->number], player->roster != NULL);
    }
}

/* What a host knows from the events alone. */
typedef struct Witness {
    int64_t rewards, kept, tax, purses;
    int owners[TERRITORIES]; /* each the number in a guild's id, plus 1 */
    int seen[64];            /* by the place of an event's name among the choices */
} Witness;

static void witness_event(Context *context, Witness *witness, const Value *event)
{
    Record record = record_open(context, event, &WAR_EVENT_SHAPE);
    const char *name = record_text(&record, "event"), *guild = record_text(&record, "guild");
    int64_t purse = (int64_t)record_number(&record, "purse");
    witness->seen[record_int(&record, "event")]++;
    witness->purses += purse;
    if (strcmp(name, "rewarded") == 0) {
        witness->rewards += (int64_t)record_number(&record, "gold");
        witness->tax += (int64_t)record_number(&record, "tax");
        witness->kept += purse;
    } else if (record_get(&record, "tenure")) {
        witness->owners[record_text(&record, "territory")[1] - '0'] = guild ? guild[1] - '0' + 1 : 0;
    }
    assert_ok(context);
}

static void check_witness(const Witness *witness, const War *war)
{
    int64_t banks = 0;
    FOR_EACH_ITEM (const Guild, guild, war->guilds) {
        assert_true(guild->bank >= 0);
        banks += guild->bank;
    }
    assert_int_equal(witness->rewards, witness->kept + witness->tax);
    assert_int_equal(witness->rewards, witness->purses + banks);
    assert_int_equal(war_banked(war), banks);
    for (int i = 0; i < TERRITORIES; i++) {
        const Territory *territory = &war->territories[i];
        if (territory->bracket.settled)
            assert_int_equal(witness->owners[i], territory->owner ? territory->owner->id[1] - '0' + 1 : 0);
    }
}

static void assert_same(const Value *a, const Value *b)
{
    assert_true(a->kind == b->kind && a->count == b->count);
    if (a->key) assert_string_equal(a->key, b->key);
    if (a->kind == VALUE_TEXT) assert_string_equal(a->text, b->text);
    if (a->kind == VALUE_FLAG) assert_int_equal(a->flag, b->flag);
    if (a->kind == VALUE_WHOLE) assert_int_equal(a->whole, b->whole);
    if (a->kind == VALUE_REAL) assert_exactly(a->real, b->real);
    for (int i = 0; i < a->count; i++) assert_same(a->items[i], b->items[i]);
}

static const Value *state_of(Context *context, const War *war)
{
    Value *state = value_new(context->arena, VALUE_MAP);
    war_save(context, state, war);
    return state;
}

/* Text takes many times as long as the rest, so only some saves pass through it. */
static War *successor(Context *context, Dice *dice, const War *war)
{
    int way = roll_between(dice, 0, 19);
    if (way < 4) return war_clone(context, war);
    return war_load(context, war->rules,
                    way == 4 ? parse_json(context, save_of(context, war)) : state_of(context, war));
}

/* The twin never hears of a command that was refused. It is saved and loaded, or cloned, at random points; and for one
 * stretch of the run, after every command. */
static void keep_in_step(Context *context, Dice *dice, const War *war, War **twin, Order order, const Value *events)
{
    Value *echo = value_new(context->arena, VALUE_LIST);
    assert_true(war_command(context, *twin, order.actor, order.command, echo));
    assert_same(echo, events);
    if (war->event_count / 500 != 20 && roll_between(dice, 0, 49)) return;
    War *next = successor(context, dice, *twin);
    assert_ok(context);
    war_free(*twin);
    *twin = next;
    Viewer viewer = {order.actor.player, true};
    assert_same(state_of(context, next), state_of(context, war));
    assert_same(view_of(context, next, viewer), view_of(context, war, viewer));
}

TEST(a_hundred_thousand_random_commands_keep_every_promise)
{
    Dice dice = test_dice(8);
    War *war = new_world(context), *twin = war_clone(context, war);
    Witness witness = {0};
    for (int i = 0; i < 100000; i++) {
        Arena scratch = {0};
        Context brief = {&scratch, context->diagnostics};
        Order order = random_order(&brief, &dice, war);
        Value *events = value_new(&scratch, VALUE_LIST);
        if (war_command(&brief, war, order.actor, order.command, events))
            keep_in_step(&brief, &dice, war, &twin, order, events);
        else
            assert_int_equal(events->count, 0);
        diagnostics_clear(context->diagnostics);
        FOR_EACH_VALUE (event, events) witness_event(&brief, &witness, event);
        check_structure(war);
        check_witness(&witness, war);
        arena_free(&scratch);
        if (i % 1000 == 0) war_tidy(context, war);
    }
    const char *const *names = shape_field(&WAR_EVENT_SHAPE, "event")->choices;
    for (int i = 0; names[i]; i++)
        if (witness.seen[i] < 5) fail_msg("the commands gave only %d events named %s", witness.seen[i], names[i]);
    war_free(twin);
}

static void play_on(Context *context, Dice *dice, War *war, int commands)
{
    while (commands--) {
        Order order = random_order(context, dice, war);
        war_command(context, war, order.actor, order.command, NULL);
        diagnostics_clear(context->diagnostics);
    }
}

static Value *any_scalar(Dice *dice, Value *value)
{
    while (value->kind >= VALUE_LIST && value->count) value = value->items[roll_between(dice, 0, value->count - 1)];
    return value;
}

TEST(a_damaged_save_is_refused_or_else_plays_on_soundly)
{
    static const char *const DAMAGE[] = {"null",    "0",        "3",           "true",    "[]",
                                         "\"p1\"",  "\"g1\"",   "\"t0\"",      "\"due\"", "\"done\"",
                                         "\"bye\"", "\"away\"", "\"fighting\""};
    Dice dice = test_dice(2);
    War *war = new_world(context);
    int refused = 0, tries = 400;
    for (int i = 0; i < tries; i++) {
        Arena scratch = {0};
        Context brief = {&scratch, context->diagnostics};
        play_on(&brief, &dice, war, 8);
        Value *save = value_new(&scratch, VALUE_MAP);
        war_save(&brief, save, war);
        Value *victim = any_scalar(&dice, i % 4 ? (Value *)value_get(save, i % 2 ? "territories" : "guilds") : save);
        Value damage = *parse_json(&brief, DAMAGE[roll_between(&dice, 0, COUNT_OF(DAMAGE) - 1)]);
        damage.key = damage.name = victim->key;
        *victim = damage;

        War *loaded = war_load(&brief, war->rules, parse_json(&brief, json_write(&scratch, save)));
        assert_int_equal(loaded == NULL, context_status(context) == FRAY_BAD_INPUT);
        diagnostics_clear(context->diagnostics);
        refused += !loaded;
        if (loaded) play_on(&brief, &dice, loaded, 30);
        if (loaded) check_structure(loaded);
        war_free(loaded);
        arena_free(&scratch);
    }
    assert_in_range(refused, tries / 10, tries - tries / 10);
}

TEST(memory_stays_bounded_however_long_a_war_service_runs)
{
    War *war = entrants_of(context, 2, "");
    for (int i = 0; i < 5000; i++) {
        give(context, war, "p1", i % 2 ? "sign_up, territory: docks, unit: man" : "withdraw");
        give(context, war, "p1", "deposit, amount: 1");
        war_tidy(context, war);
    }
    assert_in_range(war->arena.total_size, 1, 256 * 1024);
    assert_int_equal(war_banked(war), 5000);
}
