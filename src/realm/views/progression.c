/* The views of what a player learns and makes: the progression tree, and the armoury. */
#include "base/number.h"
#include "realm/cities/city.h"
#include "realm/views/look.h"
#include "rules/shapes.h"

typedef enum NodeState { NODE_KNOWN, NODE_STUDYING, NODE_OPEN, NODE_LOCKED } NodeState;
static const char *const NODE_STATES[] = {"known", "studying", "open", "locked", NULL};

static const Shape NODE_ROW_SHAPE =
    SHAPE_OF("node row", HAS(NAME, "node", "Its id."), HAS(WHOLE, "tier", "From 1, by what it rests on."),
             HAS(WHOLE, "cost", "In research."), HAS_LIST(NAME, "requires", "The nodes just before it."),
             HAS_CHOICE("state", NODE_STATES, "A locked one can still be the goal."),
             MAY(WHOLE, "turns", "Until it would be known, with all that it rests on."),
             HAS_LIST(TEXT, "changes", "What it does, in words."));

static const Shape PROGRESSION_SHAPE =
    SHAPE_OF("progression view", HAS(WHOLE, "points", "The research that is not yet spent."),
             HAS_AMOUNT("rate", "What a turn adds."), MAY(NAME, "goal", "The node that is aimed at."),
             HAS_MANY("nodes", NODE_ROW_SHAPE, "The tree."));

static const char *joined(Arena *arena, const char *list, const char *item)
{
    return arena_format(arena, "%s%s%s", list, *list ? ", " : "", item);
}

static void write_upgrades(Value *changes, const Realm *realm, int number)
{
    enum { MOST_NAMED = 5 };
    const Pack *pack = realm->pack;
    const Node *node = &realm->rules->nodes[number];
    const char *bearers = "";
    int count = 0;
    for (int type = 0; type < pack->type_names.count; type++)
        if (realm->rules->callings[type].upgrades & node_bit(number) && count++ < MOST_NAMED)
            bearers = joined(changes->arena, bearers, label_of(pack->types[type].entry.source));
    if (count > MOST_NAMED) bearers = arena_format(changes->arena, "%s and %d more", bearers, count - MOST_NAMED);
    for (int i = 0; i < node->traits.count; i++) {
        const Value *trait = pack->traits[node->traits.items[i]].entry.source, *about = value_get(trait, "description");
        put_text(changes, NULL,
                 arena_format(changes->arena, "%s, for %s%s%s", label_of(trait), bearers,
                              value_is_scalar(about) ? ": " : "", value_is_scalar(about) ? about->text : ""));
    }
}

static void write_changes(Value *changes, const Realm *realm, int number)
{
    if (!changes) return;
    Arena *arena = changes->arena;
    const Node *node = &realm->rules->nodes[number];
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        if (node->raises[yield] > 0)
            put_text(changes, NULL,
                     arena_format(arena, "%s%% more %s in every city", number_text(arena, node->raises[yield]),
                                  YIELD_FIELDS[yield].name));
    if (node->manpower > 0)
        put_text(
            changes, NULL,
            arena_format(arena, "Another %s%% of the people can be called up", number_text(arena, node->manpower)));
    for (Formation formation = 0; formation <= FORMATION_ORGANIZED; formation++)
        if (node->stacking[formation])
            put_text(changes, NULL,
                     arena_format(arena, "A tile's limit of %s units rises by %d", FORMATION_NAMES[formation],
                                  node->stacking[formation]));
    if (node->organizes) put_text(changes, NULL, "Organized units can be recruited");
    for (int i = 0; i < node->unlocks.count; i++)
        put_text(changes, NULL,
                 arena_format(arena, "Unlocks: %s", label_of(realm->pack->types[node->unlocks.items[i]].entry.source)));
    write_upgrades(changes, realm, number);
}

