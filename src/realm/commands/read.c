/* Commands from JSON. A key means the same in every command that has it. */
#include "io/fold.h"
#include "realm/bots/bots.h"
#include "realm/commands/decree.h"
#include "realm/guilds/guilds.h"
#include "realm/land/sight.h"
#include "realm/world/realm.h"
#include "war/war.h"

#include <string.h>

/* A unit that the player does not see is refused in the same words as one that does not exist. */
static Troop *find_target(const Realm *realm, const Player *player, const Troop *caster, int id)
{
    Troop *own = player_troop(player, id);
    if (own || !caster) return own;
    Window near = window_around(realm->land->grid, caster->stack->space, 1);
    FOR_EACH_SPACE_IN (space, realm->land->grid, near)
        FOR_EACH_STACK_AT (stack, realm, space)
            FOR_EACH_ITEM (Troop, troop, stack->troops)
                if (troop->id == id && player_sees_stack(realm, player, stack)) return troop;
    return NULL;
}

static void *or_refuse(const Record *record, const Value *number, const char *noun, void *found)
{
    if (number && !found && context_ok(record->context))
        refuse(record->context, number, "own_things", "the player has no %s %s", noun, number->text);
    return found;
}

static void read_things(const Record *record, const Realm *realm, const Player *player, Command *command)
{
    Context *context = record->context;
    City *city = realm_city(realm, record_int(record, "city"));
    const char *target = record_get(record, "into") ? "into" : "target";
    command->city = or_refuse(record, record_get(record, "city"), "city", city && city->owner == player ? city : NULL);
    command->stack =
        or_refuse(record, record_get(record, "stack"), "stack", player_stack(player, record_int(record, "stack")));
    command->unit =
        or_refuse(record, record_get(record, "unit"), "unit", player_troop(player, record_int(record, "unit")));
    command->target = or_refuse(record, record_get(record, target), "unit within reach numbered",
                                find_target(realm, player, command->unit, record_int(record, target)));
    FOR_EACH_VALUE (number, record_list(record, "units")) {
        Troop *troop = player_troop(player, (int)read_number(context, number, shape_field(record->shape, "units")));
        if (or_refuse(record, number, "unit", troop) && !list_has(&command->units, troop))
            list_add(&command->units, context->arena, troop);
    }
}

static int read_bot(const Record *record)
{
    const Value *value = record_get(record, "bot");
    if (!value) return NONE;
    Names known = {0};
    for (int i = 0; TEMPERAMENTS[i]; i++) names_add(&known, record->context->arena, TEMPERAMENTS[i], TEMPERAMENTS[i]);
    names_add(&known, record->context->arena, "any", "any");
    return read_known(record->context, value, &known, "temperament");
}

static void read_names(const Record *record, const Realm *realm, Command *command)
{
    const Pack *pack = realm->pack;
    command->district = record_known(record, "district", &realm->rules->district_names, "district");
    command->node = record_known(record, "node", &realm->rules->node_names, "node");
    command->type = record_known(record, "type", &pack->type_names, "unit type");
    command->spell = record_known(record, "spell", &pack->spell_names, "spell");
    command->item = record_known(record, "item", &pack->item_names, "item");
    command->race = record_known(record, "race", &pack->race_names, "race");
    command->bot = read_bot(record);
    command->slot = (Slot)record_int(record, "slot");
    command->job = (Job)record_int(record, "job");
    command->name = record_name(record, "name");
}

Command command_read(const Record *record, const Realm *realm, const Player *player)
{
    Context *context = record->context;
    Command command = {.fight = record_get(record, "fight"), .result = record_map(record, "result")};
    read_names(record, realm, &command);
    command.player = record_name(record, record_get(record, "ally") ? "ally" : "player");
    command.ally = realm_player(context->arena, realm, command.player);
    command.project = record_int(record, "project");
    command.figures = (int64_t)record_number(record, "figures");
    command.count = (int64_t)record_number(record, "count");
    command.gold = (int64_t)record_number(record, "gold");
    command.food = (int64_t)record_number(record, "food");
    command.to = read_space(context, record_get(record, "to"), realm->land->grid);

    int lair = record_int(record, "lair");
    if (lair > realm->lair_count)
        refuse(context, record_get(record, "lair"), "known_lair", "there is no lair %d", lair);
    if (lair && lair <= realm->lair_count) command.lair = &realm->lairs[lair - 1];
    Tactic *tactic = record_get(record, "tactic") ? ARENA_NEW(context->arena, Tactic, 1) : NULL;
    if (tactic) *tactic = tactic_read(context, realm->pack, record_get(record, "tactic"));
    command.tactic = tactic;
    if (player) read_things(record, realm, player, &command);
    return command;
}

