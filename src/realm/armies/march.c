#include "realm/armies/march.h"

#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/cities/city.h"
#include "realm/land/route.h"
#include "realm/land/sight.h"
#include "realm/world/news.h"

typedef struct Marcher {
    Stack *stack;
    Stack *quarry; /* or NULL */
    Route route;
    int taken;   /* of its steps */
    Space space; /* where they have brought it; a lost clash may have driven it off */
    double moves, left;
    bool has_tried_luck, has_stopped;
} Marcher;

typedef struct March {
    Realm *realm;
    Dice *dice;
    Arena *arena;
    List besiegers; /* the Stacks that have reached a foreign city */
} March;

void list_shuffle(List list, Dice *dice)
{
    for (int i = list.count - 1; i > 0; i--) {
        int drawn = (int)dice_below(dice, (uint64_t)i + 1);
        void *item = list.items[i];
        list.items[i] = list.items[drawn];
        list.items[drawn] = item;
    }
}

static void halt(Realm *realm, Stack *stack, const char *reason)
{
    tell(realm, stack->owner, TIDING_HALTED, (Facts){.stack = stack}, "%s halted: %s.", stack_label(realm, stack),
         reason);
    stack_send(stack, ERRAND_HOLD, NOWHERE);
}

/* A stack that was sent against another follows it for as long as its owner sees it. */
static Stack *track_quarry(const Realm *realm, Stack *stack)
{
    Window near = window_around(realm->land->grid, stack->to, realm_int(realm, REALM_PURSUIT));
    FOR_EACH_SPACE_IN (space, realm->land->grid, near) {
        FOR_EACH_STACK_AT (other, realm, space) {
            if (other->id != stack->quarry || are_friends(other->owner, stack->owner) ||
                !player_sees_stack(realm, stack->owner, other))
                continue;
            stack->to = space;
            return other;
        }
    }
    stack->quarry = 0;
    return NULL;
}

static Marcher *set_out(March *march, Router *router, Stack *stack)
{
    Realm *realm = march->realm;
    if (stack->errand == ERRAND_RETURN) stack->to = stack->home->space;
    Stack *quarry = stack->quarry ? track_quarry(realm, stack) : NULL;
    if (stack->to == stack->space) return NULL;
    Route route = route_find(router, realm, stack, stack->to);
    Marcher *marcher = route.count ? ARENA_NEW(march->arena, Marcher, 1) : NULL;
    double moves = stack_moves(realm, stack, true);
    if (marcher) *marcher = (Marcher){stack, quarry, route, 0, stack->space, stack_moves(realm, stack, false), moves};
    if (!route.count) halt(realm, stack, "there is no way there");
    return marcher;
}

/* Returns why a stack cannot attack a player, or NULL if it can. */
static const char *bar_to_attack(const Realm *realm, const Stack *stack, const Player *enemy)
{
    if (is_protected(realm, enemy)) return "its enemy is still protected";
    return stack_fights(stack) ? NULL : "it has nobody who fights";
}

static void meet_stack(March *march, const Marcher *marcher, const Stack *foe)
{
    Realm *realm = march->realm;
    Stack *stack = marcher->stack;
    Space space = foe->space;
    bool is_sought = stack->errand == ERRAND_MOVE && (foe == marcher->quarry || space == stack->to);
    const char *bar = bar_to_attack(realm, stack, foe->owner);
    if (bar && is_sought) halt(realm, stack, bar);
    /* Nobody loses their protection, or their loot, by a chance meeting. It goes round in the next turn. */
    bool is_willing = is_sought || (stack->errand == ERRAND_MOVE && !is_protected(realm, stack->owner));
    if (bar || !is_willing || !clash_can_start(realm, stack, space)) return;
    if (is_sought) stack_send(stack, ERRAND_HOLD, NOWHERE);
    fight_clash(realm, stack, space, dice_long_word(march->dice));
}

static void meet_city(March *march, Stack *stack, const City *city)
{
    if (city->space != stack->to) return;
    const char *bar =
        stack->errand == ERRAND_MOVE ? bar_to_attack(march->realm, stack, city->owner) : "a city is there";
    if (bar)
        halt(march->realm, stack, bar);
    else
        list_add(&march->besiegers, march->arena, stack);
}

static void take_step(Realm *realm, Marcher *marcher, int step, double left)
{
    Stack *stack = marcher->stack;
    stack_place(realm, stack, marcher->route.steps[step]);
    FOR_EACH_ITEM (Troop, troop, stack->troops) troop->state.first_move_spent = true;
    marcher->space = stack->space;
    marcher->taken = step + 1;
    marcher->left = left;
}

static bool is_at_its_lair(const Realm *realm, const Stack *stack)
{
    const Lair *lair = stack->errand == ERRAND_MOVE && !stack->quarry ? lair_at(realm, stack->to) : NULL;
    return lair && !lair->owner && land_distance(realm, stack->space, lair->space) <= 1;
}

/* Goes on to the next tile with room for it, through any that friends have filled. Returns whether it may go on. */
static bool advance(March *march, Marcher *marcher)
{
    Realm *realm = march->realm;
    Stack *stack = marcher->stack;
    double left = marcher->left;
    for (int step = marcher->taken; step < marcher->route.count && left > 0; step++) {
        Space space = marcher->route.steps[step];
        const City *city = city_at(realm, space);
        const Stack *foe = city ? NULL : foe_at(realm, stack->owner, space);
        bool is_foreign = city && !are_friends(stack->owner, city->owner);
        if (is_foreign) meet_city(march, stack, city);
        if (foe) meet_stack(march, marcher, foe);
        if (is_foreign || foe) return false;
        left -= land_cost(realm, space);
        if (tile_has_room(realm, stack->owner, space, stack_formation(stack), stack->troops.count)) {
            take_step(realm, marcher, step, left);
            return true;
        }
        if (space == stack->to) halt(realm, stack, "there is no room for it there");
    }
    return false;
}

