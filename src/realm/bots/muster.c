/* How a bot raises its armies. Each city keeps one, and the capital the largest; together they make up the draft that
 * its temperament wants, as far as the taxes pay for it. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/armies/upkeep.h"
#include "realm/bots/bot.h"

enum { CAPITAL_WEIGHT = 4, MISSIONS = MISSION_MANEUVER + 1, TURNS_OF_TRAINING = 3, TURNS_OF_WAGES = 20 };

/* The most of its taxes that it lets wages take. */
#define WAGE_LIMIT 0.75
/* The draft with which it begins, and the multiple of its first people at which it wants its temperament's. */
#define YOUNG_DRAFT 0.1
#define GROWN_REALM 20
/* What gold is worth to it when it is rich, and short only of people. */
#define IDLE_GOLD 0.25

/* The soldiers that call a city home. */
typedef struct Army {
    City *home;
    int64_t people, wanted;
    double threat[MISSIONS];
    bool is_training;
} Army;

static bool drafts_everyone(const Bot *bot)
{
    return bot->temper->draft >= 1;
}

/* A young realm drafts less than its temperament would, since what it grows now it has for the rest of the game. */
static double draft_wanted(const Bot *bot)
{
    if (drafts_everyone(bot)) return 1;
    double grown = (double)bot->manpower.people / (GROWN_REALM * bot->realm->settings[REALM_START_PEOPLE]);
    return smaller(bot->temper->draft, YOUNG_DRAFT + grown * larger(0, bot->temper->draft - YOUNG_DRAFT));
}

static Army army_of(const Bot *bot, City *city, double share)
{
    Army army = {city, .wanted = whole_down((double)bot->manpower.manpower * draft_wanted(bot) * share)};
    FOR_EACH_TROOP (troop, bot->player) {
        if (troop->stack->home != city || !troop_fights(troop)) continue;
        army.people += troop->state.figures * calling_of(bot->realm, troop)->people;
        army.threat[troop->profile->unit.type->mission] += troop_threat(troop);
    }
    FOR_EACH_ITEM (Project, project, city->projects) army.is_training |= project->type != NONE;
    return army;
}

static void merge_alike(Bot *bot, const City *city)
{
    List troops = bot_troops_in(bot, city);
    for (int i = 0; i < troops.count; i++) {
        Troop *into = troops.items[i];
        if (into->stack && into->stack->home != city) bot_order(bot, (Command){&COMMAND_REHOME, .stack = into->stack});
        for (int j = i + 1; into->stack && j < troops.count; j++) {
            Troop *troop = troops.items[j];
            if (troop->stack && troop->type == into->type && !calling_of(bot->realm, troop)->is_hero)
                bot_order(bot, (Command){&COMMAND_MERGE, .unit = troop, .target = into});
        }
    }
}

/* The threat that a type gives for what it costs to raise and keep, or 0 if the bot would not raise it. */
static double worth_of(const Bot *bot, int type)
{
    const Realm *realm = bot->realm;
    const Calling *calling = &realm->rules->callings[type];
    const UnitType *kind = &realm->pack->types[type];
    Nodes known = bot->player->nodes, organizers = realm->rules->organizers;
    if (kind->role == ROLE_WORKER || calling->is_hero || !calling->people ||
        !type_is_open_to(realm, bot->player, type) || (calling->unlocks && !(calling->unlocks & known)) ||
        (kind->formation == FORMATION_ORGANIZED && organizers && !(organizers & known)))
        return 0;
    const Profile *profile = profile_of_type(realm, bot->player, type);
    if (!profile || profile->most_figures < MOST_FIGURES_IN_A_TROOP) return 0;
    double gold = (profile->cost + TURNS_OF_WAGES * profile->wage) * (bot_is_rich(bot) ? IDLE_GOLD : 1);
    double lost_taxes = TURNS_OF_WAGES * (double)calling->people * realm->settings[REALM_TAX] /
                        larger(realm_share(realm, REALM_MANPOWER), 0.01);
    return profile->threat * bot_taste(bot, kind->entry.name) / (1 + gold + lost_taxes);
}

/* The best type for the mission that the army has least of, or NONE. */
static int type_wanted(const Bot *bot, const Army *army)
{
    static const double SHARES[MISSIONS] = {3, 1, 3, 3, 2};
    double whole = 1, most = 0;
    for (int mission = 0; mission < MISSIONS; mission++) whole += army->threat[mission];
    int best = NONE;
    for (int type = 0; type < bot->realm->pack->type_names.count; type++) {
        Mission mission = bot->realm->pack->types[type].mission;
        double worth = worth_of(bot, type) * SHARES[mission] / (0.3 + army->threat[mission] / whole);
        if (worth <= most) continue;
        most = worth;
        best = type;
    }
    return best;
}

