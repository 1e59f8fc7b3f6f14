/* The `home` view: a player's realm at a glance. */
#include "realm/armies/stack.h"
#include "realm/armies/upkeep.h"
#include "realm/battles/battles.h"
#include "realm/bots/bots.h"
#include "realm/cities/city.h"
#include "realm/guilds/guilds.h"
#include "realm/views/look.h"

static const char *const FEAT_NAMES[] = {"build",  "recruit", "research", "move",  "lair",
                                         "settle", "assault", "guild",    "match", NULL};

static const Shape MANPOWER_SHAPE =
    SHAPE_OF("manpower", HAS(WHOLE, "people", "Townsfolk, recruits and units."),
             HAS(WHOLE, "manpower", "Those who could be called up."), HAS(WHOLE, "drafted", "Those who have been."),
             HAS(WHOLE, "free", "Those who still can be."),
             HAS(NUMBER, "draft", "The percent by which every city's work is cut."));

static const Shape OWN_CITY_SHAPE = {
    "own city",
    {CITY_MARKER_FIELDS,
     KEYS_OF(HAS(WHOLE, "food", "In its store."), HAS(WHOLE, "surplus", "Its harvest in this turn, less what it eats."),
             MAY(WHOLE, "famine_in", "The turn, from 1 for this one, in which its food runs out."),
             HAS(FLAG, "idle", "Its queue is empty."))}};

static const Shape APPROACH_SHAPE = {
    "approaching stack",
    {STACK_MARKER_FIELDS, KEYS_OF(HAS(WHOLE, "city", "The player's city that it came nearer to."),
                                  HAS(WHOLE, "distance", "The tiles between them."))}};

static const Shape SAVED_TACTIC_SHAPE = SHAPE_OF("saved tactic", HAS(TEXT, "name", "Its name."), HAS_TACTIC);

static const Shape HOME_SHAPE = SHAPE_OF(
    "home view", HAS(NAME, "player", "The player's id."), HAS(TEXT, "name", "Their name."),
    MAY(NAME, "race", "Their race."), MAY(NAME, "guild", "Their guild."),
    MAY(NAME, "bot", "The temperament that plays for them."), HAS(FLAG, "ruined", "They have no city."),
    MAY(WHOLE, "protected_until", "The last turn in which they cannot be attacked, if that has not passed."),
    HAS(WHOLE, "gold", "Their gold."), HAS_AMOUNT("income", "What a turn adds to it."),
    HAS_AMOUNT("research", "Their research in a turn."),
    HAS_ONE("manpower", MANPOWER_SHAPE, "Their people and the draft."), HAS_AMOUNT("score", "Their score."),
    HAS_MAP(NUMBER, "peace", "The percent of each peace bonus from their guild's territories."),
    MAY(WHOLE, "sovereign_returns", "The turn after which their fallen sovereign does."),
    MAY(NAME, "studying", "The node that is being studied."),
    HAS_MANY("cities", OWN_CITY_SHAPE, "Their cities, the capital first."),
    HAS_MANY("stacks", STACK_MARKER_SHAPE, "Their stacks."),
    HAS_MANY("approaching", APPROACH_SHAPE, "Foreign armies that were seen to come nearer."),
    HAS_MANY("tactics", SAVED_TACTIC_SHAPE, "The tactics that they have saved."),
    {"done", FIELD_CHOICE, "What they have done at least once.", FORM_LIST, .required = true, .choices = FEAT_NAMES},
    HAS_ACTION("restart", "Whether they can start afresh."));

static void write_manpower(Value *map, Manpower manpower)
{
    put_whole(map, "people", manpower.people);
    put_whole(map, "manpower", manpower.manpower);
    put_whole(map, "drafted", manpower.drafted);
    put_whole(map, "free", manpower_free(manpower));
    put_percent(map, "draft", manpower.draft);
}

