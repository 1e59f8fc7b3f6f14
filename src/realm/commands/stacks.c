/* The commands that send stacks out, and regroup them. None tells a player anything that they cannot see. */
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/cities/city.h"
#include "realm/commands/decree.h"
#include "realm/land/route.h"
#include "realm/land/sight.h"

static bool check_way(Decree *decree, Space to)
{
    const Realm *realm = decree->realm;
    const Stack *stack = decree->command->stack;
    if (to == stack->space) return true;
    if (!land_cost(realm, to)) return deny(decree, "open_ground", "nothing can enter that tile");
    if (land_distance(realm, stack->space, to) > realm_int(realm, REALM_LONGEST_MARCH))
        return deny(decree, "longest_march", "a stack is sent at most %d tiles at a time",
                    realm_int(realm, REALM_LONGEST_MARCH));
    if (stack_moves(realm, stack, false) <= 0) return deny(decree, "can_move", "a unit in that stack cannot move");
    Arena scratch = {0};
    Route route = route_find(&(Router){&scratch}, realm, stack, to);
    const int *turns = route.count ? route_turns(&scratch, realm, stack, route) : NULL;
    if (turns) decree->ruling.turns = turns[route.count - 1];
    context_release(decree->context, &scratch);
    return turns || deny(decree, "a_way_there", "there is no way there over land");
}

static bool check_attack(Decree *decree, const Player *enemy)
{
    if (!stack_fights(decree->command->stack)) return deny(decree, "can_fight", "that stack has nobody who fights");
    if (!enemy || !is_protected(decree->realm, enemy)) return true;
    return deny(decree, "protection", "%s is protected through turn %d", enemy->name, enemy->protected_until);
}

static bool move(Decree *decree)
{
    const Realm *realm = decree->realm;
    Stack *stack = decree->command->stack;
    Space to = decree->command->to;
    const City *city = city_at(realm, to);
    const Lair *lair = lair_at(realm, to);
    bool is_seen = player_sees(realm, decree->player, to);
    const Stack *foe = !city && is_seen ? foe_at(realm, decree->player, to) : NULL;
    bool is_assault =
        city && !are_friends(decree->player, city->owner) && player_knows_city(realm, decree->player, city);
    if (is_assault && !check_attack(decree, city->owner)) return false;
    if (foe && !check_attack(decree, foe->owner)) return false;
    if (!foe && lair && !lair->owner && is_seen && !check_attack(decree, NULL)) return false;
    if (!check_way(decree, to) || !decree_stands(decree)) return !decree->ruling.rule;
    stack_send(stack, ERRAND_MOVE, to);
    stack->quarry = foe ? foe->id : 0;
    decree->player->feats |= 1U << FEAT_MOVE;
    return true;
}

static bool hold(Decree *decree)
{
    if (decree_stands(decree)) stack_send(decree->command->stack, ERRAND_HOLD, NOWHERE);
    return true;
}

static bool recall(Decree *decree)
{
    Stack *stack = decree->command->stack;
    Errand errand = stack->space == stack->home->space ? ERRAND_HOLD : ERRAND_RETURN;
    if (decree_stands(decree)) stack_send(stack, errand, stack->home->space);
    return true;
}

static bool delve(Decree *decree)
{
    Stack *stack = decree->command->stack;
    Lair *lair = decree->command->lair;
    const char *bar = bar_to_delving(decree->realm, stack, lair);
    if (bar) return deny(decree, "can_delve", "%s", bar);
    if (!decree_stands(decree)) return true;
    stack_send(stack, ERRAND_DELVE, lair->space);
    lair->delver = stack;
    return true;
}

static bool settle(Decree *decree)
{
    Realm *realm = decree->realm;
    Stack *stack = decree->command->stack;
    Space to = decree->command->to ? decree->command->to : stack->space;
    decree->ruling.people = stack_settlers(realm, stack);
    if (decree->ruling.people < realm_int(realm, REALM_SETTLERS))
        return deny(decree, "enough_settlers", "a city takes %d settlers, and this stack has %.0f",
                    realm_int(realm, REALM_SETTLERS), (double)decree->ruling.people);
    const char *bar = bar_to_settling(realm, decree->player, to);
    if (bar) return deny(decree, "city_site", "%s", bar);
    if (!check_way(decree, to) || !decree_stands(decree)) return !decree->ruling.rule;
    stack_send(stack, ERRAND_SETTLE, to);
    stack->city_name = realm_keep_text(realm, decree->command->name);
    return true;
}

static bool rehome(Decree *decree)
{
    Stack *stack = decree->command->stack;
    City *city = city_at(decree->realm, stack->space);
    if (!city || city->owner != decree->player)
        return deny(decree, "in_own_city", "the stack is not in one of the player's cities");
    if (decree_stands(decree)) stack->home = city;
    return true;
}

static bool regroup(Decree *decree)
{
    Realm *realm = decree->realm;
    List units = decree->command->units;
    Stack *stack = decree->command->stack;
    if (!check_count(decree, "units", units.count, INT32_MAX)) return false;
    const Stack *model = stack ? stack : ((Troop *)units.items[0])->stack;
    Formation formation = stack_formation(model);
    int count = stack ? stack->troops.count : 0, limit = stack_limit(realm, decree->player, formation);
    bool fortified = model->fortified;
    FOR_EACH_ITEM (Troop, troop, units) {
        if (troop->stack->space != model->space) return deny(decree, "one_tile", "those units are not all on one tile");
        if (stack_formation(troop->stack) != formation)
            return deny(decree, "one_formation", "disorderly and organized units never mix");
        count += troop->stack != stack;
        fortified &= troop->stack->fortified;
    }
    if (count > limit) return deny(decree, "stack_limit", "such a stack holds at most %d units", limit);
    if (!decree_stands(decree)) return true;
    if (!stack && (stack = stack_create(realm, model->home, model->space))) stack->came_from = model->came_from;
    if (!stack) return true;
    FOR_EACH_ITEM (Troop, troop, units) stack_add(realm, stack, troop);
    stack->fortified = fortified;
    decree->ruling.made = stack->id;
    return true;
}

const CommandKind COMMAND_MOVE = {
    COMMAND_OF("move", "Marches. At an enemy stack, a foreign city or a wild lair it ends in a battle.", STACK_KEY,
               SPACE_FIELD("to", "The tile: [x, y].", .required = true)),
    move};
const CommandKind COMMAND_HOLD = {COMMAND_OF("hold", "Stops a stack.", STACK_KEY), hold};
const CommandKind COMMAND_RECALL = {COMMAND_OF("recall", "Sends a stack home.", STACK_KEY), recall};
const CommandKind COMMAND_DELVE = {
    COMMAND_OF("delve", "Opens a fight by hand at a lair next to the stack.", STACK_KEY, LAIR_KEY), delve};
const CommandKind COMMAND_SETTLE = {
    COMMAND_OF("settle", "Sends settlers to found a city.", STACK_KEY,
               SPACE_FIELD("to", "The tile. The default is where they stand.", .required = false),
               {"name", FIELD_NAME, .help = "The city's name."}),
    settle};
const CommandKind COMMAND_REHOME = {COMMAND_OF("rehome", "Makes the city that a stack stands in its home.", STACK_KEY),
                                    rehome};
const CommandKind COMMAND_REGROUP = {
    COMMAND_OF("regroup", "Moves units into a stack on their tile.",
               ID_KEY("units", "Some of the player's units.", .form = FORM_LIST, .required = true),
               ID_KEY("stack", "The stack. The default is a new one.", .required = false)),
    regroup};
