/* The views of a stack, of a unit, and of the way to a tile. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/land/route.h"
#include "realm/views/look.h"
#include "rules/shapes.h"
#include "rules/unit_sheet.h"

#include <string.h>

static const char *const ENDINGS[] = {"arrival", "clash", "assault", "lair", "reinforcement", NULL};

Ending ending_at(const Look *look, Space space)
{
    const Realm *realm = look->realm;
    const City *city = city_at(realm, space);
    const Lair *lair = lair_at(realm, space);
    bool is_seen = player_sees(realm, look->player, space);
    if (city && city->owner != look->player && player_knows_city(realm, look->player, city))
        return are_friends(look->player, city->owner) ? ENDS_IN_REINFORCEMENT : ENDS_IN_ASSAULT;
    if (!city && is_seen && foe_at(realm, look->player, space)) return ENDS_IN_CLASH;
    return lair && (!lair->owner || (!is_seen && lair->owner != look->player)) ? ENDS_IN_LAIR : ENDS_IN_ARRIVAL;
}

static const Field ROUTE_FIELDS[] = {
    HAS_CHOICE("ends_in", ENDINGS, "What the player expects at its end."),
    HAS(WHOLE, "turns", "That it takes; 0 if there is no way, or none to go."),
    HAS_ROWS("steps", "Each tile, and the turn from 1 in which it is reached: [x, y, turn]."),
    {0}};
static const Shape ROUTE_SHAPE = {"route", {ROUTE_FIELDS}};
static const Shape PATH_SHAPE = {"path view",
                                 {KEYS_OF(HAS_ACTION("action", "Sending the stack there.")), ROUTE_FIELDS}};

static void write_route(const Look *look, Value *map, const Stack *stack, Space to)
{
    const Realm *realm = look->realm;
    Arena *arena = look->context->arena;
    bool is_in_reach = land_distance(realm, stack->space, to) <= 2 * realm_int(realm, REALM_LONGEST_MARCH);
    Route route = is_in_reach ? route_find(&(Router){arena}, realm, stack, to) : (Route){0};
    const int *turns = route_turns(arena, realm, stack, route);
    put_text(map, "ends_in", ENDINGS[ending_at(look, to)]);
    put_whole(map, "turns", turns && route.count ? turns[route.count - 1] : 0);
    Value *steps = put_list(map, "steps");
    for (int i = 0; turns && i < route.count; i++) {
        Value *step = put_list(steps, NULL);
        put_whole(step, NULL, grid_x(realm->land->grid, route.steps[i]));
        put_whole(step, NULL, grid_y(realm->land->grid, route.steps[i]));
        put_whole(step, NULL, turns[i]);
    }
}

static void write_path(const Look *look, Value *reply)
{
    Command things;
    if (!look_read(look, &things)) return;
    put_action(look, reply, "action", (Command){&COMMAND_MOVE, .stack = things.stack, .to = things.to});
    write_route(look, reply, things.stack, things.to);
}

static const Shape LOOT_SHAPE = SHAPE_OF("loot", HAS(WHOLE, "gold", "The gold."), HAS(WHOLE, "food", "The food."));
static const Shape NEAR_LAIR_SHAPE =
    SHAPE_OF("lair nearby", HAS(WHOLE, "lair", "Its number."), HAS(TEXT, "label", "Its kind's label."),
             HAS_ACTION("delve", "Fighting it by hand."));
static const Shape STACK_SHAPE = {
    "stack view",
    {STACK_MARKER_FIELDS, KEYS_OF(HAS(NUMBER, "moves", "That it has in the coming turn."),
                                  HAS(WHOLE, "limit", "The units that it can hold."), HAS_TACTIC,
                                  HAS_ONE("loot", LOOT_SHAPE, "What it is carrying home."),
                                  MAY_ONE("route", ROUTE_SHAPE, "The way that it means to go."),
                                  HAS_ACTION("settle", "Founding a city where it stands."),
                                  HAS_ACTION("rehome", "Making the city that it is in its home."),
                                  HAS_MANY("lairs", NEAR_LAIR_SHAPE, "The wild lairs next to it."))}};

static void write_stack(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Command things;
    if (!look_read(look, &things)) return;
    Stack *stack = things.stack;
    write_stack_marker(look, reply, stack);
    put_number(reply, "moves", tidy(stack_moves(realm, stack, true)));
    put_whole(reply, "limit", stack_limit(realm, look->player, stack_formation(stack)));
    put_tactic(reply, realm, stack->tactic);
    Value *loot = put_map(reply, "loot");
    put_whole(loot, "gold", stack->gold);
    put_whole(loot, "food", stack->food);
    if (stack->errand != ERRAND_HOLD) write_route(look, put_map(reply, "route"), stack, stack->to);
    put_action(look, reply, "settle", (Command){&COMMAND_SETTLE, .stack = stack});
    put_action(look, reply, "rehome", (Command){&COMMAND_REHOME, .stack = stack});
    Value *lairs = put_list(reply, "lairs");
    Window near = window_around(realm->land->grid, stack->space, 1);
    FOR_EACH_SPACE_IN (space, realm->land->grid, near) {
        Lair *lair = lair_at(realm, space);
        if (!lair || lair->owner) continue;
        Value *map = put_map(lairs, NULL);
        put_whole(map, "lair", lair->id);
        put_text(map, "label", label_of(realm->rules->lairs[lair->kind].source));
        put_action(look, map, "delve", (Command){&COMMAND_DELVE, .stack = stack, .lair = lair});
    }
}

static const Shape JOB_SHAPE =
    SHAPE_OF("job row", HAS_CHOICE("job", JOB_NAMES, "The job."), HAS_ACTION("action", "Giving it."));
static const Shape SHOP_SHAPE = SHAPE_OF(
    "shop row", HAS(NAME, "item", "An item that fits it."), HAS_CHOICE("slot", SLOT_NAMES, "Where it goes."),
    HAS(FLAG, "worn", "It has it."), HAS(WHOLE, "stock", "The pieces in the armoury."),
    HAS(WHOLE, "needed", "The pieces that equipping it takes."),
    HAS(NUMBER, "price", "Of a piece. An order is rounded up as a whole."), HAS_ACTION("action", "Equipping it."),
    MAY_ONE("buy", ACTION_SHAPE, "Buying the pieces that are missing."));
static const Shape CAST_SHAPE =
    SHAPE_OF("cast row", HAS(NAME, "spell", "A spell that it can cast on the map."),
             HAS(NUMBER, "mana", "What it takes."), HAS_ACTION("action", "Casting it on itself."));
static const Shape UNIT_SHAPE = SHAPE_OF(
    "unit view", HAS(WHOLE, "unit", "Its number."), HAS(WHOLE, "stack", "Its stack."), HAS_TILE("at"),
    MAY(WHOLE, "city", "The city that it stands in."), HAS_CHOICE("job", JOB_NAMES, "Its standing order."),
    HAS(ANY, "sheet", "As the unit call gives it."), HAS_MANY("jobs", JOB_SHAPE, "The jobs that it can do, if any."),
    HAS_MANY("shop", SHOP_SHAPE, "What it could carry."), HAS_MANY("casts", CAST_SHAPE, "Its spells."));

static void write_shop(const Look *look, Value *list, Troop *troop)
{
    const Pack *pack = look->realm->pack;
    for (int item = 0; item < pack->item_names.count; item++) {
        Slot slot = pack->items[item].slot;
        Command equip = {&COMMAND_EQUIP, .unit = troop, .item = item, .slot = slot};
        Ruling ruling = realm_quote(look->context, look->realm, look->player, &equip);
        if (ruling.rule && strcmp(ruling.rule, "item_fits") == 0) continue;
        bool is_worn = troop->equipment[slot] == item;
        int64_t stock = look->player->items[item];
        int64_t needed = is_worn || pack->types[troop->type].equipment[slot] == item ? 0 : troop->state.figures;
        Value *map = put_map(list, NULL);
        put_text(map, "item", pack->items[item].entry.name);
        put_text(map, "slot", SLOT_NAMES[slot]);
        put_flag(map, "worn", is_worn);
        put_whole(map, "stock", stock);
        put_whole(map, "needed", needed);
        put_number(map, "price", item_price(look->realm, look->player, item));
        ruling_write(put_map(map, "action"), &ruling);
        if (needed > stock)
            put_action(look, map, "buy", (Command){&COMMAND_BUY, .item = item, .count = needed - stock});
    }
}

static void write_unit(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Command things;
    if (!look_read(look, &things)) return;
    Troop *troop = things.unit;
    const City *city = city_at(realm, troop->stack->space);
    Unit unit = troop_as_unit(troop);
    put_whole(reply, "unit", troop->id);
    put_whole(reply, "stack", troop->stack->id);
    put_tile(look, reply, "at", troop->stack->space);
    put_unless_zero(reply, "city", city ? city->id : 0);
    put_text(reply, "job", JOB_NAMES[troop->job]);
    unit_write_sheet(put_map(reply, "sheet"), realm->pack, &unit);
    Value *jobs = put_list(reply, "jobs");
    unsigned able = calling_of(realm, troop)->jobs;
    for (Job job = 0; able != 1U << JOB_IDLE && job < JOB_COUNT; job++) {
        Value *map = able >> job & 1 ? put_map(jobs, NULL) : NULL;
        put_text(map, "job", JOB_NAMES[job]);
        put_action(look, map, "action", (Command){&COMMAND_WORK, .unit = troop, .job = job});
    }
    write_shop(look, put_list(reply, "shop"), troop);
    Value *casts = put_list(reply, "casts");
    for (int i = 0; i < unit.spells.count; i++) {
        const Spell *spell = &realm->pack->spells[unit.spells.items[i]];
        Value *map = spell_is_kind(spell) ? put_map(casts, NULL) : NULL;
        put_text(map, "spell", spell->entry.name);
        put_number(map, "mana", spell->mana);
        put_action(look, map, "action",
                   (Command){&COMMAND_CAST, .unit = troop, .target = troop, .spell = unit.spells.items[i]});
    }
}

const View VIEW_STACK = {"stack",    "One of the player's stacks.", FOR_A_PLAYER, KEYS_OF(STACK_KEY), &STACK_SHAPE,
                         write_stack};
const View VIEW_UNIT = {"unit", "One of the player's units.", FOR_A_PLAYER, KEYS_OF(UNIT_KEY), &UNIT_SHAPE, write_unit};
const View VIEW_PATH = {"path",       "The way that a stack would take.",
                        FOR_A_PLAYER, KEYS_OF(STACK_KEY, SPACE_FIELD("to", "The tile: [x, y].", .required = true)),
                        &PATH_SHAPE,  write_path};