bool is_worlds_to_give(const char *war_command)
{
    return strcmp(war_command, "enrol") == 0 || strcmp(war_command, "begin") == 0;
}

/* Returns NULL for a command of the wars', and for one that is unknown. */
static const CommandKind *read_kind(Context *context, const Value *command)
{
    const Value *name = value_get(command, "command");
    if (!name)
        report(context, command,
               "a command is an object that names itself, as in {\"command\": \"hold\", \"stack\": 7}");
    for (int i = 0; value_is(name, VALUE_TEXT) && REALM_COMMANDS[i]; i++)
        if (strcmp(name->text, REALM_COMMANDS[i]->name) == 0) return REALM_COMMANDS[i];
    Names known = {0};
    for (int i = 0; REALM_COMMANDS[i]; i++)
        names_add(&known, context->arena, REALM_COMMANDS[i]->name, REALM_COMMANDS[i]->name);
    int own = known.count;
    for (int i = 0; WAR_COMMANDS[i]; i++)
        if (!is_worlds_to_give(WAR_COMMANDS[i]->name))
            names_add(&known, context->arena, WAR_COMMANDS[i]->name, WAR_COMMANDS[i]->name);
    int number = read_known(context, name, &known, "command");
    return number == NONE || number >= own || !context_ok(context) ? NULL : REALM_COMMANDS[number];
}

static void pass_to_wars(Context *context, Realm *realm, Player *player, const Value *command, bool only_check)
{
    if (realm->over)
        refuse(context, command, "world_over", "this world has ended");
    else if (realm->charter->wars->every_turns && value_get(command, "now"))
        refuse(context, value_get(command, "now"), "turns_tell_time",
               "these wars count turns, so only a turn advances them");
    else if (only_check)
        guilds_would_accept(context, realm, player, command);
    else
        guilds_command(context, realm, player, command);
}

static Ruling judge(Context *context, Realm *realm, Player *player, const Value *value, bool only_check)
{
    const CommandKind *kind = realm_is_sound(context, realm) ? read_kind(context, value) : NULL;
    if (!kind) {
        if (context_ok(context)) pass_to_wars(context, realm, player, value, only_check);
        return (Ruling){0};
    }
    Record record = record_open(context, value, &kind->shape);
    Command command = context_ok(context) ? command_read(&record, realm, player) : (Command){0};
    command.kind = kind;
    if (!context_ok(context)) return (Ruling){0};
    return only_check ? realm_quote(context, realm, player, &command) : realm_order(context, realm, player, &command);
}

Ruling realm_command(News *news, Realm *realm, Player *player, const Value *command)
{
    realm->news = news;
    Ruling ruling = judge(news->context, realm, player, command, false);
    realm->news = NULL;
    if (realm_is_sound(news->context, realm) && ruling.rule)
        refuse(news->context, command, ruling.rule, "%s", ruling.reason);
    return ruling;
}

/* What is reported under a rule is a refusal, and so an answer. */
Ruling realm_check(Context *context, const Realm *realm, const Player *player, const Value *command)
{
    Ruling ruling = judge(context, (Realm *)realm, (Player *)player, command, true);
    const FrayDiagnostic *first = context_status(context) == FRAY_BAD_INPUT ? context->diagnostics->items : NULL;
    if (!first || !*first->rule) return ruling;
    size_t suffix = strlen(" (rule: )") + strlen(first->rule), length = strlen(first->message);
    ruling = (Ruling){arena_text(context->arena, first->rule, strlen(first->rule)),
                      arena_text(context->arena, first->message, length > suffix ? length - suffix : length)};
    diagnostics_clear(context->diagnostics);
    return ruling;
}
