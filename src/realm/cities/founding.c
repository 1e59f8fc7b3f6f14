/* How cities and players come into the world, and leave it. */
#include "base/hash.h"
#include "realm/armies/stack.h"
#include "realm/cities/city.h"
#include "realm/land/sight.h"
#include "realm/world/news.h"

const char *made_up_name(Arena *arena, uint64_t number, bool of_a_place)
{
    static const char *const OPENINGS[] = {"Ald", "Bren", "Cor", "Dun", "Eld", "Fal", "Gar", "Hal",
                                           "Isk", "Jor",  "Kel", "Lor", "Mar", "Nor", "Osk", "Pell",
                                           "Rav", "Sel",  "Tor", "Ulm", "Var", "Wen"};
    static const char *const MIDDLES[] = {"", "", "a", "en", "i", "o", "er"};
    static const char *const PLACES[] = {"ford", "wick", "holm", "stead", "mere", "gate", "by",
                                         "fell", "ton",  "moor", "haven", "dale", "well"};
    static const char *const PEOPLE[] = {"ric", "wyn", "dis", "mund", "ra", "vald", "neth", "lin", "gar", "sa", "rin"};
    uint64_t hash = hash_number(hash_number(HASH_START, (int64_t)number), of_a_place) >> 8;
    const char *opening = OPENINGS[hash % COUNT_OF(OPENINGS)], *middle = MIDDLES[(hash >> 16) % COUNT_OF(MIDDLES)];
    const char *ending = of_a_place ? PLACES[(hash >> 32) % COUNT_OF(PLACES)] : PEOPLE[(hash >> 32) % COUNT_OF(PEOPLE)];
    return arena_format(arena, "%s%s%s", opening, middle, ending);
}

const char *bar_to_settling(const Realm *realm, const Player *player, Space space)
{
    if (!land_cost(realm, space)) return "nothing can be built on that ground";
    if (lair_at(realm, space)) return "a lair is there";
    Window near = window_around(realm->land->grid, space, realm_int(realm, REALM_CITY_SPACING) - 1);
    FOR_EACH_SPACE_IN (other, realm->land->grid, near) {
        const Spot *spot = realm->spots[other];
        if (spot && spot->city && (!player || player_knows_city(realm, player, spot->city)))
            return "another city is too near";
        if (spot && spot->is_start) return "that land belongs to a capital, or is kept for one";
    }
    return NULL;
}

static City *city_found(Realm *realm, Player *owner, Space space, const char *name)
{
    Spot *spot = spot_make(realm, space);
    City *city = spot ? ARENA_NEW(&realm->arena, City, 1) : NULL;
    if (!city || !list_add(&realm->cities, &realm->arena, city) || !list_add(&owner->cities, &realm->arena, city))
        return NULL;
    *city = (City){++realm->last_id, owner, name ? name : made_up_name(&realm->arena, (uint64_t)space, true), space};
    city->fertility = land_fertility(realm, space);
    spot->city = city;
    return city;
}

void city_settle(Realm *realm, Stack *stack)
{
    City *city = city_found(realm, stack->owner, stack->space, stack->city_name);
    if (!city) return;
    city->people = stack_settlers(realm, stack);
    city->food = city->people;
    stack->owner->feats |= 1U << FEAT_SETTLE;
    stack->home = city;
    stack_send(stack, ERRAND_HOLD, NOWHERE);
    List troops = list_copy(scratch_of(realm), stack->troops);
    FOR_EACH_ITEM (Troop, troop, troops)
        if (calling_of(realm, troop)->is_settler) troop_release(realm, troop, troop->state.figures, CAUSE_SETTLING);
    tell(realm, city->owner, TIDING_CITY_FOUNDED, (Facts){city->owner, city}, "%s was founded.", city->name);
}

City *nearest_city(const Realm *realm, const Player *player, Space space)
{
    City *nearest = NULL;
    FOR_EACH_ITEM (City, city, player->cities)
        if (!nearest || land_distance(realm, space, city->space) < land_distance(realm, space, nearest->space))
            nearest = city;
    return nearest;
}

void city_lose_people(Realm *realm, City *city, int64_t people, Cause cause)
{
    people = fewer(people, city->people);
    city->people -= people;
    books_enter(&realm->books, BOOK_PEOPLE, cause, -people);
}

