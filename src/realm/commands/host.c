/* The host's commands. */
#include "base/hash.h"
#include "io/fold.h"
#include "realm/bots/bots.h"
#include "realm/cities/city.h"
#include "realm/commands/decree.h"
#include "realm/guilds/fights.h"
#include "realm/land/sight.h"
#include "realm/world/realm.h"
#include "war/war.h"

/* "any" follows the last temperament, and deals them in turn. */
static int temperament_for(int bot, int number)
{
    return bot == temperament_count() ? STEWARD + 1 + number % DEALT_TEMPERAMENTS : bot;
}

static bool is_taken(const Decree *decree, const char *name)
{
    return index_find(&decree->realm->players_by_name, fold_name(decree->context->arena, name)) != NULL;
}

/* A bot that is given no name makes one up. */
static const char *name_for(const Decree *decree)
{
    enum { TRIES = 8 };
    const Command *command = decree->command;
    if (command->name || command->bot == NONE) return command->name ? command->name : command->player;
    const char *name = NULL;
    for (int i = 0; i < TRIES && (!name || is_taken(decree, name)); i++)
        name = made_up_name(decree->context->arena, hash_text(HASH_START + (uint64_t)i, command->player), false);
    return is_taken(decree, name) ? arena_format(decree->context->arena, "%s %s", name, command->player) : name;
}

static void seat(Decree *decree, const char *name, Space start)
{
    Realm *realm = decree->realm;
    const Command *command = decree->command;
    Numbers races = realm->rules->races;
    int number = realm->players.count;
    int64_t *items = ARENA_NEW(&realm->arena, int64_t, realm->pack->item_names.count);
    Player *player = items ? list_add(&realm->players, &realm->arena, ARENA_NEW(&realm->arena, Player, 1)) : NULL;
    if (!player) return;
    *player = (Player){number,
                       realm_keep_text(realm, command->player),
                       realm_keep_text(realm, name),
                       command->race,
                       command->bot == NONE,
                       temperament_for(command->bot, number),
                       .items = items,
                       .goal = NONE};
    if (player->race == NONE && races.count)
        player->race = races.items[(hash_number(HASH_START, start) >> 32) % (uint64_t)races.count];
    realm_index_player(realm, player);
    realm->arena.failed |= !war_enrol(decree->context, realm->war, player->id);
    player_start(realm, player, start);
    if (!realm->arena.failed) player_look_around(realm, player);
    tell(realm, NULL, TIDING_SEATED, (Facts){player}, "%s has come into the world.", player->name);
}

static bool join(Decree *decree)
{
    const Command *command = decree->command;
    if (realm_player(decree->context->arena, decree->realm, command->player))
        return deny(decree, "new_player", "%s has joined already", quoted(decree->context, command->player));
    const char *name = name_for(decree);
    Space start = free_start(decree->realm);
    if (is_taken(decree, name))
        return deny(decree, "unique_name", "another player is named %s", quoted(decree->context, name));
    if (!start) return deny(decree, "free_start", "the map has no free start");
    if (!check_race(decree)) return false;
    if (decree_stands(decree)) seat(decree, name, start);
    return true;
}

static bool control(Decree *decree)
{
    Player *player = decree->command->ally;
    if (!player)
        return deny(decree, "known_player", "unknown player %s", quoted(decree->context, decree->command->player));
    if (!decree_stands(decree)) return true;
    player->bot = temperament_for(decree->command->bot, player->number);
    player->is_human |= player->bot == NONE;
    return true;
}

static bool begin(Decree *decree)
{
    OpenFight fight = fight_read(decree->context, decree->realm, decree->command->fight);
    return context_ok(decree->context) && fight_begin(decree->context, decree->realm, fight, decree->only_check);
}

static bool finish(Decree *decree)
{
    OpenFight fight = fight_read(decree->context, decree->realm, decree->command->fight);
    return context_ok(decree->context) &&
           fight_finish(decree->context, decree->realm, fight, decree->command->result, decree->only_check);
}

#define FIGHT_KEY NAME_KEY("fight", "The id of an open fight.")

const CommandKind COMMAND_JOIN = {
    COMMAND_OF("join", "Seats a player at a free start.", NAME_KEY("player", "Their id."),
               {"name", FIELD_NAME, .help = "Their name, which no other player may have. The default is their id."},
               {"race", FIELD_NAME, .help = "Their race. The default is any that can be played."},
               {"bot", FIELD_NAME, .help = "For a bot, its temperament or \"any\"."}),
    join, .is_hosts = true};
const CommandKind COMMAND_CONTROL = {
    COMMAND_OF("control", "Hands a player to a bot, or takes them back.", NAME_KEY("player", "Their id."),
               {"bot", FIELD_NAME, .help = "A temperament. With none, the player gives their own commands."}),
    control, .is_hosts = true};
const CommandKind COMMAND_BEGIN = {COMMAND_OF("begin", "Marks a fight as being played.", FIGHT_KEY), begin,
                                   .is_hosts = true};
const CommandKind COMMAND_FINISH = {
    COMMAND_OF("finish", "Applies the result of a fight, once.", FIGHT_KEY,
               {"result", FIELD_ANY, "What game_result gave. With its events, a lair's report has them too.",
                .required = true}),
    finish, .is_hosts = true};
