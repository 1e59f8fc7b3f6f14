/* How a bot keeps its cities: the districts that it builds, and the workers that it employs. */
#include "base/number.h"
#include "realm/armies/troop.h"
#include "realm/bots/bot.h"

/* An index under this holds a city back. */
#define TIGHT 1.15

static bool is_ample(const Bot *bot, double index)
{
    return index >= bot->realm->settings[REALM_INDEX_CAP];
}

static int districts_giving(const Bot *bot, const City *city, Yield yield)
{
    int count = 0;
    for (int i = 0; i < bot->realm->rules->district_names.count; i++)
        if (bot->realm->rules->districts[i].gives[yield] > 0) count += city->districts[i];
    return count;
}

static bool is_building(const City *city)
{
    FOR_EACH_ITEM (Project, project, city->projects)
        if (project->district != NONE) return true;
    return false;
}

static bool has_ruins(const City *city)
{
    for (int i = 0; i < MOST_DISTRICTS; i++)
        if (city->wrecked[i]) return true;
    return false;
}

/* Builds the district that gives most of a yield for its price. */
static bool build_for(Bot *bot, City *city, Yield yield)
{
    const RealmRules *rules = bot->realm->rules;
    int best = NONE;
    double most = 0;
    for (int i = 0; i < rules->district_names.count; i++) {
        double worth = rules->districts[i].gives[yield] / (rules->districts[i].price + 1);
        if (worth <= most) continue;
        most = worth;
        best = i;
    }
    return best != NONE && bot_order(bot, (Command){&COMMAND_BUILD, city, .district = best});
}

/* The yield that its temperament wants of a city beside food and housing, or NONE. It wants one district of those for
 * every two that feed and house. */
static int amenity_wanted(const Bot *bot, const City *city)
{
    const Yield yields[] = {YIELD_PRODUCTION, YIELD_RESEARCH, YIELD_FORTIFICATION};
    const int quotas[] = {bot->temper->workshops, bot->temper->temples, bot->temper->walls};
    int wanted = NONE, amenities = 0;
    for (int i = COUNT_OF(yields) - 1; i >= 0; i--) {
        int standing = districts_giving(bot, city, yields[i]);
        amenities += standing;
        if (standing < quotas[i]) wanted = (int)yields[i];
    }
    int needs = districts_giving(bot, city, YIELD_FOOD) + districts_giving(bot, city, YIELD_HOUSING);
    return 2 * amenities <= needs ? wanted : NONE;
}

static void keep_city(Bot *bot, City *city)
{
    Economy economy = economy_of(bot->realm, city, bot->manpower.draft);
    double food = economy_food_index(&economy), room = economy_urban_index(&economy), lower = smaller(food, room);
    int amenity = amenity_wanted(bot, city);
    bool is_nearly_full = city_slots_used(city) + 2 >= city_slots(bot->realm, city);
    if (amenity != NONE && (lower > TIGHT || (is_nearly_full && food > 1)) && build_for(bot, city, (Yield)amenity))
        return;
    if (!is_ample(bot, lower) && build_for(bot, city, food < room ? YIELD_FOOD : YIELD_HOUSING) && food < 1) {
        const Project *farm = city->projects.items[city->projects.count - 1];
        bot_order(bot, (Command){&COMMAND_PROMOTE, city, .project = farm->id});
    }
}

void bot_build(Bot *bot)
{
    FOR_EACH_ITEM (City, city, bot->player->cities)
        if (!is_building(city) && (has_ruins(city) || city_slots_used(city) < city_slots(bot->realm, city)))
            keep_city(bot, city);
}

static bool can(const Bot *bot, int type, Job job)
{
    return bot->realm->rules->callings[type].jobs >> job & 1;
}

static int farmhand_type(const Bot *bot)
{
    const Pack *pack = bot->realm->pack;
    for (int type = 0; type < pack->type_names.count; type++)
        if (pack->types[type].role == ROLE_WORKER && can(bot, type, JOB_HARVEST) &&
            type_is_open_to(bot->realm, bot->player, type))
            return type;
    return NONE;
}

/* Soldiers who can hunt do so while they wait. */
static Job job_for(const Bot *bot, const Troop *troop, const Economy *economy, double food_index)
{
    if (troop_fights(troop)) return can(bot, troop->type, JOB_HUNT) ? JOB_HUNT : JOB_IDLE;
    if (has_ruins(economy->city) && can(bot, troop->type, JOB_REPAIR)) return JOB_REPAIR;
    if (is_ample(bot, food_index) && is_building(economy->city) && can(bot, troop->type, JOB_BUILD)) return JOB_BUILD;
    return can(bot, troop->type, JOB_HARVEST) ? JOB_HARVEST : JOB_IDLE;
}

static void employ_in(Bot *bot, City *city, int farmhand)
{
    const Realm *realm = bot->realm;
    Economy economy = economy_of(realm, city, bot->manpower.draft);
    double food_index = economy_food_index(&economy);
    int64_t places = (int64_t)districts_giving(bot, city, YIELD_FOOD) * realm_int(realm, REALM_FARM_HANDS), hands = 0;
    List troops = bot_troops_in(bot, city);
    FOR_EACH_ITEM (Troop, troop, troops) {
        Job job = job_for(bot, troop, &economy, food_index);
        if (job != troop->job) bot_order(bot, (Command){&COMMAND_WORK, .unit = troop, .job = job});
        if (troop->type == farmhand) hands += troop->state.figures;
    }
    FOR_EACH_ITEM (Project, project, city->projects)
        if (project->type == farmhand) return;
    if (farmhand == NONE || hands >= places || (food_index > TIGHT && !has_ruins(city))) return;
    int64_t figures = fewer(places - hands, most_recruits(realm, city, farmhand, NULL));
    bot_order(bot, (Command){&COMMAND_RECRUIT, city, .type = farmhand, .figures = figures});
}

/* Workers are drafted too, so a bot that drafts nobody has none. */
void bot_employ(Bot *bot)
{
    int farmhand = bot->temper->draft > 0 ? farmhand_type(bot) : NONE;
    FOR_EACH_ITEM (City, city, bot->player->cities) employ_in(bot, city, farmhand);
}
