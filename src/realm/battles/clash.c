/* A clash in the field: who joins it, who falls back, and who is captured. */
#include "base/number.h"
#include "realm/battles/engagement.h"
#include "realm/cities/city.h"
#include "realm/land/sight.h"

enum { FARTHEST_SUPPORT = 16 };

static bool is_fresh(const Troop *troop)
{
    return troop_fights(troop) && !troop->has_fought;
}

static bool has_fresh_unit(const Stack *stack)
{
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (is_fresh(troop)) return true;
    return false;
}

static bool is_guarded(const Realm *realm, const Player *attacker, Space space, bool (*guards)(const Stack *))
{
    FOR_EACH_STACK_AT (stack, realm, space)
        if (!are_friends(stack->owner, attacker) && guards(stack)) return true;
    return false;
}

bool clash_can_start(const Realm *realm, const Stack *attacker, Space space)
{
    return has_fresh_unit(attacker) && (is_guarded(realm, attacker->owner, space, has_fresh_unit) ||
                                        !is_guarded(realm, attacker->owner, space, stack_fights));
}

/* The friendly stacks within the greatest support range of an engaged one's units, that one first. A player who is
 * protected stays out of an ally's battles. */
static List stacks_joining(Arena *arena, const Realm *realm, const Stack *engaged, Space centre)
{
    int range = 0;
    FOR_EACH_ITEM (Troop, troop, engaged->troops)
        if (troop->profile->support_range > range) range = troop->profile->support_range;
    List stacks = {0};
    list_add(&stacks, arena, player_stack(engaged->owner, engaged->id));
    Window near = window_around(realm->land->grid, centre, (int)fewer(range, FARTHEST_SUPPORT));
    FOR_EACH_SPACE_IN (space, realm->land->grid, near) {
        FOR_EACH_STACK_AT (stack, realm, space) {
            bool joins = stack->owner == engaged->owner ||
                         (are_friends(stack->owner, engaged->owner) && !is_protected(realm, stack->owner));
            if (joins && stack != engaged) list_add(&stacks, arena, stack);
        }
    }
    return stacks;
}

static void write_side(Value *side, const Realm *realm, List stacks, const Player *onlooker)
{
    Value *units = put_list(side, "units");
    FOR_EACH_ITEM (Stack, stack, stacks) {
        if (onlooker && !player_sees_stack(realm, onlooker, stack)) continue;
        FOR_EACH_ITEM (Troop, troop, stack->troops)
            if (is_fresh(troop) && units && units->count < MOST_UNITS_A_SIDE) put_troop(units, realm, troop);
    }
}

/* Where the attacker will stand. A forecast from afar supposes that it brings only those who are near the target. */
static Space attack_from(const Realm *realm, const Stack *attacker, Space space)
{
    return land_distance(realm, attacker->space, space) <= 1 ? attacker->space : space;
}

void clash_write(Value *map, const Realm *realm, const Stack *attacker, Space space, Witness *witness)
{
    if (!map) return;
    const Stack *defender = foe_at(realm, attacker->owner, space);
    put_text(map, "mode", "clash");
    put_text(map, "name", arena_format(map->arena, "%s against %s", attacker->owner->name, defender->owner->name));
    put_text(map, "terrain", biome_at(realm, space)->terrain->entry.name);
    Value *sides = put_map(map, "sides"), *attacking = put_map(sides, "attacker");
    Value *defending = put_map(sides, "defender");
    write_side(attacking, realm, stacks_joining(map->arena, realm, attacker, attack_from(realm, attacker, space)),
               NULL);
    write_side(defending, realm, stacks_joining(map->arena, realm, defender, space), witness->player);
    put_flag(defending, "fortified", defender->fortified);
}

/* The open tile with room that is farthest from the enemy, and then nearest to home; or NOWHERE. */
static Space refuge_for(const Realm *realm, const Troop *troop, Space enemy)
{
    const Stack *stack = troop->stack;
    Grid grid = realm->land->grid;
    Space best = NOWHERE;
    int64_t best_worth = INT64_MIN;
    for (int direction = 0; direction < ALL_DIRECTIONS; direction++) {
        Space space = grid_neighbour(grid, stack->space, direction);
        if (!land_cost(realm, space) || space == enemy ||
            !tile_has_room(realm, stack->owner, space, stack_formation(stack), 1))
            continue;
        int64_t worth = (int64_t)land_distance(realm, space, enemy) * INT32_MAX -
                        grid_squared_distance(grid, space, stack->home->space);
        if (worth > best_worth) best = space, best_worth = worth;
    }
    return best;
}

static bool was_routed(const Engagement *engagement, const Troop *troop)
{
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++)
        if (fate->troop == troop) return fate->routed;
    return false;
}

