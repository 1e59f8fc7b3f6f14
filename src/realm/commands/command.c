/* The table of commands, and the checks that all of them pass. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/commands/decree.h"

const CommandKind *const REALM_COMMANDS[] = {
    &COMMAND_JOIN,    &COMMAND_CONTROL,  &COMMAND_BEGIN,   &COMMAND_FINISH,
    &COMMAND_BUILD,   &COMMAND_RECRUIT,  &COMMAND_TAME,    &COMMAND_CANCEL,
    &COMMAND_PROMOTE, &COMMAND_RESEARCH, &COMMAND_MOVE,    &COMMAND_HOLD,
    &COMMAND_RECALL,  &COMMAND_DELVE,    &COMMAND_SETTLE,  &COMMAND_REHOME,
    &COMMAND_REGROUP, &COMMAND_SPLIT,    &COMMAND_MERGE,   &COMMAND_DISBAND,
    &COMMAND_WORK,    &COMMAND_BUY,      &COMMAND_SELL,    &COMMAND_EQUIP,
    &COMMAND_CAST,    &COMMAND_DISPEL,   &COMMAND_TACTIC,  &COMMAND_SAVE_TACTIC,
    &COMMAND_RENAME,  &COMMAND_SEND,     &COMMAND_RESTART, NULL};

const Field NAMING_FIELDS[] = {NAME_KEY("command", "The name of the command."), {0}};

bool deny(Decree *decree, const char *rule, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    decree->ruling.rule = rule;
    decree->ruling.reason = arena_vformat(decree->context->arena, pattern, arguments);
    va_end(arguments);
    return false;
}

bool check_count(Decree *decree, const char *noun, int64_t count, int64_t most)
{
    if (count >= 1 && count <= most) return true;
    if (count < 1) return deny(decree, "at_least_one", "the number of %s must be at least 1", noun);
    return deny(decree, "enough", "that is too many %s: the most is %s", noun,
                number_text(decree->context->arena, (double)most));
}

bool check_gold(Decree *decree, int64_t price)
{
    Arena *arena = decree->context->arena;
    decree->ruling.gold = price;
    return price <= decree->player->gold ||
           deny(decree, "enough_gold", "that takes %s gold, and there is %s", number_text(arena, (double)price),
                number_text(arena, (double)decree->player->gold));
}

bool check_unit_limit(Decree *decree)
{
    int most = realm_int(decree->realm, REALM_MOST_UNITS), units = player_troop_count(decree->player);
    FOR_EACH_ITEM (City, city, decree->player->cities)
        FOR_EACH_ITEM (Project, project, city->projects) units += project->type != NONE;
    return units < most || deny(decree, "unit_limit", "a player has at most %d units; merge some", most);
}

void pay(Decree *decree, Cause cause)
{
    decree->player->gold -= decree->ruling.gold;
    books_enter(&decree->realm->books, BOOK_GOLD, cause, -decree->ruling.gold);
}

/* A stack that is fighting a lair by hand must come out of it as it went in. */
static bool check_is_free(Decree *decree, const Stack *stack)
{
    return !stack || stack->errand != ERRAND_DELVE ||
           deny(decree, "in_a_fight", "%s is fighting at a lair", stack_label(decree->realm, stack));
}

static bool check_own_stack(Decree *decree, const Stack *stack)
{
    if (!stack || stack->owner != decree->player || !stack->troops.count)
        return deny(decree, "own_things", "that is not the player's to command");
    return check_is_free(decree, stack);
}

static bool check_giver(Decree *decree)
{
    const Command *command = decree->command;
    bool is_hosts = command->kind->is_hosts;
    if (is_hosts != !decree->player)
        return deny(decree, is_hosts ? "host_only" : "player_only", "only %s can give \"%s\"",
                    is_hosts ? "the host" : "a player", command->kind->name);
    if (decree->realm->over && command->kind != &COMMAND_CONTROL && command->kind != &COMMAND_FINISH)
        return deny(decree, "world_over", "this world has ended");
    if (decree->player && !decree->player->cities.count && command->kind != &COMMAND_RESTART)
        return deny(decree, "not_ruined", "a ruined player can only start afresh");
    return true;
}

static bool check_things(Decree *decree)
{
    const Command *command = decree->command;
    if (command->city && command->city->owner != decree->player)
        return deny(decree, "own_things", "that is not the player's to command");
    if (command->stack && !check_own_stack(decree, command->stack)) return false;
    if (command->unit && !check_own_stack(decree, command->unit->stack)) return false;
    if (command->target && !check_is_free(decree, command->target->stack)) return false;
    FOR_EACH_ITEM (Troop, troop, command->units)
        if (!check_own_stack(decree, troop->stack)) return false;
    return true;
}

static Ruling judge(Decree decree)
{
    if (check_giver(&decree) && check_things(&decree)) decree.command->kind->carry_out(&decree);
    return decree.ruling;
}

Ruling realm_order(Context *context, Realm *realm, Player *player, const Command *command)
{
    if (realm->arena.failed) return (Ruling){"memory", "there is not enough memory"};
    return judge((Decree){context, realm, player, command});
}

Ruling realm_quote(Context *context, const Realm *realm, const Player *player, const Command *command)
{
    return judge((Decree){context, (Realm *)realm, (Player *)player, command, .only_check = true});
}
