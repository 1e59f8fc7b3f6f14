#include "realm/land/sight.h"

#include "realm/armies/stack.h"
#include "realm/guilds/guilds.h"

static bool watches_from(const Realm *realm, const Player *player, Space post, Space space)
{
    const Spot *spot = realm->spots[post];
    int distance = land_distance(realm, post, space);
    if (spot->city && are_friends(player, spot->city->owner) && distance <= realm_int(realm, REALM_CITY_SIGHT))
        return true;
    FOR_EACH_STACK_AT (stack, realm, post)
        if (are_friends(player, stack->owner) && distance <= realm_int(realm, REALM_STACK_SIGHT)) return true;
    return false;
}

bool player_sees(const Realm *realm, const Player *player, Space space)
{
    int city_sight = realm_int(realm, REALM_CITY_SIGHT), stack_sight = realm_int(realm, REALM_STACK_SIGHT);
    Window near = window_around(realm->land->grid, space, city_sight > stack_sight ? city_sight : stack_sight);
    FOR_EACH_SPACE_IN (post, realm->land->grid, near)
        if (realm->spots[post] && watches_from(realm, player, post, space)) return true;
    return false;
}

static bool is_behind_walls(const Realm *realm, const Player *player, const Stack *stack)
{
    const City *city = city_at(realm, stack->space);
    return city && !are_friends(player, city->owner) && !are_friends(player, stack->owner);
}

bool player_sees_stack(const Realm *realm, const Player *player, const Stack *stack)
{
    return !is_behind_walls(realm, player, stack) && player_sees(realm, player, stack->space);
}

bool player_knows_city(const Realm *realm, const Player *player, const City *city)
{
    return are_friends(player, city->owner) || list_has(&player->known, city) ||
           player_sees(realm, player, city->space);
}

static void add_eye(Arena *arena, List *eyes, Space space, int radius)
{
    FOR_EACH_ITEM (Eye, eye, *eyes)
        if (eye->space == space && eye->radius >= radius) return;
    Eye *eye = list_add(eyes, arena, ARENA_NEW(arena, Eye, 1));
    if (eye) *eye = (Eye){space, radius};
}

static List eyes_of(Arena *arena, const Realm *realm, const Player *player)
{
    List eyes = {0};
    FOR_EACH_ITEM (City, city, player->cities) add_eye(arena, &eyes, city->space, realm_int(realm, REALM_CITY_SIGHT));
    FOR_EACH_ITEM (Stack, stack, player->stacks)
        add_eye(arena, &eyes, stack->space, realm_int(realm, REALM_STACK_SIGHT));
    return eyes;
}

/* A city, a stack and a lair each begin with their id. */
static int compare_ids(const void *first, const void *second)
{
    int a = **(const int *const *)first, b = **(const int *const *)second;
    return (a > b) - (a < b);
}

static void sort_without_repeats(List *list)
{
    if (!list->count) return;
    qsort(list->items, (size_t)list->count, sizeof *list->items, compare_ids);
    int kept = 1;
    for (int i = 1; i < list->count; i++)
        if (list->items[i] != list->items[kept - 1]) list->items[kept++] = list->items[i];
    list->count = kept;
}

static void survey_spot(Arena *arena, const Realm *realm, const Player *player, Survey *survey, const Spot *spot)
{
    if (spot->city && spot->city->owner != player) list_add(&survey->cities, arena, spot->city);
    list_add(&survey->lairs, arena, spot->lair);
    for (Stack *stack = spot->stacks; stack; stack = stack->next)
        if (stack->owner != player && !is_behind_walls(realm, player, stack)) list_add(&survey->stacks, arena, stack);
}

Survey player_survey(Arena *arena, const Realm *realm, const Player *player, bool allies)
{
    Survey survey = {eyes_of(arena, realm, player), .cities = list_copy(arena, player->known)};
    List others = allies ? player_allies(arena, realm, player) : (List){0};
    FOR_EACH_ITEM (Player, ally, others) {
        List eyes = eyes_of(arena, realm, ally);
        FOR_EACH_ITEM (Eye, eye, eyes) list_add(&survey.eyes, arena, eye);
    }
    FOR_EACH_ITEM (Eye, eye, survey.eyes) {
        Window seen = window_around(realm->land->grid, eye->space, eye->radius);
        FOR_EACH_SPACE_IN (space, realm->land->grid, seen)
            if (realm->spots[space]) survey_spot(arena, realm, player, &survey, realm->spots[space]);
    }
    sort_without_repeats(&survey.stacks);
    sort_without_repeats(&survey.cities);
    sort_without_repeats(&survey.lairs);
    return survey;
}

static void look_from(Realm *realm, Player *player, Space post, RealmSetting sight)
{
    Window seen = window_around(realm->land->grid, post, realm_int(realm, sight));
    FOR_EACH_SPACE_IN (space, realm->land->grid, seen) {
        City *city = city_at(realm, space);
        if (city && city->owner != player && !list_has(&player->known, city))
            list_add(&player->known, &realm->arena, city);
    }
}

void player_look_around(Realm *realm, Player *player)
{
    FOR_EACH_ITEM (City, city, player->cities) look_from(realm, player, city->space, REALM_CITY_SIGHT);
    bool city_sees_as_far = realm_int(realm, REALM_CITY_SIGHT) >= realm_int(realm, REALM_STACK_SIGHT);
    FOR_EACH_ITEM (Stack, stack, player->stacks)
        if (stack->space != stack->home->space || !city_sees_as_far)
            look_from(realm, player, stack->space, REALM_STACK_SIGHT);
}

/* The bands end at 30, 100, 300, 1,000 and so on. */
Rumour garrison_rumour(const Realm *realm, const City *city)
{
    int64_t size = 0;
    FOR_EACH_STACK_AT (stack, realm, city->space)
        if (are_friends(stack->owner, city->owner)) size += stack_size(realm, stack);
    Rumour rumour = {0, 30};
    while (size > rumour.most) rumour = (Rumour){rumour.most, rumour.most % 3 ? rumour.most * 3 : rumour.most / 3 * 10};
    return rumour;
}
