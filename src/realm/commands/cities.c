/* The commands that fill and change a city's queue. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/cities/city.h"
#include "realm/commands/decree.h"

static bool check_queue(Decree *decree)
{
    return decree->command->city->projects.count < MOST_PROJECTS ||
           deny(decree, "queue_limit", "a city queues at most %d projects", MOST_PROJECTS);
}

/* The people of the project are drafted while it is worked on, which slows it. */
static void note_work(Decree *decree, int64_t work, int64_t drafted, bool is_district)
{
    decree->ruling.work = work < 1 ? 1 : work;
    if (decree_stands(decree)) return;
    double draft = manpower_with(player_manpower(decree->realm, decree->player), drafted).draft;
    Economy economy = economy_of(decree->realm, decree->command->city, draft);
    decree->ruling.turns = city_turns_for(&economy, NULL, decree->ruling.work, is_district);
}

static bool enqueue(Decree *decree, Project project, Cause cause)
{
    Realm *realm = decree->realm;
    Project *queued = list_add(&decree->command->city->projects, &realm->arena, ARENA_NEW(&realm->arena, Project, 1));
    if (!queued) return false;
    *queued = project;
    queued->id = decree->ruling.made = ++realm->last_id;
    queued->gold = decree->ruling.gold;
    queued->work = decree->ruling.work;
    pay(decree, cause);
    return true;
}

/* With no room left, a new district takes the place of a wrecked one. */
static bool build(Decree *decree)
{
    const Realm *realm = decree->realm;
    City *city = decree->command->city;
    int kind = decree->command->district, alike = city->districts[kind], ruin = NONE;
    const District *district = &realm->rules->districts[kind];
    FOR_EACH_ITEM (Project, project, city->projects) alike += project->district == kind;
    for (int i = 0; i < MOST_DISTRICTS; i++)
        if (city->wrecked[i] && ruin != kind) ruin = i;
    double dearer = 1 + alike * realm_share(realm, REALM_DEARER);
    bool has_room = city_slots_used(city) < city_slots(realm, city);
    note_work(decree, whole_up(district->work * dearer), 0, true);

    if (!check_gold(decree, whole_up(district->price * dearer)) || !check_queue(decree)) return false;
    if (!has_room && ruin == NONE) {
        int64_t slots = (int64_t)city_slots_used(city) + 1 - realm_int(realm, REALM_SLOTS);
        return deny(decree, "district_room", "%s has no room for another district until it has %s people", city->name,
                    number_text(decree->context->arena, (double)slots * realm->settings[REALM_SLOT_PEOPLE]));
    }
    if (!decree_stands(decree) || !enqueue(decree, (Project){.district = kind, .type = NONE}, CAUSE_BUILDING))
        return true;
    if (!has_room) city->wrecked[ruin]--;
    decree->player->feats |= 1U << FEAT_BUILD;
    return true;
}

bool type_is_open_to(const Realm *realm, const Player *player, int type)
{
    const Calling *calling = &realm->rules->callings[type];
    int race = realm->pack->types[type].race;
    return !calling->is_sovereign && !calling->is_wild && (calling->is_hero || race == NONE || race == player->race);
}

static bool check_research(Decree *decree, int type)
{
    const RealmRules *rules = decree->realm->rules;
    bool is_organized = decree->realm->pack->types[type].formation == FORMATION_ORGANIZED;
    const Nodes needs[] = {is_organized ? rules->organizers : 0, rules->callings[type].unlocks};
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (needs[i] && !(needs[i] & decree->player->nodes))
            return deny(decree, "researched", "that needs research: %s",
                        label_of(rules->nodes[__builtin_ctzll(needs[i])].source));
    return true;
}

static bool check_heroes(Decree *decree)
{
    const Realm *realm = decree->realm;
    int64_t heroes = decree->command->figures;
    FOR_EACH_TROOP (troop, decree->player) heroes += calling_of(realm, troop)->is_hero ? troop->state.figures : 0;
    FOR_EACH_ITEM (City, city, decree->player->cities)
        FOR_EACH_ITEM (Project, project, city->projects)
            if (project->type != NONE && realm->rules->callings[project->type].is_hero) heroes += project->figures;
    return heroes <= realm_int(realm, REALM_MOST_HEROES) ||
           deny(decree, "hero_limit", "a player hires at most %d heroes", realm_int(realm, REALM_MOST_HEROES));
}

static int64_t people_to_spare(const Realm *realm, const City *city)
{
    return city->people - fewer(city->people, realm_int(realm, REALM_SETTLERS));
}

static bool check_people(Decree *decree, const Calling *calling)
{
    Arena *arena = decree->context->arena;
    const City *city = decree->command->city;
    int64_t people = decree->ruling.people, spare = people_to_spare(decree->realm, city);
    int64_t free = manpower_free(player_manpower(decree->realm, decree->player));
    if (people > free && !calling->is_settler)
        return deny(decree, "enough_manpower", "that takes %s people, and %s more can be called up",
                    number_text(arena, (double)people), number_text(arena, (double)free));
    return people <= spare || deny(decree, "enough_people", "that takes %s people, and %s can spare %s",
                                   number_text(arena, (double)people), city->name, number_text(arena, (double)spare));
}

