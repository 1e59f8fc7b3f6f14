/* The commands that concern a player as a whole. */
#include "io/fold.h"
#include "realm/cities/city.h"
#include "realm/commands/decree.h"
#include "realm/land/sight.h"

#include <string.h>

static bool research(Decree *decree)
{
    Player *player = decree->player;
    int node = decree->command->node;
    if (player->nodes & node_bit(node)) return deny(decree, "not_yet_known", "that is known already");
    if (!decree_stands(decree)) return true;
    player->goal = node;
    player->feats |= 1U << FEAT_RESEARCH;
    return true;
}

static SavedTactic *find_saved(const Decree *decree)
{
    Arena *arena = decree->context->arena;
    const char *key = fold_name(arena, decree->command->name);
    FOR_EACH_ITEM (SavedTactic, saved, decree->player->tactics)
        if (strcmp(fold_name(arena, saved->name), key) == 0) return saved;
    return NULL;
}

static bool deny_unknown_tactic(Decree *decree)
{
    return deny(decree, "known_tactic", "no tactic is saved as %s", quoted(decree->context, decree->command->name));
}

static bool set_tactic(Decree *decree)
{
    const Command *command = decree->command;
    if (!command->city == !command->stack) return deny(decree, "one_thing", "name a city or a stack, and not both");
    if (command->name && command->tactic)
        return deny(decree, "one_thing", "give a tactic or the name of one, and not both");
    const SavedTactic *saved = command->name ? find_saved(decree) : NULL;
    if (command->name && !saved) return deny_unknown_tactic(decree);
    if (!decree_stands(decree)) return true;
    Tactic tactic = command->tactic ? realm_keep_tactic(decree->realm, *command->tactic) : (Tactic){0};
    *(command->city ? &command->city->tactic : &command->stack->tactic) = saved ? saved->tactic : tactic;
    return true;
}

static bool save_tactic(Decree *decree)
{
    Realm *realm = decree->realm;
    const Command *command = decree->command;
    List *tactics = &decree->player->tactics;
    SavedTactic *saved = find_saved(decree);
    if (!saved && !command->tactic) return deny_unknown_tactic(decree);
    if (!saved && tactics->count >= MOST_SAVED_TACTICS)
        return deny(decree, "tactic_limit", "a player saves at most %d tactics; forget one", MOST_SAVED_TACTICS);
    if (!decree_stands(decree)) return true;
    if (!command->tactic) list_remove(tactics, saved);
    if (!saved) saved = list_add(tactics, &realm->arena, ARENA_NEW(&realm->arena, SavedTactic, 1));
    if (saved && command->tactic)
        *saved = (SavedTactic){realm_keep_text(realm, command->name), realm_keep_tactic(realm, *command->tactic)};
    return true;
}

static bool rename_thing(Decree *decree)
{
    const Command *command = decree->command;
    if (!!command->city + !!command->stack + !!command->unit != 1)
        return deny(decree, "one_thing", "name one city, stack or unit");
    if (!decree_stands(decree)) return true;
    const char *name = realm_keep_text(decree->realm, command->name);
    if (command->city) command->city->name = name;
    if (command->stack) command->stack->name = name;
    if (command->unit) command->unit->name = name;
    return true;
}

static bool check_gift(Decree *decree)
{
    const Command *command = decree->command;
    const Player *player = decree->player, *ally = command->ally;
    if (!ally || ally == player || !are_friends(player, ally) || !ally->cities.count)
        return deny(decree, "ally", "gifts go to another member of the guild, who is not ruined");
    if (!command->gold && !command->food && !command->count)
        return deny(decree, "at_least_one", "there is nothing to send");
    if (command->gold &&
        !(check_count(decree, "coins", command->gold, MOST_AMOUNT) && check_gold(decree, command->gold)))
        return false;
    if (command->food && !command->city) return deny(decree, "one_thing", "name the city that the food comes from");
    if (command->count && command->item == NONE) return deny(decree, "one_thing", "name the item");
    return (!command->food || check_count(decree, "rations", command->food, command->city->food)) &&
           (!command->count || check_count(decree, "items", command->count, player->items[command->item]));
}