/* A stack whose fighting units are all routed falls back whole if it can. Otherwise they leave it. */
static void fall_back(Engagement *engagement, Stack *stack, Space enemy)
{
    Realm *realm = engagement->realm;
    List routed = {0};
    int steady = 0;
    FOR_EACH_ITEM (Troop, troop, stack->troops) {
        if (was_routed(engagement, troop)) list_add(&routed, &engagement->arena, troop);
        steady += troop_fights(troop) && !was_routed(engagement, troop);
    }
    if (!routed.count || city_at(realm, stack->space)) return;
    Space refuge = refuge_for(realm, routed.items[0], enemy);
    if (!steady && stack->errand != ERRAND_RETURN) stack_send(stack, ERRAND_HOLD, NOWHERE);
    if (refuge && routed.count == stack->troops.count &&
        tile_has_room(realm, stack->owner, refuge, stack_formation(stack), routed.count)) {
        stack_place(realm, stack, refuge);
        return;
    }
    Stack *fled = NULL;
    FOR_EACH_ITEM (Troop, troop, routed) {
        refuge = refuge_for(realm, troop, enemy);
        if (refuge && !(fled && fled->space == refuge)) fled = stack_create(realm, stack->home, refuge);
        if (!refuge || !fled) continue;
        fled->came_from = stack->space;
        stack_add(realm, fled, troop);
    }
}

/* Workers with no escort change sides, and walk to their captor's home. */
static void capture(Engagement *engagement, Space space, const Player *loser, const Stack *captor)
{
    Realm *realm = engagement->realm;
    List taken = {0};
    FOR_EACH_STACK_AT (stack, realm, space) {
        if (!are_friends(stack->owner, loser) || stack_fights(stack)) return;
        list_add(&taken, &engagement->arena, stack);
    }
    for (int i = 0; !city_at(realm, space) && i < taken.count; i++) {
        Stack *stack = taken.items[i];
        const char *label = stack_label(realm, stack);
        tell(realm, stack->owner, TIDING_CAPTURED, (Facts){captor->owner, .at = space}, "%s captured your %s.",
             captor->owner->name, label);
        tell(realm, captor->owner, TIDING_CAPTURED, (Facts){captor->owner, .stack = stack}, "You captured %s from %s.",
             label, stack->owner->name);
        if (!list_add(&captor->owner->stacks, &realm->arena, stack)) return;
        list_remove(&stack->owner->stacks, stack);
        stack->owner = captor->owner;
        stack->home = captor->home;
        stack->name = NULL;
        stack_send(stack, ERRAND_RETURN, captor->home->space);
        FOR_EACH_ITEM (Troop, troop, stack->troops) {
            troop->job = JOB_IDLE;
            troop->has_fought = true;
            troop_refit(realm, stack->owner, troop);
        }
    }
}

/* Returns false if it could not be fought. */
static bool come_to_blows(Engagement *engagement, Stack *attacker, Stack *defender, uint64_t seed)
{
    Realm *realm = engagement->realm;
    Space from = attacker->space, space = defender->space;
    List sides[] = {stacks_joining(&engagement->arena, realm, attacker, attack_from(realm, attacker, space)),
                    stacks_joining(&engagement->arena, realm, defender, space)};
    for (int side = ATTACKER; side <= DEFENDER; side++)
        FOR_EACH_ITEM (Stack, stack, sides[side]) engagement_enlist(engagement, stack);
    Value *scenario = engagement_scenario(engagement);
    clash_write(scenario, realm, attacker, space, &(Witness){0});
    if (!engagement_fight(engagement, scenario, seed)) return false;

    realm->annals.clashes++;
    if (engagement->winner == ATTACKER) stack_hand_over_loot(defender, attacker);
    if (engagement->winner == DEFENDER && defender->troops.count) stack_hand_over_loot(attacker, defender);
    engagement_apply(engagement);
    for (int side = ATTACKER; side <= DEFENDER; side++)
        FOR_EACH_ITEM (Stack, stack, sides[side]) fall_back(engagement, stack, side == ATTACKER ? space : from);
    return true;
}

static bool has_defenders(Engagement *engagement, const Stack *defender)
{
    List stacks = stacks_joining(&engagement->arena, engagement->realm, defender, defender->space);
    FOR_EACH_ITEM (Stack, stack, stacks)
        if (has_fresh_unit(stack)) return true;
    return false;
}

void fight_clash(Realm *realm, Stack *attacker, Space space, uint64_t seed)
{
    Stack *defender = foe_at(realm, attacker->owner, space);
    Space from = attacker->space;
    Engagement engagement = {realm, space, .parties = {attacker->owner, defender->owner}, .winner = ATTACKER};
    attacker->owner->protected_until = 0;
    if (!has_defenders(&engagement, defender) || come_to_blows(&engagement, attacker, defender, seed)) {
        if (engagement.winner == ATTACKER) capture(&engagement, space, engagement.parties[DEFENDER], attacker);
        if (engagement.winner == DEFENDER) capture(&engagement, from, engagement.parties[ATTACKER], defender);
        bool takes_the_ground =
            engagement.winner == ATTACKER && attacker->troops.count && attacker->space == from &&
            tile_has_room(realm, attacker->owner, space, stack_formation(attacker), attacker->troops.count);
        if (takes_the_ground) stack_place(realm, attacker, space);
    }
    engagement_end(&engagement);
}