/* A stack has the least chance of any of its units. */
static void try_luck(March *march, Marcher *marcher)
{
    double chance = 100;
    FOR_EACH_ITEM (Troop, troop, marcher->stack->troops) chance = smaller(chance, troop->profile->refresh_chance);
    marcher->has_tried_luck = true;
    if (chance > 0 && 100 * dice_fraction(march->dice) < chance) marcher->left = marcher->moves;
}

static bool goes_on(March *march, Marcher *marcher)
{
    Realm *realm = march->realm;
    Stack *stack = marcher->stack;
    const Stack *quarry = marcher->quarry;
    if (!stack->troops.count || stack->space != marcher->space || stack_has_fought(stack) ||
        is_at_its_lair(realm, stack))
        return false;
    if (marcher->left <= 0 && marcher->taken && !marcher->has_tried_luck) try_luck(march, marcher);
    if (marcher->left <= 0) return false;
    /* A quarry that a friend has captured in this turn is a foe no longer. */
    if (quarry && quarry->troops.count && !are_friends(stack->owner, quarry->owner) && !city_at(realm, quarry->space) &&
        land_distance(realm, stack->space, quarry->space) == 1) {
        meet_stack(march, marcher, quarry);
        return false;
    }
    return advance(march, marcher);
}

static void move_together(March *march, List stacks)
{
    Router router = {march->arena};
    List marchers = {0};
    FOR_EACH_ITEM (Stack, stack, stacks)
        if (stack->troops.count && stack->errand != ERRAND_HOLD)
            list_add(&marchers, march->arena, set_out(march, &router, stack));
    while (marchers.count && !march->realm->arena.failed) {
        int kept = 0;
        FOR_EACH_ITEM (Marcher, marcher, marchers)
            if (goes_on(march, marcher)) marchers.items[kept++] = marcher;
        marchers.count = kept;
    }
}

static void come_home(Realm *realm, Stack *stack, City *city)
{
    if (stack->gold || stack->food)
        tell(realm, stack->owner, TIDING_CAME_HOME,
             (Facts){.city = city, .stack = stack, .gold = stack->gold, .food = stack->food},
             "%s came home to %s with %.0f gold and %.0f food.", stack_label(realm, stack), city->name,
             (double)stack->gold, (double)stack->food);
    stack->owner->gold += stack->gold;
    city->food += stack->food;
    stack->gold = stack->food = 0;
}

static void end_march(Realm *realm, Stack *stack)
{
    City *city = city_at(realm, stack->space);
    if (city && city->owner == stack->owner) come_home(realm, stack, city);
    if (stack->errand == ERRAND_HOLD || stack->space != stack->to || stack->quarry || is_at_its_lair(realm, stack))
        return;
    if (stack->errand == ERRAND_SETTLE) {
        const char *bar = bar_to_settling(realm, NULL, stack->space);
        if (!bar && stack_settlers(realm, stack) < realm_int(realm, REALM_SETTLERS)) bar = "too few settlers are left";
        if (bar)
            halt(realm, stack, bar);
        else
            city_settle(realm, stack);
        return;
    }
    const Lair *lair = lair_at(realm, stack->space);
    tell(realm, stack->owner, TIDING_ARRIVED, (Facts){.stack = stack}, "%s arrived%s%s%s.", stack_label(realm, stack),
         city ? " in " : "", city ? city->name : "", lair && lair->owner ? ", and found the lair already beaten" : "");
    stack_send(stack, ERRAND_HOLD, NOWHERE);
}

/* A stack in a city that is no longer an ally's walks out. */
static List gather_stacks(March *march)
{
    List stacks = {0};
    FOR_EACH_ITEM (Player, player, march->realm->players) {
        FOR_EACH_ITEM (Stack, stack, player->stacks) {
            const City *host = city_at(march->realm, stack->space);
            if (host && !are_friends(player, host->owner) && stack->errand == ERRAND_HOLD)
                stack_send(stack, ERRAND_RETURN, stack->home->space);
            stack->came_from = stack->space;
            if (stack->errand != ERRAND_HOLD || stack->gold || stack->food) list_add(&stacks, march->arena, stack);
        }
    }
    list_shuffle(stacks, march->dice);
    return stacks;
}

void march_all(Realm *realm, Dice *dice)
{
    Arena arena = {0};
    March march = {realm, dice, &arena};
    List stacks = gather_stacks(&march);
    FOR_EACH_ITEM (Stack, stack, stacks)
        if (stack->errand == ERRAND_DELVE) fight_lair(realm, stack, lair_at(realm, stack->to), dice_long_word(dice));
    FOR_EACH_ITEM (Stack, stack, stacks)
        if (is_at_its_lair(realm, stack) && !stack_has_fought(stack))
            fight_lair(realm, stack, lair_at(realm, stack->to), dice_long_word(dice));
    move_together(&march, stacks);
    fight_assaults(realm, march.besiegers);
    FOR_EACH_ITEM (Stack, stack, stacks)
        if (stack->troops.count) end_march(realm, stack);
    context_release(realm->news->context, &arena);
}
