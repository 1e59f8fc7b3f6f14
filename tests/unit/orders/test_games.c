/* Stepping a board through the calls, as a game's own client does. */
#include "boards.h"

#include "io/json.h"

#include <fray/fray.h>
#include <string.h>

#define SEED "987654321987"

typedef struct Client {
    Context *context;
    FrayEngine *engine;
} Client;

/* `keys` is the inside of the request, in which ' stands for ". */
static const char *ask_text(Client client, const char *call, const char *keys)
{
    char *request = (char *)arena_format(client.context->arena, "{'call':'%s',%s}", call, keys);
    for (char *quote = request; (quote = strchr(quote, '\''));) *quote = '"';
    const char *reply = arena_format(client.context->arena, "%s", fray_call(client.engine, request));
    if (strstr(reply, "{\"error\"") == reply) fail_msg("%s\ngave %s", request, reply);
    return reply;
}

static const char *tell(Client client, const char *call, int game, const char *keys)
{
    return ask_text(client, call, arena_format(client.context->arena, "'game':%d%s%s", game, *keys ? "," : "", keys));
}

static const Value *part(Client client, const char *reply, const char *key)
{
    return value_get(parse_json(client.context, reply), key);
}

static const char *part_text(Client client, const char *reply, const char *key)
{
    return json_write(client.context->arena, part(client, reply, key));
}

static int start(Client client, const char *scenario, const char *players)
{
    const char *keys = arena_format(client.context->arena, "'seed':'" SEED "','effort':0,'players':[%s],'scenario':%s",
                                    players, scenario);
    return (int)part(client, ask_text(client, "game_start", keys), "game")->whole;
}

static bool is_over(Client client, int game)
{
    return part(client, tell(client, "game_view", game, ""), "over")->flag;
}

/* Something that is done between turns. It returns the game that is to go on. */
typedef int Pastime(Client client, int game);

static int do_nothing(Client client, int game)
{
    (void)client;
    return game;
}

static int save_and_load(Client client, int game)
{
    const char *save = part_text(client, tell(client, "game_save", game, ""), "save");
    tell(client, "game_close", game, "");
    Arena *arena = client.context->arena;
    const char *reply = fray_call(client.engine, arena_format(arena, "{\"call\":\"game_load\",\"save\":%s}", save));
    assert_null(part(client, reply, "error"));
    return (int)part(client, reply, "game")->whole;
}

static int go_on_with_a_clone(Client client, int game)
{
    int clone = (int)part(client, tell(client, "game_clone", game, ""), "game")->whole;
    tell(client, "game_advance", game, "'stand_in':true");
    tell(client, "game_close", game, "");
    return clone;
}

static bool red_is_pending(Client client, int game)
{
    return part(client, tell(client, "game_view", game, ""), "pending")->count > 0;
}

static int forecast_and_take_hints(Client client, int game)
{
    if (!red_is_pending(client, game)) return game;
    tell(client, "game_odds", game, "'seat':'red','orders':[],'enemies':'act','trials':1000");
    tell(client, "game_suggest", game, "'seat':'red','bot':'smart','effort':50");
    return game;
}

static const char *hash_after(Client client, const char *scenario, Pastime *pastime)
{
    int game = start(client, scenario, "'red'");
    while (!is_over(client, game)) {
        game = pastime(client, game);
        tell(client, "game_advance", game, "'stand_in':true");
    }
    return part(client, tell(client, "game_result", game, ""), "hash")->text;
}

TEST(saving_cloning_or_forecasting_at_every_step_gives_the_hash_of_an_unbroken_battle)
{
    Pastime *const pastimes[] = {do_nothing, save_and_load, go_on_with_a_clone, forecast_and_take_hints};
    Client client = {context, fray_open()};
    Dice dice = test_dice(1);
    for (int i = 0; i < 12; i++) {
        const char *scenario = random_board(context, &dice, 2 + i % 3, 0);
        const char *battle =
            ask_text(client, "battle", arena_format(context->arena, "'seed':" SEED ",'scenario':%s", scenario));
        for (size_t pastime = 0; pastime < COUNT_OF(pastimes); pastime++)
            if (strcmp(hash_after(client, scenario, pastimes[pastime]), part(client, battle, "hash")->text) != 0)
                fail_msg("pastime %zu changes the hash of %s", pastime, scenario);
    }
    fray_close(client.engine);
}

TEST(every_option_is_legal)
{
    Client client = {context, fray_open()};
    Dice dice = test_dice(2);
    for (int i = 0; i < 15; i++) {
        int game = start(client, random_board(context, &dice, 3, 0), "'red'");
        const Value *options = part(client, tell(client, "game_options", game, "'seat':'red'"), "options");
        assert_true(options->count > 0);
        FOR_EACH_VALUE (option, options) {
            const char *keys =
                arena_format(context->arena, "'seat':'red','orders':[%s]", json_write(context->arena, option));
            assert_true(part(client, tell(client, "game_check", game, keys), "legal")->flag);
        }
    }
    fray_close(client.engine);
}

static const char DUEL[] = "{'mode':'orders','rules':'trench','board':{'size':[9,3]},'sides':{"
                           "'red':{'units':[{'id':'r','type':'rifleman','figures':3,'at':[0,1]}]},"
                           "'blue':{'units':[{'id':'b','type':'gunner','figures':2,'at':[5,1]}]}}}";

/* All that red can learn of a game. */
static const char *reds_knowledge(Client client, int game)
{
    return arena_format(
        client.context->arena, "%s%s%s", tell(client, "game_view", game, "'seat':'red','since':0"),
        tell(client, "game_suggest", game, "'seat':'red','bot':'smart','effort':500"),
        tell(client, "game_odds", game,
             "'seat':'red','trials':200,'enemies':'act','orders':[{'unit':'r','order':'move','to':[3,1]}]"));
}

TEST(neither_a_view_nor_a_forecast_nor_a_bot_learns_the_enemys_orders_or_the_seed)
{
    /* Both moves get equally far in the first turn, and only one is then carried over. */
    const char *const plans[][2] = {{"[[4,1],[3,1]]", "{'unit':'b','order':'lockdown','target':[2,1]}"},
                                    {"[[4,1],[3,1],[2,1],[1,1]]", ""}};
    const char *known[2] = {0};
    for (int i = 0; i < 2; i++) {
        Client client = {context, fray_open()};
        int game = start(client, DUEL, "'red','blue'");
        tell(client, "game_submit", game, "'seat':'red','orders':[]");
        tell(client, "game_submit", game,
             arena_format(context->arena, "'seat':'blue','orders':[{'unit':'b','order':'move','path':%s}]",
                          plans[i][0]));
        tell(client, "game_advance", game, "");
        tell(client, "game_submit", game, arena_format(context->arena, "'seat':'blue','orders':[%s]", plans[i][1]));
        known[i] = reds_knowledge(client, game);
        fray_close(client.engine);
    }
    assert_string_equal(known[0], known[1]);
    assert_null(strstr(known[0], SEED));
}

TEST(a_save_keeps_what_was_submitted_and_an_illegal_order_ends_nothing)
{
    Client client = {context, fray_open()};
    int game = start(client, DUEL, "'red'");
    const char *verdicts = tell(client, "game_submit", game, "'seat':'red','orders':[{'unit':'r','order':'bomb'}]");
    assert_non_null(strstr(verdicts, "\"reason\":\"unable\""));
    const char *turn = tell(client, "game_advance", save_and_load(client, game), "");
    assert_non_null(strstr(part_text(client, turn, "events"), "\"reason\":\"unable\""));
    assert_false(part(client, turn, "over")->flag);
    fray_close(client.engine);
}