/* Notes the price of some figures, and returns their profile if there may be so many in a unit. */
static const Profile *price_figures(Decree *decree, int type)
{
    const Realm *realm = decree->realm;
    const Calling *calling = &realm->rules->callings[type];
    const Profile *profile = profile_of_type(realm, decree->player, type);
    int64_t figures = decree->command->figures;
    if (!profile || !check_count(decree, "figures", figures, profile->most_figures)) return NULL;
    double cost = profile->cost * (double)figures;
    decree->ruling.gold = whole_up(cost);
    decree->ruling.people = figures * calling->people;
    note_work(decree, whole_up(cost * realm_share(realm, REALM_TRAINING)),
              calling->is_settler ? 0 : decree->ruling.people, false);
    return profile;
}

static bool recruit(Decree *decree)
{
    const Command *command = decree->command;
    const Calling *calling = &decree->realm->rules->callings[command->type];
    if (!type_is_open_to(decree->realm, decree->player, command->type))
        return deny(decree, "own_race", "this player's cities do not raise that type");
    if (!price_figures(decree, command->type) || !check_research(decree, command->type) ||
        (calling->is_hero && !check_heroes(decree)) || !check_gold(decree, decree->ruling.gold) ||
        !check_people(decree, calling) || !check_queue(decree) || !check_unit_limit(decree))
        return false;
    Project project = {.district = NONE, .type = command->type, .figures = command->figures};
    if (!decree_stands(decree) || !enqueue(decree, project, CAUSE_TRAINING)) return true;
    command->city->people -= decree->ruling.people;
    decree->player->feats |= 1U << FEAT_RECRUIT;
    return true;
}

static bool tame(Decree *decree)
{
    const Command *command = decree->command;
    Lair *lair = command->lair;
    int type = decree->realm->rules->lairs[lair->kind].creature;
    if (lair->owner != decree->player) return deny(decree, "own_lair", "the player has not beaten that lair");
    if (!price_figures(decree, type) ||
        !check_count(decree, "creatures for this lair", command->figures, lair->figures) ||
        !check_gold(decree, decree->ruling.gold) || !check_queue(decree) || !check_unit_limit(decree))
        return false;
    Project project = {.district = NONE, .type = type, .figures = command->figures, .lair = lair->id};
    if (decree_stands(decree) && enqueue(decree, project, CAUSE_TRAINING)) lair->figures -= command->figures;
    return true;
}

int64_t most_recruits(const Realm *realm, const City *city, int type, const Lair *lair)
{
    const Calling *calling = &realm->rules->callings[type];
    const Profile *profile = profile_of_type(realm, city->owner, type);
    if (!profile) return 0;
    int64_t most = lair ? fewer(lair->figures, profile->most_figures) : profile->most_figures;
    int64_t people = people_to_spare(realm, city);
    if (!calling->is_settler) people = fewer(people, manpower_free(player_manpower(realm, city->owner)));
    if (calling->people) most = fewer(most, people / calling->people);
    return profile->cost > 0 ? fewer(most, whole_down((double)city->owner->gold / profile->cost)) : most;
}

static Project *find_project(Decree *decree)
{
    FOR_EACH_ITEM (Project, project, decree->command->city->projects)
        if (project->id == decree->command->project) return project;
    deny(decree, "known_project", "%s has no project %d", decree->command->city->name, decree->command->project);
    return NULL;
}

static bool cancel(Decree *decree)
{
    Project *project = find_project(decree);
    if (project && decree_stands(decree)) project_cancel(decree->realm, decree->command->city, project);
    return project != NULL;
}

static bool promote(Decree *decree)
{
    Project *project = find_project(decree);
    if (!project || !decree_stands(decree)) return project != NULL;
    List *queue = &decree->command->city->projects;
    for (void *carried = project, **place = queue->items;; place++) {
        void *displaced = *place;
        *place = carried;
        if (displaced == project) return true;
        carried = displaced;
    }
}

#define FIGURES_KEY COUNT_KEY("figures", "How many.", .required = true)
#define PROJECT_KEY ID_KEY("project", "A project in its queue.", .required = true)

const CommandKind COMMAND_BUILD = {
    COMMAND_OF("build", "Pays for a district, and queues its work.", CITY_KEY, NAME_KEY("district", "Its kind.")),
    build};
const CommandKind COMMAND_RECRUIT = {COMMAND_OF("recruit", "Pays for a unit, calls up its people, and queues its work.",
                                                CITY_KEY, NAME_KEY("type", "Its type."), FIGURES_KEY),
                                     recruit};
const CommandKind COMMAND_TAME = {
    COMMAND_OF("tame", "Recruits the creatures of a lair that the player has beaten.", CITY_KEY, LAIR_KEY, FIGURES_KEY),
    tame};
const CommandKind COMMAND_CANCEL = {
    COMMAND_OF("cancel", "Drops a project, and refunds what is not made.", CITY_KEY, PROJECT_KEY), cancel};
const CommandKind COMMAND_PROMOTE = {
    COMMAND_OF("promote", "Moves a project to the front of its queue.", CITY_KEY, PROJECT_KEY), promote};