/* It orders a few turns' work at a time, so that a district never waits long. */
static void recruit(Bot *bot, const Army *army)
{
    const Realm *realm = bot->realm;
    int type = type_wanted(bot, army);
    const Profile *profile = type == NONE ? NULL : profile_of_type(realm, bot->player, type);
    if (!profile) return;
    Economy economy = economy_of(realm, army->home, bot->manpower.draft);
    double work = TURNS_OF_TRAINING * (double)economy_yield(&economy, YIELD_PRODUCTION).total;
    double cost = larger(profile->cost, 1);
    int64_t people = realm->rules->callings[type].people;
    int64_t figures = fewer((army->wanted - army->people) / people, most_recruits(realm, army->home, type, NULL));
    if (!drafts_everyone(bot)) {
        figures = fewer(figures, whole_down(work / larger(cost * realm_share(realm, REALM_TRAINING), 1)));
        figures = fewer(figures, whole_down(larger(0, 0.7 * (double)bot_spare_gold(bot)) / cost));
        figures = fewer(figures, army->home->people / 8 / people);
    }
    if (figures > 0 && bot_order(bot, (Command){&COMMAND_RECRUIT, army->home, .type = type, .figures = figures}))
        bot->wages += whole_up(profile->wage * (double)figures);
}

/* Sends home a share of each idle unit that was drafted. */
static void discharge(Bot *bot, const City *city, double share, bool workers_too)
{
    List troops = bot_troops_in(bot, city);
    FOR_EACH_ITEM (Troop, troop, troops) {
        const Calling *calling = calling_of(bot->realm, troop);
        int64_t figures = (int64_t)round_half_up((double)troop->state.figures * share);
        if (figures && calling->people && !calling->is_settler && (workers_too || troop_fights(troop)))
            bot_order(bot, (Command){&COMMAND_DISBAND, .unit = troop, .figures = figures});
    }
}

static void keep_army(Bot *bot, const Army *army)
{
    bool is_dear = !drafts_everyone(bot) && (double)bot->wages > WAGE_LIMIT * (double)bot->taxes;
    bool is_hungry = !drafts_everyone(bot) && army->home->starving;
    if (bot->temper->draft <= 0)
        discharge(bot, army->home, 1, true);
    else if (is_hungry || (is_dear && bot->player->gold < bot->wages) || army->people > 2 * army->wanted + 20)
        discharge(bot, army->home, 0.2, false);
    else if (!is_dear && !army->is_training && 10 * army->people < 9 * army->wanted)
        recruit(bot, army);
}

/* Creatures take no manpower and no wage, but they eat, so a capital with many mouths to feed tames none. */
static void tame(Bot *bot, City *capital)
{
    const Realm *realm = bot->realm;
    FOR_EACH_ITEM (Lair, lair, bot->survey.lairs) {
        const LairKind *kind = &realm->rules->lairs[lair->kind];
        if (lair->owner != bot->player || lair->figures < kind->figures || !bot_chance(bot, bot->temper->lairs / 4))
            continue;
        if (economy_of(realm, capital, 0).mouths > capital->people / 4 || capital->projects.count > 1) return;
        int64_t figures = most_recruits(realm, capital, kind->creature, lair);
        if (figures == lair->figures)
            bot_order(bot, (Command){&COMMAND_TAME, capital, .lair = lair, .figures = figures});
    }
}

static void hire_hero(Bot *bot, City *capital)
{
    int type = bot_draw(bot, bot->realm->pack->type_names.count);
    if (bot->realm->rules->callings[type].is_hero && bot_spare_gold(bot) > bot->taxes &&
        bot_chance(bot, bot->temper->lairs / 2))
        bot_order(bot, (Command){&COMMAND_RECRUIT, capital, .type = type, .figures = 1});
}

void bot_muster(Bot *bot)
{
    List cities = bot->player->cities;
    City *capital = cities.items[0];
    double weight = (CAPITAL_WEIGHT - 1) * (double)capital->people;
    FOR_EACH_ITEM (City, city, cities) weight += (double)city->people;
    FOR_EACH_ITEM (City, city, cities) {
        merge_alike(bot, city);
        Army army =
            army_of(bot, city, (city == capital ? CAPITAL_WEIGHT : 1) * (double)city->people / larger(weight, 1));
        keep_army(bot, &army);
    }
    if (bot->temper->draft <= 0) return;
    tame(bot, capital);
    hire_hero(bot, capital);
}
