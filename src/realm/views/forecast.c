/* The `forecast` view: the scenario of a battle, as far as one player can foresee it. */
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/views/look.h"
#include "realm/world/charter.h"

static const Field FORECAST_KEYS[] = {
    ID_KEY("stack", "The stack that attacks.", .required = false),
    SPACE_FIELD("to", "The tile of its enemy. With none, it storms an unknown city as large as its home.",
                .required = false),
    ID_KEY("with", "More stacks, for an assault.", .form = FORM_LIST),
    ID_KEY("city", "In place of those: a city of the player's that is assaulted.", .required = false),
    {"guess", FIELD_ANY, "The enemy's units that cannot be seen, as a scenario gives them.", .form = FORM_LIST},
    {0}};
static const Shape FORECAST_SHAPE =
    SHAPE_OF("forecast view", HAS(ANY, "scenario", "For odds or tactic, with the whole pack."),
             HAS(FLAG, "guessed", "Some of the enemy is a guess."));

static List read_army(const Look *look, Stack *first)
{
    List army = {0};
    list_add(&army, look->context->arena, first);
    FOR_EACH_VALUE (number, record_list(&look->request, "with")) {
        Stack *stack = player_stack(look->player,
                                    (int)read_number(look->context, number, shape_field(look->request.shape, "with")));
        if (!stack) refuse(look->context, number, "own_things", "the player has no such stack");
        if (!list_has(&army, stack)) list_add(&army, look->context->arena, stack);
    }
    return army;
}

static void write_attack(const Look *look, Value *scenario, const Command *things, Witness *witness)
{
    const Realm *realm = look->realm;
    Ending ending = things->to ? ending_at(look, things->to) : ENDS_IN_ASSAULT;
    if (ending == ENDS_IN_CLASH) {
        clash_write(scenario, realm, things->stack, things->to, witness);
    } else if (ending == ENDS_IN_ASSAULT) {
        assault_write(scenario, realm, read_army(look, things->stack), things->to ? city_at(realm, things->to) : NULL,
                      witness);
    } else if (ending == ENDS_IN_LAIR) {
        Lair supposed = *lair_at(realm, things->to);
        witness->has_guessed = !player_sees(realm, look->player, things->to);
        if (witness->has_guessed) supposed.figures = realm->rules->lairs[supposed.kind].figures;
        lair_write(scenario, realm, things->stack, &supposed);
    } else {
        refuse(look->context, record_get(&look->request, "to"), "an_enemy", "the player knows of no enemy there");
    }
}

static void write_forecast(const Look *look, Value *reply)
{
    Command things;
    Witness witness = {look->player, record_list(&look->request, "guess")};
    if (!look_read(look, &things)) return;
    Value *scenario = put_map(reply, "scenario");
    if (!things.city == !things.stack)
        report(look->context, look->request.map, "a forecast needs a \"stack\" or a \"city\", and not both");
    else if (things.city)
        assault_write(scenario, look->realm, (List){0}, things.city, &witness);
    else if (!stack_fights(things.stack))
        refuse(look->context, record_get(&look->request, "stack"), "can_fight", "that stack has nobody who fights");
    else
        write_attack(look, scenario, &things, &witness);
    charter_put_rules(scenario, look->realm->charter);
    put_flag(reply, "guessed", witness.has_guessed);
}

const View VIEW_FORECAST = {"forecast",      "A battle as far as the player can foresee it.",
                            FOR_A_PLAYER,    FORECAST_KEYS,
                            &FORECAST_SHAPE, write_forecast};