static NodeState state_of(const Look *look, int number)
{
    if (look->player->nodes & node_bit(number)) return NODE_KNOWN;
    if (number == player_studying(look->realm, look->player)) return NODE_STUDYING;
    return look->realm->rules->nodes[number].requires & ~look->player->nodes ? NODE_LOCKED : NODE_OPEN;
}

static void write_node(const Look *look, Value *map, int number, int64_t rate)
{
    const Node *nodes = look->realm->rules->nodes, *node = &nodes[number];
    NodeState state = state_of(look, number);
    int64_t lacking = -look->player->points;
    put_text(map, "node", node->name);
    put_whole(map, "tier", node->tier);
    put_whole(map, "cost", node->cost);
    Value *requires = put_list(map, "requires");
    for (int other = 0; other <= number; other++) {
        if (node->requires & node_bit(other)) put_text(requires, NULL, nodes[other].name);
        if (node->path & ~look->player->nodes & node_bit(other)) lacking += nodes[other].cost;
    }
    put_text(map, "state", NODE_STATES[state]);
    if (state != NODE_KNOWN && rate > 0) put_whole(map, "turns", lacking <= 0 ? 1 : (lacking + rate - 1) / rate);
    write_changes(put_list(map, "changes"), look->realm, number);
}

static void write_progression(const Look *look, Value *reply)
{
    const RealmRules *rules = look->realm->rules;
    Sum rate = player_yield(look->realm, look->player, YIELD_RESEARCH);
    put_whole(reply, "points", look->player->points);
    put_amount(reply, "rate", rate);
    put_text(reply, "goal", look->player->goal == NONE ? NULL : rules->nodes[look->player->goal].name);
    Value *nodes = put_list(reply, "nodes");
    for (int i = 0; i < rules->node_names.count; i++) write_node(look, put_map(nodes, NULL), i, rate.total);
}

static const Shape STOCK_SHAPE =
    SHAPE_OF("stock row", HAS(NAME, "item", "Its id."), HAS(WHOLE, "stock", "The pieces in the armoury."),
             HAS(NUMBER, "price", "Of a piece. An order is rounded up as a whole."),
             HAS(WHOLE, "sells_for", "For a piece."), HAS(NUMBER, "turns", "That a piece takes on average."));
static const Shape CRAFT_SHAPE = SHAPE_OF("craft row", HAS(NAME, "item", "Its id."), HAS(WHOLE, "count", "The pieces."),
                                          HAS(WHOLE, "ready", "The turn at whose start they are."));
static const Shape ARMOURY_SHAPE = SHAPE_OF("armoury view", HAS_MANY("items", STOCK_SHAPE, "Every item."),
                                            HAS_MANY("making", CRAFT_SHAPE, "The orders in hand."));

static void write_armoury(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Value *items = put_list(reply, "items"), *making = put_list(reply, "making");
    for (int item = 0; item < realm->pack->item_names.count; item++) {
        Value *map = put_map(items, NULL);
        put_text(map, "item", realm->pack->items[item].entry.name);
        put_whole(map, "stock", look->player->items[item]);
        put_number(map, "price", item_price(realm, look->player, item));
        put_whole(map, "sells_for", item_resale(realm, look->player, item));
        put_number(map, "turns", crafting_turns(realm, look->player));
    }
    FOR_EACH_ITEM (Craft, craft, look->player->crafts) {
        Value *map = put_map(making, NULL);
        put_text(map, "item", realm->pack->items[craft->item].entry.name);
        put_whole(map, "count", craft->count);
        put_whole(map, "ready", craft->ready);
    }
}

const View VIEW_PROGRESSION = {"progression", "The progression tree.", FOR_A_PLAYER,
                               NULL,          &PROGRESSION_SHAPE,      write_progression};
const View VIEW_ARMOURY = {"armoury",      "Items in stock, their prices, and those being made.",
                           FOR_A_PLAYER,   NULL,
                           &ARMOURY_SHAPE, write_armoury};
