#include "realm/cities/economy.h"

#include "base/number.h"
#include "realm/guilds/guilds.h"
#include "realm/land/land.h"

#include <string.h>

void sum_add(Sum *sum, const char *source, const char *label, int64_t amount)
{
    if (!amount) return;
    sum->terms[sum->count++] = (Term){source, label, amount};
    sum->total += amount;
}

/* Adds the term that multiplies what is there so far. */
static void sum_scale(Sum *sum, const char *source, const char *label, double factor)
{
    sum_add(sum, source, label, whole_down((double)sum->total * factor) - sum->total);
}

bool troop_is_at_work(const Realm *realm, const Troop *troop)
{
    const Stack *stack = troop->stack;
    if (troop->job == JOB_IDLE || stack->errand != ERRAND_HOLD) return false;
    return troop->job == JOB_HUNT ||
           land_distance(realm, stack->space, stack->home->space) <= realm_int(realm, REALM_WORK_RANGE);
}

int64_t troop_hunts(const Realm *realm, const Troop *troop)
{
    if (troop->job != JOB_HUNT || !troop_is_at_work(realm, troop)) return 0;
    return fewer(whole_down((double)troop->state.figures * realm->settings[REALM_HUNTING]),
                 land_game(realm, troop->stack->space));
}

Economy economy_of(const Realm *realm, const City *city, double draft)
{
    Economy economy = {realm, city, draft};
    FOR_EACH_ITEM (Stack, stack, city->owner->stacks) {
        for (int i = 0; stack->home == city && i < stack->troops.count; i++) {
            const Troop *troop = stack->troops.items[i];
            economy.mouths += troop->state.figures * calling_of(realm, troop)->mouths;
            if (troop_is_at_work(realm, troop)) economy.hands[troop->job] += troop->state.figures;
            economy.hunted += troop_hunts(realm, troop);
        }
    }
    FOR_EACH_ITEM (Project, project, city->projects) economy.mouths += project_people(realm, project);
    for (Nodes known = city->owner->nodes; known; known &= known - 1)
        for (Yield yield = 0; yield < YIELD_COUNT; yield++)
            economy.raises[yield] += realm->rules->nodes[__builtin_ctzll(known)].raises[yield];
    return economy;
}

static void add_districts(Sum *sum, const Economy *economy, Yield yield)
{
    const RealmRules *rules = economy->realm->rules;
    for (int i = 0; i < rules->district_names.count; i++) {
        const District *district = &rules->districts[i];
        sum_add(sum, district->name, district->label, whole_down(economy->city->districts[i] * district->gives[yield]));
    }
}

Sum economy_yield(const Economy *economy, Yield yield)
{
    static const RealmSetting OF_A_TOWNSMAN[YIELD_COUNT] = {[YIELD_PRODUCTION] = REALM_LABOUR,
                                                            [YIELD_GOLD] = REALM_TAX,
                                                            [YIELD_RESEARCH] = REALM_LEARNING,
                                                            [YIELD_CULTURE] = REALM_CULTURE};
    const Realm *realm = economy->realm;
    const City *city = economy->city;
    Sum sum = {0};
    if (yield == YIELD_HOUSING)
        sum_add(&sum, "land", "The old town", realm_int(realm, REALM_LAND_HOUSING));
    else if (yield != YIELD_FORTIFICATION)
        sum_add(&sum, "people", "Townsfolk", whole_down((double)city->people * realm->settings[OF_A_TOWNSMAN[yield]]));
    add_districts(&sum, economy, yield);
    sum_scale(&sum, "research", "Research", 1 + economy->raises[yield] / 100);
    if (yield == YIELD_GOLD)
        sum_scale(&sum, "peace", "The guild's territories", 1 + city->owner->peace[PEACE_GOLD] / 100);
    if (yield == YIELD_PRODUCTION || yield == YIELD_GOLD || yield == YIELD_RESEARCH)
        sum_scale(&sum, "draft", "The draft", 1 - economy->draft);
    return sum;
}

/* The harvesters are spread evenly over the districts that give food. */
static int64_t harvesters_food(const Economy *economy)
{
    const Realm *realm = economy->realm;
    double farms = 0, food = 0;
    for (int i = 0; i < realm->rules->district_names.count; i++) {
        double each = realm->rules->districts[i].gives[YIELD_FOOD];
        farms += each > 0 ? economy->city->districts[i] : 0;
        food += each * economy->city->districts[i];
    }
    double hands = smaller((double)economy->hands[JOB_HARVEST], farms * realm->settings[REALM_FARM_HANDS]);
    return hands > 0 ? whole_down(food / farms * hands * realm_share(realm, REALM_HARVESTING)) : 0;
}

static Sum harvest_in(const Economy *economy, double climate)
{
    Sum sum = {0};
    sum_add(&sum, "land", "Common land", realm_int(economy->realm, REALM_LAND_FOOD));
    add_districts(&sum, economy, YIELD_FOOD);
    sum_add(&sum, "harvesters", "Harvesters", harvesters_food(economy));
    sum_scale(&sum, "soil", "The soil", economy->city->fertility / 100);
    sum_scale(&sum, "research", "Research", 1 + economy->raises[YIELD_FOOD] / 100);
    sum_scale(&sum, "climate", "Climate and season", climate);
    sum_add(&sum, "hunters", "Hunters", economy->hunted);
    sum_scale(&sum, "draft", "The draft", 1 - economy->draft);
    return sum;
}

