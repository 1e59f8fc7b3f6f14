/* When and where a bot founds cities. It has one party of settlers at a time. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/bots/bot.h"
#include "realm/cities/city.h"

enum { MOST_CITIES = 10, SITES_WEIGHED = 24, OUTLOOK_TURNS = 5 * SEASONS };

/* The food that a farm there would give. A gambler counts on today's climate, and the rest fear where it is going. */
static double site_worth(const Bot *bot, Space site)
{
    const Realm *realm = bot->realm;
    const Region *region = region_at(realm, site);
    double now = region_yearly_yield(realm, region, realm->turn), gamble = bot->temper->gamble;
    double feared = smaller(now, region_yearly_yield(realm, region, realm->turn + OUTLOOK_TURNS));
    return land_fertility(realm, site) * (gamble * now + (1 - gamble) * feared * (region->drifts_fast ? 0.6 : 1));
}

/* The best of some tiles near its cities, or NOWHERE. */
static Space find_site(Bot *bot, Space from)
{
    const Realm *realm = bot->realm;
    List cities = bot->player->cities;
    int reach = realm_int(realm, REALM_CITY_SPACING) + 2;
    Space best = NOWHERE;
    double most = 0;
    for (int i = 0; i < SITES_WEIGHED; i++) {
        const City *city = cities.items[bot_draw(bot, cities.count)];
        Space site = bot_draw_tile(bot, city->space, reach);
        if (land_distance(realm, site, city->space) < realm_int(realm, REALM_CITY_SPACING) ||
            bar_to_settling(realm, bot->player, site))
            continue;
        double worth = site_worth(bot, site) / (1 + land_distance(realm, from, site) / 40.0);
        if (worth <= most) continue;
        most = worth;
        best = site;
    }
    return best;
}

static bool is_training_settlers(const Bot *bot)
{
    FOR_EACH_ITEM (City, city, bot->player->cities)
        FOR_EACH_ITEM (Project, project, city->projects)
            if (project->type != NONE && bot->realm->rules->callings[project->type].is_settler) return true;
    return false;
}

/* Those who are too few, or find nowhere for long, are townsfolk again. */
static void lead_settlers(Bot *bot, Troop *settlers)
{
    Stack *stack = settlers->stack;
    bool are_enough = stack_settlers(bot->realm, stack) >= realm_int(bot->realm, REALM_SETTLERS);
    Space site = are_enough ? find_site(bot, stack->space) : NOWHERE;
    if (site && bot_order(bot, (Command){&COMMAND_SETTLE, .stack = stack, .to = site})) return;
    if (!are_enough || bot_chance(bot, 0.1)) bot_order(bot, (Command){&COMMAND_DISBAND, .unit = settlers});
}

static void raise_settlers(Bot *bot)
{
    const Realm *realm = bot->realm;
    int needed = realm_int(realm, REALM_SETTLERS);
    City *largest = bot->player->cities.items[0];
    FOR_EACH_ITEM (City, city, bot->player->cities)
        if (city->people > largest->people) largest = city;
    if (largest->people < 5 * (int64_t)needed || !find_site(bot, largest->space)) return;
    for (int type = 0; type < realm->pack->type_names.count; type++) {
        const Calling *calling = &realm->rules->callings[type];
        if (!calling->is_settler || !calling->people) continue;
        int64_t figures = (needed + calling->people - 1) / calling->people;
        if (!bot_order(bot, (Command){&COMMAND_RECRUIT, largest, .type = type, .figures = figures})) continue;
        bot->player->memory[MEMORY_LAST_SETTLERS] = realm->turn;
        return;
    }
}

void bot_settle(Bot *bot)
{
    Player *player = bot->player;
    Troop *settlers = NULL;
    FOR_EACH_TROOP (troop, player)
        if (calling_of(bot->realm, troop)->is_settler && (!settlers || troop->stack->errand == ERRAND_HOLD))
            settlers = troop;
    if (is_training_settlers(bot)) return;
    int pace = player->cities.count == 1 ? bot->temper->pace / 2 : bot->temper->pace;
    if (settlers && settlers->stack->errand == ERRAND_HOLD) lead_settlers(bot, settlers);
    if (!settlers && player->cities.count < MOST_CITIES &&
        player->memory[MEMORY_LAST_SETTLERS] <= bot->realm->turn - pace)
        raise_settlers(bot);
}
