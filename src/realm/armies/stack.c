#include "realm/armies/stack.h"

#include "base/number.h"

static void lift(Realm *realm, Stack *stack)
{
    Stack **link = &realm->spots[stack->space]->stacks;
    while (*link != stack) link = &(*link)->next;
    *link = stack->next;
}

/* A tile's stacks are kept in the order of their ids, so that it does not matter how they came to be there. */
void stack_place(Realm *realm, Stack *stack, Space space)
{
    Spot *spot = spot_make(realm, space);
    if (!spot) return;
    if (stack->space) {
        lift(realm, stack);
        stack->fortified = false;
    }
    Stack **link = &spot->stacks;
    while (*link && (*link)->id < stack->id) link = &(*link)->next;
    stack->next = *link;
    *link = stack;
    stack->space = space;
}

Stack *stack_create(Realm *realm, City *home, Space space)
{
    Stack *stack = spot_make(realm, space) ? ARENA_NEW(&realm->arena, Stack, 1) : NULL;
    void **room = ARENA_NEW(&realm->arena, void *, 1);
    if (!stack || !room || !list_add(&home->owner->stacks, &realm->arena, stack)) return NULL;
    *stack = (Stack){++realm->last_id, home->owner, home, {room, 0, 1}, .came_from = space};
    stack_place(realm, stack, space);
    return stack;
}

void stack_hand_over_loot(Stack *from, Stack *to)
{
    if (from == to) return;
    to->gold += from->gold;
    to->food += from->food;
    from->gold = from->food = 0;
}

static void take_out(Realm *realm, Stack *stack, const Troop *troop)
{
    list_remove(&stack->troops, troop);
    if (stack->troops.count) return;
    books_enter(&realm->books, BOOK_GOLD, CAUSE_LOST_LOOT, -stack->gold);
    stack->gold = 0;
    lift(realm, stack);
    list_remove(&stack->owner->stacks, stack);
}

void stack_remove(Realm *realm, Troop *troop)
{
    if (troop->stack) take_out(realm, troop->stack, troop);
    troop->stack = NULL;
}

void stack_add(Realm *realm, Stack *stack, Troop *troop)
{
    Stack *old = troop->stack;
    if (!stack || old == stack || !list_add(&stack->troops, &realm->arena, troop)) return;
    troop->stack = stack;
    if (old && old->troops.count == 1) stack_hand_over_loot(old, stack);
    if (old) take_out(realm, old, troop);
}

void stack_send(Stack *stack, Errand errand, Space to)
{
    stack->errand = errand;
    stack->to = errand == ERRAND_HOLD ? NOWHERE : to;
    stack->quarry = 0;
    stack->city_name = NULL;
}

/* Soldiers, workers and settlers keep apart, since they are seldom sent anywhere together. */
static bool suits(const Realm *realm, const Stack *stack, const Troop *troop)
{
    Formation formation = troop->profile->unit.type->formation;
    return stack->errand == ERRAND_HOLD && stack_formation(stack) == formation &&
           stack->troops.count < stack_limit(realm, stack->owner, formation) &&
           stack_fights(stack) == troop_fights(troop) && !calling_of(realm, troop)->is_settler &&
           !stack_settlers(realm, stack);
}

void city_quarter(Realm *realm, City *city, Troop *troop)
{
    Stack *stack = stacks_at(realm, city->space);
    while (stack && !(stack->home == city && suits(realm, stack, troop))) stack = stack->next;
    stack_add(realm, stack ? stack : stack_create(realm, city, city->space), troop);
}

int stack_limit(const Realm *realm, const Player *player, Formation formation)
{
    int limit = realm_int(realm, formation == FORMATION_ORGANIZED ? REALM_ORGANIZED_STACK : REALM_DISORDERLY_STACK);
    for (Nodes known = player->nodes; known; known &= known - 1)
        limit += realm->rules->nodes[__builtin_ctzll(known)].stacking[formation];
    return limit;
}

bool tile_has_room(const Realm *realm, const Player *player, Space space, Formation formation, int units)
{
    const City *city = city_at(realm, space);
    if (city) return are_friends(player, city->owner);
    FOR_EACH_STACK_AT (stack, realm, space) {
        if (!are_friends(player, stack->owner) || stack_formation(stack) != formation) return false;
        units += stack->troops.count;
    }
    return units <= stack_limit(realm, player, formation);
}

Stack *foe_at(const Realm *realm, const Player *player, Space space)
{
    FOR_EACH_STACK_AT (stack, realm, space)
        if (!are_friends(player, stack->owner)) return stack;
    return NULL;
}

double stack_moves(const Realm *realm, const Stack *stack, bool coming_turn)
{
    double moves = INFINITY;
    FOR_EACH_ITEM (Troop, troop, stack->troops) {
        bool is_fresh = coming_turn && !troop->state.first_move_spent;
        moves = smaller(moves, is_fresh ? troop->profile->first_moves : troop->profile->moves);
    }
    return moves * realm->settings[REALM_MARCH];
}

bool stack_fights(const Stack *stack)
{
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (troop_fights(troop)) return true;
    return false;
}

bool stack_has_fought(const Stack *stack)
{
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (troop->has_fought) return true;
    return false;
}

int64_t stack_size(const Realm *realm, const Stack *stack)
{
    int64_t size = 0;
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (troop_fights(troop)) size += troop->state.figures * calling_of(realm, troop)->mouths;
    return size;
}

double stack_threat(const Stack *stack)
{
    double threat = 0;
    FOR_EACH_ITEM (Troop, troop, stack->troops) threat += troop_threat(troop);
    return threat;
}

int64_t stack_settlers(const Realm *realm, const Stack *stack)
{
    int64_t people = 0;
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (calling_of(realm, troop)->is_settler) people += troop->state.figures * calling_of(realm, troop)->people;
    return people;
}

int player_troop_count(const Player *player)
{
    int count = 0;
    FOR_EACH_ITEM (Stack, stack, player->stacks) count += stack->troops.count;
    return count;
}