static void raze(Realm *realm, City *city)
{
    while (city->projects.count) project_cancel(realm, city, city->projects.items[0]);
    city_lose_people(realm, city, city->people, CAUSE_RUIN);
    realm->spots[city->space]->city = NULL;
    list_remove(&realm->cities, city);
    list_remove(&city->owner->cities, city);
    FOR_EACH_ITEM (Player, player, realm->players) list_remove(&player->known, city);
}

void player_ruin(Realm *realm, Player *player)
{
    while (player->stacks.count) {
        Troop *troop = ((Stack *)player->stacks.items[0])->troops.items[0];
        troop_lose(realm, troop, troop->state.figures, CAUSE_RUIN);
    }
    while (player->cities.count) raze(realm, player->cities.items[0]);
    for (Lair *lair = realm->lairs; lair < realm->lairs + realm->lair_count; lair++)
        if (lair->owner == player)
            *lair = (Lair){lair->id, lair->kind, lair->space, realm->rules->lairs[lair->kind].figures};
    books_enter(&realm->books, BOOK_GOLD, CAUSE_RUIN, -player->gold);
    for (int item = 0; item < realm->pack->item_names.count; item++) player->items[item] = 0;
    player->gold = player->points = player->glory = 0;
    player->known = player->crafts = (List){0};
    player->nodes = 0;
    player->goal = NONE;
    player->fallen = NULL;
}

void city_abandon(Realm *realm, City *city)
{
    Player *owner = city->owner;
    tell(realm, owner, TIDING_ABANDONED, (Facts){owner, city}, "%s has been abandoned.", city->name);
    raze(realm, city);
    City *home = nearest_city(realm, owner, city->space);
    FOR_EACH_ITEM (Stack, stack, owner->stacks)
        if (home && stack->home == city) stack->home = home;
    FOR_EACH_STACK_AT (stack, realm, city->space) stack_send(stack, ERRAND_RETURN, stack->home->space);
    if (home) return;
    player_ruin(realm, owner);
    tell(realm, NULL, TIDING_RUINED, (Facts){owner}, "The realm of %s has fallen into ruin.", owner->name);
}

static bool is_free(const Realm *realm, Space start)
{
    return !city_at(realm, start) && !stacks_at(realm, start);
}

Space free_start(const Realm *realm)
{
    for (int i = 0; i < realm->land->start_count; i++)
        if (is_free(realm, realm->land->starts[i])) return realm->land->starts[i];
    return NOWHERE;
}

int free_start_count(const Realm *realm)
{
    int count = 0;
    for (int i = 0; i < realm->land->start_count; i++) count += is_free(realm, realm->land->starts[i]);
    return count;
}

static void raise_first_unit(Realm *realm, City *city, int type)
{
    const Calling *calling = &realm->rules->callings[type];
    Troop *troop = troop_raise(realm, city->owner, type);
    if (!troop) return;
    if (calling->is_sovereign) troop->name = city->owner->name;
    if (!troop_fights(troop) && calling->jobs & 1U << JOB_HARVEST) troop->job = JOB_HARVEST;
    troop_gain(realm, troop, calling->at_start, CAUSE_STARTS);
    books_enter(&realm->books, BOOK_PEOPLE, CAUSE_STARTS, calling->at_start * calling->people);
    city_quarter(realm, city, troop);
}

void player_start(Realm *realm, Player *player, Space start)
{
    const RealmRules *rules = realm->rules;
    City *city = city_found(realm, player, start, NULL);
    if (!city) return;
    int64_t gold = (int64_t)realm->settings[REALM_START_GOLD];
    city->people = (int64_t)realm->settings[REALM_START_PEOPLE];
    city->food = (int64_t)realm->settings[REALM_START_FOOD];
    for (int i = 0; i < rules->district_names.count; i++) city->districts[i] = rules->districts[i].at_start;
    player->gold += gold;
    player->protected_until = realm->turn - 1 + realm_int(realm, REALM_PROTECTION);
    books_enter(&realm->books, BOOK_PEOPLE, CAUSE_STARTS, city->people);
    books_enter(&realm->books, BOOK_GOLD, CAUSE_STARTS, gold);
    for (int type = 0; type < realm->pack->type_names.count; type++)
        if (rules->callings[type].at_start) raise_first_unit(realm, city, type);
}