Sum economy_harvest(const Economy *economy, int turn)
{
    const Realm *realm = economy->realm;
    return harvest_in(economy, region_climate(realm, region_at(realm, economy->city->space), turn).yield);
}

Sum economy_eaten(const Economy *economy)
{
    Sum sum = {0};
    sum_add(&sum, "people", "Townsfolk", economy->city->people);
    sum_add(&sum, "units", "Units and recruits", economy->mouths);
    return sum;
}

int64_t economy_granary(const Economy *economy)
{
    return whole_down((double)(economy->city->people + economy->mouths) * economy->realm->settings[REALM_GRANARY]);
}

int64_t economy_handiwork(const Economy *economy, Job job)
{
    return whole_down((double)economy->hands[job] * economy->realm->settings[REALM_BUILDING] * (1 - economy->draft));
}

double economy_food_index(const Economy *economy)
{
    const Realm *realm = economy->realm;
    double climate = region_yearly_yield(realm, region_at(realm, economy->city->space), realm->turn);
    return (double)harvest_in(economy, climate).total / larger(1, (double)(economy->city->people + economy->mouths));
}

double economy_urban_index(const Economy *economy)
{
    return (double)economy_yield(economy, YIELD_HOUSING).total / larger(1, (double)economy->city->people);
}

Sum economy_growth(const Economy *economy)
{
    double most_index = economy->realm->settings[REALM_INDEX_CAP];
    double food = larger(0, smaller(economy_food_index(economy), most_index) - 1);
    double room = smaller(economy_urban_index(economy), most_index) - 1;
    double pace = (double)economy->city->people * realm_share(economy->realm, REALM_GROWTH) * smaller(food, room);
    bool food_binds = food < room;
    Sum sum = {0};
    sum_add(&sum, food_binds ? "food" : "housing", food_binds ? "Food" : "Housing", (int64_t)tidy(pace));
    if (pace > 0)
        sum_scale(&sum, food_binds ? "housing" : "food", food_binds ? "Housing to spare" : "Food to spare",
                  1 + larger(food, room));
    return sum;
}

int economy_forecast(const Economy *economy, int64_t stores[FORECAST_TURNS])
{
    int64_t store = economy->city->food, eaten = economy->city->people + economy->mouths;
    int famine = 0;
    for (int ahead = 0; ahead < FORECAST_TURNS; ahead++) {
        store += economy_harvest(economy, economy->realm->turn + ahead).total - eaten;
        if (store < 0 && !famine) famine = ahead + 1;
        store = stores[ahead] = store < 0 ? 0 : fewer(store, economy_granary(economy));
    }
    return famine;
}

int city_slots(const Realm *realm, const City *city)
{
    enum { MOST_SLOTS = 10000 };
    return (int)fewer(realm_int(realm, REALM_SLOTS) + city->people / realm_int(realm, REALM_SLOT_PEOPLE), MOST_SLOTS);
}

int city_slots_used(const City *city)
{
    int used = 0;
    for (int i = 0; i < MOST_DISTRICTS; i++) used += city->districts[i] + city->wrecked[i];
    FOR_EACH_ITEM (Project, project, city->projects) used += project->district != NONE;
    return used;
}

Sum player_score(const Realm *realm, const Player *player)
{
    const double *worth = realm->settings;
    double districts = 0;
    FOR_EACH_ITEM (City, city, player->cities)
        for (int i = 0; i < MOST_DISTRICTS; i++) districts += city->districts[i];
    Sum sum = {0};
    sum_add(&sum, "people", "People",
            whole_down((double)player_manpower(realm, player).people * worth[REALM_SCORE_PEOPLE]));
    sum_add(&sum, "districts", "Districts", whole_down(districts * worth[REALM_SCORE_DISTRICT]));
    sum_add(&sum, "research", "Research", whole_down(__builtin_popcountll(player->nodes) * worth[REALM_SCORE_NODE]));
    sum_add(&sum, "glory", "Glory", whole_down((double)player->glory * worth[REALM_SCORE_GLORY]));
    sum_add(&sum, "territories", "The guild's territories",
            whole_down(guild_ranks(realm, player->guild) * worth[REALM_SCORE_TERRITORY]));
    return sum;
}

/* What the same source gives in each city is added together. */
Sum player_yield(const Realm *realm, const Player *player, Yield yield)
{
    double draft = player_manpower(realm, player).draft;
    Sum all = {0};
    FOR_EACH_ITEM (City, city, player->cities) {
        Economy economy = economy_of(realm, city, draft);
        Sum own = economy_yield(&economy, yield);
        for (const Term *term = own.terms; term < own.terms + own.count; term++) {
            int at = 0;
            while (at < all.count && strcmp(all.terms[at].label, term->label) != 0) at++;
            if (at == all.count) all.terms[all.count++] = (Term){term->source, term->label, 0};
            all.terms[at].amount += term->amount;
        }
        all.total += own.total;
    }
    return all;
}
