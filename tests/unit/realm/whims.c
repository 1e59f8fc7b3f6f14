#include "whims.h"

#include "rules/shapes.h"
#include "war/war.h"

#include <string.h>

typedef struct Whim {
    Context *context;
    Dice *dice;
    const Player *player; /* whose things it names: mostly the giver's */
} Whim;

static void *any_of(const Whim *whim, List list)
{
    return list.count ? list.items[roll_between(whim->dice, 0, list.count - 1)] : NULL;
}

static const char *any_name(const Whim *whim, const Names *names)
{
    return names->count ? names->items[roll_between(whim->dice, 0, names->count - 1)].spelling : "nothing";
}

static const char *number(const Whim *whim, int value)
{
    return arena_format(whim->context->arena, "%d", value);
}

static const char *any_unit(const Whim *whim)
{
    const Stack *stack = any_of(whim, whim->player->stacks);
    return number(whim, stack ? ((Troop *)any_of(whim, stack->troops))->id : 1);
}

/* Mostly where something is, so that there are battles. */
static const char *any_tile(const Whim *whim)
{
    const Player *other = any_of(whim, world->players);
    const City *city = any_of(whim, other->cities);
    const Stack *stack = any_of(whim, other->stacks);
    int pick = roll_between(whim->dice, 0, 4), side = world->land->grid.width;
    if (pick == 0 && city) return tile(whim->context, city->space);
    if (pick <= 2 && stack) return tile(whim->context, stack->space);
    if (pick == 3) return tile(whim->context, world->lairs[roll_between(whim->dice, 0, world->lair_count - 1)].space);
    int x = roll_between(whim->dice, -1, side);
    return arena_format(whim->context->arena, "[%d, %d]", x, roll_between(whim->dice, 0, side - 1));
}

static const char *any_thing(const Whim *whim, const char *key)
{
    const City *city = any_of(whim, whim->player->cities);
    const Stack *stack = any_of(whim, whim->player->stacks);
    const Project *project = city ? any_of(whim, city->projects) : NULL;
    if (strcmp(key, "city") == 0) return number(whim, city ? city->id : 1);
    if (strcmp(key, "stack") == 0) return number(whim, stack ? stack->id : 1);
    if (strcmp(key, "project") == 0) return number(whim, project ? project->id : 1);
    if (strcmp(key, "lair") == 0) return number(whim, whim->player->number + 1);
    if (strcmp(key, "to") == 0) return any_tile(whim);
    if (strstr(" unit into target ", arena_format(whim->context->arena, " %s ", key))) return any_unit(whim);
    if (strcmp(key, "units") != 0) return NULL;
    const char *first = any_unit(whim);
    return arena_format(whim->context->arena, "[%s, %s]", first, any_unit(whim));
}

static const char *any_value(const Whim *whim, const Field *field)
{
    const Pack *pack = world->pack;
    const struct {
        const char *key;
        const Names *names;
    } tables[] = {{"district", &world->rules->district_names},
                  {"node", &world->rules->node_names},
                  {"type", &pack->type_names},
                  {"item", &pack->item_names},
                  {"spell", &pack->spell_names},
                  {"race", &pack->race_names},
                  {"territory", &world->charter->wars->place_names}};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (strcmp(field->name, tables[i].key) == 0) return any_name(whim, tables[i].names);
    const char *thing = any_thing(whim, field->name);
    if (thing) return thing;
    if (strstr("ally player opponent", field->name)) return ((Player *)any_of(whim, world->players))->id;
    if (strcmp(field->name, "tactic") == 0)
        return arena_format(whim->context->arena, "{%s: {reserve: 1}}", any_name(whim, &pack->type_names));
    if (field->kind == FIELD_FLAG) return "true";
    if (field->kind == FIELD_WHOLE)
        return number(whim, roll_between(whim->dice, -2, roll_between(whim->dice, 0, 1) ? 4 : 40));
    int choices = 0;
    while (field->choices && field->choices[choices]) choices++;
    if (choices) return field->choices[roll_between(whim->dice, 0, choices - 1)];
    return roll_between(whim->dice, 0, 1) ? "reds" : "blues";
}

static const Shape *any_shape(const Whim *whim)
{
    static const CommandKind *const USUAL[] = {&COMMAND_MOVE, &COMMAND_RECRUIT, &COMMAND_MOVE, &COMMAND_BUILD};
    int own = 0, wars = 0;
    while (REALM_COMMANDS[own]) own++;
    while (WAR_COMMANDS[wars]) wars++;
    int pick = roll_between(whim->dice, 0, own + wars + 15);
    if (pick >= own + wars) return &USUAL[pick % 4]->shape;
    return pick < own ? &REALM_COMMANDS[pick]->shape : &WAR_COMMANDS[pick - own]->shape;
}

const char *whim_of(Context *context, Dice *dice, const Player *player)
{
    Whim whim = {context, dice, player};
    if (roll_between(dice, 0, 19) == 0) whim.player = any_of(&whim, world->players);
    const Shape *shape = any_shape(&whim);
    const char *command = arena_text(context->arena, shape->name, strcspn(shape->name, " "));
    FOR_EACH_FIELD (field, shape)
        if (strcmp(field->name, "command") != 0 && (field->required || roll_between(dice, 0, 2) == 0))
            command = arena_format(context->arena, "%s, %s: %s", command, field->name, any_value(&whim, field));
    return command;
}