static void write_own_city(const Look *look, Value *map, const City *city, double draft)
{
    Economy economy = economy_of(look->realm, city, draft);
    int64_t stores[FORECAST_TURNS];
    write_city_marker(look, map, city);
    put_whole(map, "food", city->food);
    put_whole(map, "surplus", economy_harvest(&economy, look->realm->turn).total - economy_eaten(&economy).total);
    put_unless_zero(map, "famine_in", economy_forecast(&economy, stores));
    put_flag(map, "idle", !city->projects.count);
}

static void write_approaching(const Look *look, Value *list)
{
    enum { WORRYING_DISTANCE = 12 };
    const Realm *realm = look->realm;
    Survey survey = player_survey(look->context->arena, realm, look->player, true);
    FOR_EACH_ITEM (Stack, stack, survey.stacks) {
        const City *city = nearest_city(realm, look->player, stack->space);
        if (!city || are_friends(look->player, stack->owner) || !stack_fights(stack)) continue;
        int distance = land_distance(realm, stack->space, city->space);
        if (distance > WORRYING_DISTANCE || distance >= land_distance(realm, stack->came_from, city->space)) continue;
        Value *map = put_map(list, NULL);
        write_stack_marker(look, map, stack);
        put_whole(map, "city", city->id);
        put_whole(map, "distance", distance);
    }
}

static void write_standing(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    const Player *player = look->player;
    int studying = player_studying(realm, player);
    Sum income = player_yield(realm, player, YIELD_GOLD);
    sum_add(&income, "wages", "Wages", -player_wages(player));
    put_text(reply, "player", player->id);
    put_text(reply, "name", player->name);
    put_text(reply, "race", player->race == NONE ? NULL : realm->pack->races[player->race].entry.name);
    put_text(reply, "guild", guild_id(player->guild));
    put_text(reply, "bot", player->bot == NONE ? NULL : TEMPERAMENTS[player->bot]);
    put_flag(reply, "ruined", !player->cities.count);
    put_unless_zero(reply, "protected_until", is_protected(realm, player) ? player->protected_until : 0);
    put_whole(reply, "gold", player->gold);
    put_amount(reply, "income", income);
    put_amount(reply, "research", player_yield(realm, player, YIELD_RESEARCH));
    write_manpower(put_map(reply, "manpower"), player_manpower(realm, player));
    put_amount(reply, "score", player_score(realm, player));
    Value *peace = put_map(reply, "peace");
    for (Peace kind = 0; kind < PEACE_COUNT; kind++) put_number(peace, PEACE_FIELDS[kind].name, player->peace[kind]);
    put_unless_zero(reply, "sovereign_returns", player->fallen ? player->returns : 0);
    put_text(reply, "studying", studying == NONE ? NULL : realm->rules->nodes[studying].name);
}

static void write_home(const Look *look, Value *reply)
{
    const Player *player = look->player;
    double draft = player_manpower(look->realm, player).draft;
    write_standing(look, reply);
    Value *cities = put_list(reply, "cities"), *stacks = put_list(reply, "stacks");
    FOR_EACH_ITEM (City, city, player->cities) write_own_city(look, put_map(cities, NULL), city, draft);
    FOR_EACH_ITEM (Stack, stack, player->stacks) write_stack_marker(look, put_map(stacks, NULL), stack);
    write_approaching(look, put_list(reply, "approaching"));
    Value *tactics = put_list(reply, "tactics"), *done = put_list(reply, "done");
    FOR_EACH_ITEM (SavedTactic, saved, player->tactics) {
        Value *map = put_map(tactics, NULL);
        put_text(map, "name", saved->name);
        put_tactic(map, look->realm, saved->tactic);
    }
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        if (player->feats >> feat & 1) put_text(done, NULL, FEAT_NAMES[feat]);
    put_action(look, reply, "restart", (Command){&COMMAND_RESTART, .race = NONE});
}

const View VIEW_HOME = {"home", "A player's realm at a glance.", FOR_A_PLAYER, NULL, &HOME_SHAPE, write_home};
