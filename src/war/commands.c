/* The table of commands, and how one is found and let through. */
#include "war/commands.h"

#include "io/fold.h"

#include <string.h>

const WarCommand *const WAR_COMMANDS[] = {
    &WAR_ENROL,   &WAR_FOUND, &WAR_EDIT_GUILD, &WAR_APPLY,   &WAR_DECLINE,   &WAR_INVITE,  &WAR_ADMIT,    &WAR_REJECT,
    &WAR_LEAVE,   &WAR_EXPEL, &WAR_SET_RANK,   &WAR_DEPOSIT, &WAR_PAY,       &WAR_SIGN_UP, &WAR_WITHDRAW, &WAR_ARENA,
    &WAR_ADVANCE, &WAR_BEGIN, &WAR_REPORT,     &WAR_CORRECT, &WAR_SET_OWNER, &WAR_REWARD,  NULL};

/* clang-format off */
#define COMMAND_FIELD {"command", FIELD_NAME, "The name of the command.", .required = true}
/* clang-format on */
const Field COMMAND_FIELDS[] = {COMMAND_FIELD, {0}};
const Field OFFICER_FIELDS[] = {
    COMMAND_FIELD,
    {"guild", FIELD_NAME, .help = "The guild that the host acts for. The default is the player's."},
    {0}};

static const WarCommand *find_command(Context *context, const Value *command)
{
    const Value *name = value_get(command, "command");
    if (!name) {
        report(context, command, "a command is an object that names itself, as in {\"command\": \"leave\"}");
        return NULL;
    }
    for (int i = 0; name->kind == VALUE_TEXT && WAR_COMMANDS[i]; i++)
        if (strcmp(name->text, WAR_COMMANDS[i]->name) == 0) return WAR_COMMANDS[i];
    Names known = {0};
    for (int i = 0; WAR_COMMANDS[i]; i++)
        names_add(&known, context->arena, WAR_COMMANDS[i]->name, WAR_COMMANDS[i]->name);
    int number = read_known(context, name, &known, "command");
    return number == NONE || context->arena->failed ? NULL : WAR_COMMANDS[number];
}

static void check_giver(Act *act, const WarCommand *command, const char *player)
{
    Context *context = act->context;
    act->player = war_find_player(context, act->war, player);
    if (!(command->givers & (player ? BY_PLAYER : BY_HOST)))
        refuse(context, act_at(act, "command"), player ? "host_only" : "player_only", "only %s can give \"%s\"",
               player ? "the host" : "a player", command->name);
    else if (player && !act->player)
        refuse(context, NULL, "known_player", "unknown player %s; the host must enrol them first",
               quoted(context, player));
}

/* Events that could not be written are lost for good, and gold with them. */
static bool conclude(const Act *act)
{
    if (context_status(act->context) == FRAY_OUT_OF_MEMORY || (act->events && act->events->arena->failed))
        act->war->arena.failed = true;
    return war_is_sound(act->context, act->war) && act_ok(act);
}

bool war_command(Context *context, War *war, Actor actor, const Value *command, Value *events)
{
    Act act = {context, war, .purse = actor.purse, .events = events, .reports = context->diagnostics->reports};
    const WarCommand *found = war_is_sound(context, war) ? find_command(context, command) : NULL;
    if (!found) return false;
    act.record = record_open(context, command, &found->shape);
    check_giver(&act, found, actor.player);
    if (!act_ok(&act)) return false;
    found->carry_out(&act);
    return conclude(&act);
}

bool war_enrol(Context *context, War *war, const char *player)
{
    Value *command = value_new(context->arena, VALUE_MAP);
    put_text(command, "command", WAR_ENROL.name);
    put_text(command, "players", player);
    return war_command(context, war, THE_HOST, command, NULL);
}

bool war_advance(Context *context, War *war, Moment now, Value *events)
{
    Act act = {context, war, .events = events, .reports = context->diagnostics->reports};
    war_tidy(context, war);
    if (!war_is_sound(context, war) || !act_ok(&act)) return false;
    clock_advance(&act, now);
    return conclude(&act);
}
