#include "realm/bots/targets.h"

#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"

enum { CHASE_REACH = 5, LAIR_REACH = 9, RAID_REACH = 16, HELP_REACH = 14, SHUN_TURNS = 12 };

/* The threat that it wants, as a multiple of its enemy's. A storm fails if one defender lives, so it takes the most. */
#define CLASH_MARGIN 1.4
#define LAIR_MARGIN 1.5
#define STORM_MARGIN 2.0
#define WALLS_WORTH 1.3
/* A soldier whom it cannot see, in militiamen. */
#define SOLDIER_WORTH 3.0
/* The multiple of a start's people from which an unguarded city tempts it, and how much more than a guarded one. */
#define TEMPTING_CITY 1.5
#define UNGUARDED_WORTH 4.0

typedef struct Choice {
    Space space;
    double worth;
} Choice;

/* The farther a thing is, the less it is worth. */
static void weigh(const Bot *bot, Choice *choice, Space from, Space space, double worth)
{
    worth /= 4 + land_distance(bot->realm, from, space);
    if (worth > choice->worth) *choice = (Choice){space, worth};
}

double danger_near(const Bot *bot, Space space, int reach)
{
    double danger = 0;
    Window near = window_around(bot->realm->land->grid, space, reach);
    FOR_EACH_ITEM (Stack, stack, bot->survey.stacks)
        if (!are_friends(bot->player, stack->owner) && window_has(bot->realm->land->grid, near, stack->space))
            danger += stack_threat(stack);
    return danger;
}

/* Only a raider sets upon those who cannot fight. */
Space stack_to_attack(const Bot *bot, double threat, Space from)
{
    const Realm *realm = bot->realm;
    Choice choice = {NOWHERE};
    FOR_EACH_ITEM (Stack, stack, bot->survey.stacks) {
        if (are_friends(bot->player, stack->owner) || is_protected(realm, stack->owner) ||
            city_at(realm, stack->space) || land_distance(realm, from, stack->space) > CHASE_REACH ||
            (!stack_fights(stack) && bot->temper->nerve <= 1))
            continue;
        if (threat * bot->temper->nerve > CLASH_MARGIN * danger_near(bot, stack->space, 1))
            weigh(bot, &choice, from, stack->space, 1 + stack_threat(stack));
    }
    return choice.space;
}

Space lair_to_delve(const Bot *bot, double threat, Space from)
{
    const Realm *realm = bot->realm;
    Choice choice = {NOWHERE};
    FOR_EACH_ITEM (Lair, lair, bot->survey.lairs)
        if (!lair->owner && land_distance(realm, from, lair->space) <= LAIR_REACH &&
            threat * bot->temper->nerve > LAIR_MARGIN * lair_threat(realm, lair))
            weigh(bot, &choice, from, lair->space, 1 + (double)realm->rules->lairs[lair->kind].gold);
    return choice.space;
}

/* A city that is out of sight is taken to be like the average of its own. */
static double people_in(const Bot *bot, const City *city, bool is_seen)
{
    return is_seen ? (double)city->people : (double)bot->manpower.people / bot->player->cities.count;
}

static double defence_of(const Bot *bot, const City *city, bool is_seen)
{
    const Realm *realm = bot->realm;
    int type = (int)realm->pack->settings[SETTING_MILITIA];
    const Profile *militia = type == NONE ? NULL : profile_of_type(realm, NULL, type);
    double people = people_in(bot, city, is_seen), soldiers = people / 50, walls = 1;
    if (is_seen) {
        Rumour rumour = garrison_rumour(realm, city);
        Economy economy = economy_of(realm, city, 0);
        soldiers = (double)(rumour.least + rumour.most) / 2;
        if (economy_yield(&economy, YIELD_FORTIFICATION).total > 0) walls = WALLS_WORTH;
    }
    double militiamen = people * realm->pack->settings[SETTING_MILITIA_SHARE] / 100;
    /* Where the pack has no militia, a defender is taken to be like one of its own soldiers. */
    if (militia) return (militiamen + SOLDIER_WORTH * soldiers) * militia->threat * walls;
    double own = 0;
    FOR_EACH_ITEM (Stack, stack, bot->player->stacks) own += stack_threat(stack);
    return soldiers * own / larger(1, (double)bot->manpower.drafted) * walls;
}

/* It leaves alone a city that has just been sacked: there is little to take, and the plague. */
bool can_sack(const Bot *bot, double threat, const City *city)
{
    bool is_seen = player_sees(bot->realm, bot->player, city->space);
    if (is_seen && (city->plague || is_protected(bot->realm, city->owner))) return false;
    return threat * bot->temper->nerve > STORM_MARGIN * defence_of(bot, city, is_seen);
}

static bool is_shunned(const Bot *bot, const City *city)
{
    const int64_t *memory = bot->player->memory;
    for (int i = 0; i < SHUNNED; i++)
        if (memory[MEMORY_SHUNNED_CITIES + i] == city->id &&
            memory[MEMORY_SHUNNED_SINCE + i] > bot->realm->turn - SHUN_TURNS)
            return true;
    return false;
}

void shun(Bot *bot, const City *city)
{
    int64_t *memory = bot->player->memory;
    int oldest = 0;
    for (int i = 1; i < SHUNNED; i++)
        if (memory[MEMORY_SHUNNED_SINCE + i] < memory[MEMORY_SHUNNED_SINCE + oldest]) oldest = i;
    memory[MEMORY_SHUNNED_CITIES + oldest] = city->id;
    memory[MEMORY_SHUNNED_SINCE + oldest] = bot->realm->turn;
}

/* A grown city in sight, with no garrison to speak of. */
static bool is_unguarded(const Bot *bot, const City *city)
{
    return (double)city->people >= TEMPTING_CITY * bot->realm->settings[REALM_START_PEOPLE] &&
           garrison_rumour(bot->realm, city).least == 0 && player_sees(bot->realm, bot->player, city->space);
}

Space city_to_raid(const Bot *bot, double threat, Space from, bool only_unguarded)
{
    const Realm *realm = bot->realm;
    Choice choice = {NOWHERE};
    FOR_EACH_ITEM (City, city, bot->survey.cities) {
        if (are_friends(bot->player, city->owner) || land_distance(realm, from, city->space) > RAID_REACH) continue;
        bool is_open = is_unguarded(bot, city);
        if ((!is_open && (only_unguarded || is_shunned(bot, city))) || !can_sack(bot, threat, city)) continue;
        double people = people_in(bot, city, player_sees(realm, bot->player, city->space));
        weigh(bot, &choice, from, city->space, people * (is_open ? UNGUARDED_WORTH : 1));
    }
    return choice.space;
}

Space city_to_reinforce(const Bot *bot, double threat, Space from)
{
    const Realm *realm = bot->realm;
    Choice choice = {NOWHERE};
    FOR_EACH_ITEM (City, city, bot->survey.cities) {
        if (!are_friends(bot->player, city->owner) || land_distance(realm, from, city->space) > HELP_REACH) continue;
        double danger = danger_near(bot, city->space, CHASE_REACH) + (city->plague ? threat : 0);
        if (danger >= threat) weigh(bot, &choice, from, city->space, danger);
    }
    return choice.space;
}