static bool send(Decree *decree)
{
    Realm *realm = decree->realm;
    const Command *command = decree->command;
    Player *player = decree->player, *ally = command->ally;
    if (!check_gift(decree) || !decree_stands(decree)) return !decree->ruling.rule;
    Facts facts = {player, .count = command->count, .gold = command->gold, .food = command->food};
    player->gold -= command->gold;
    ally->gold += command->gold;
    if (command->food) {
        City *receiver = nearest_city(realm, ally, command->city->space);
        command->city->food -= command->food;
        receiver->food += command->food;
        facts.city = receiver;
    }
    if (command->count) {
        player->items[command->item] -= command->count;
        ally->items[command->item] += command->count;
        facts.id = realm->pack->items[command->item].entry.name;
    }
    tell(realm, ally, TIDING_GIFT, facts, "%s sent you %.0f gold, %.0f food and %.0f items.", player->name,
         (double)command->gold, (double)command->food, (double)command->count);
    return true;
}

bool check_race(Decree *decree)
{
    int race = decree->command->race;
    return race == NONE || numbers_have(decree->realm->rules->races, race) ||
           deny(decree, "playable_race", "that race cannot be played");
}

/* On a full map, a new player has the start that they give up, unless somebody else stands on it. */
static Space start_afresh_at(const Realm *realm, const Player *player)
{
    Space start = free_start(realm);
    if (start || !player->cities.count) return start;
    start = ((const City *)player->cities.items[0])->space;
    FOR_EACH_STACK_AT (stack, realm, start)
        if (stack->owner != player) return NOWHERE;
    return realm->spots[start]->is_start ? start : NOWHERE;
}

/* A player who is not ruined may do it once, so that nobody mints a starting purse again and again. */
static bool restart(Decree *decree)
{
    Realm *realm = decree->realm;
    Player *player = decree->player;
    if (player->cities.count && (!is_protected(realm, player) || player->has_restarted))
        return deny(decree, "ruined_or_new", "only a ruined player can start afresh, or a new one once");
    FOR_EACH_ITEM (Stack, stack, player->stacks)
        if (stack->errand == ERRAND_DELVE) return deny(decree, "in_a_fight", "a stack is fighting at a lair");
    Space start = start_afresh_at(realm, player);
    if (!start) return deny(decree, "free_start", "the map has no free start");
    if (!check_race(decree) || !decree_stands(decree)) return !decree->ruling.rule;
    player_ruin(realm, player);
    if (decree->command->race != NONE) player->race = decree->command->race;
    player->has_restarted = true;
    player_start(realm, player, start);
    if (!realm->arena.failed) player_look_around(realm, player);
    tell(realm, NULL, TIDING_RESTARTED, (Facts){player}, "%s has started afresh.", player->name);
    return true;
}

#define SOME_CITY_KEY(meaning) ID_KEY("city", meaning, .required = false)
#define SOME_STACK_KEY ID_KEY("stack", "One of the player's stacks.", .required = false)

const CommandKind COMMAND_RESEARCH = {
    COMMAND_OF("research", "Sets the goal. What it requires is studied first.", NAME_KEY("node", "The node.")),
    research};
const CommandKind COMMAND_TACTIC = {
    COMMAND_OF("tactic", "Sets the tactic of a city or a stack.", SOME_CITY_KEY("One of the player's cities."),
               SOME_STACK_KEY,
               TACTIC_FIELD("For each type, weights over the groups. With none, each follows its mission."),
               {"name", FIELD_NAME, .help = "A saved tactic, in its place."}),
    set_tactic};
const CommandKind COMMAND_SAVE_TACTIC = {COMMAND_OF("save_tactic", "Saves a tactic by name.",
                                                    NAME_KEY("name", "Its name."),
                                                    TACTIC_FIELD("The tactic. With none, the name is forgotten.")),
                                         save_tactic};
const CommandKind COMMAND_RENAME = {COMMAND_OF("rename", "Names a city, a stack or a unit.",
                                               SOME_CITY_KEY("One of the player's cities."), SOME_STACK_KEY,
                                               ID_KEY("unit", "One of the player's units.", .required = false),
                                               NAME_KEY("name", "Its name.")),
                                    rename_thing};
const CommandKind COMMAND_SEND = {
    COMMAND_OF("send", "Gives gold, food or items to an ally.", NAME_KEY("ally", "A member of the player's guild."),
               COUNT_KEY("gold", "The gold.", .required = false), COUNT_KEY("food", "The food.", .required = false),
               SOME_CITY_KEY("The city that the food comes from. It goes to the ally's nearest."),
               {"item", FIELD_NAME, .help = "The item."}, COUNT_KEY("count", "Its pieces.", .required = false)),
    send};
const CommandKind COMMAND_RESTART = {COMMAND_OF("restart", "Starts a ruined or still protected player afresh.",
                                                {"race", FIELD_NAME, .help = "Another race."}),
                                     restart};
