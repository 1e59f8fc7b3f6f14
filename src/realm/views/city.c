/* The views of one of a player's cities, and of what a draft there would cost everywhere. */
#include "realm/cities/city.h"
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/views/look.h"

static const Shape SEASON_SHAPE =
    SHAPE_OF("season row", HAS(WHOLE, "turn", "The turn."), HAS_CHOICE("season", SEASON_NAMES, "Its season."),
             HAS(WHOLE, "harvest", "The food that comes in."), HAS(WHOLE, "eaten", "The food that goes out."),
             HAS(WHOLE, "food", "The store afterwards."));
static const Shape SLOTS_SHAPE = SHAPE_OF("room for districts", HAS(WHOLE, "used", "Wrecked and queued ones too."),
                                          HAS(WHOLE, "most", "What its people have room for."));
static const Shape DISTRICT_ROW_SHAPE =
    SHAPE_OF("district row", HAS(NAME, "district", "Its kind."), HAS(WHOLE, "count", "Those that stand."),
             HAS(WHOLE, "wrecked", "Those that wait for repair."), HAS_ACTION("build", "Building another."));
static const Shape PROJECT_SHAPE =
    SHAPE_OF("project", HAS(WHOLE, "project", "Its number."), MAY(NAME, "district", "What it builds."),
             MAY(NAME, "type", "What it recruits."), MAY(WHOLE, "figures", "How many."),
             MAY(WHOLE, "made", "Those that have arrived."), HAS(WHOLE, "work", "The production that it takes."),
             HAS(WHOLE, "done", "What it has had."),
             MAY(WHOLE, "turns", "Until it is finished; null if nothing is being done."));
static const Shape RECRUIT_SHAPE =
    SHAPE_OF("recruit row", HAS(NAME, "type", "The type."), MAY(WHOLE, "lair", "The lair that it is tamed from."),
             HAS(NUMBER, "wage", "Of a figure."), HAS(WHOLE, "least", "The fewest figures that are of use."),
             HAS(WHOLE, "most", "The most that can be had now."), HAS_ACTION("action", "Recruiting the fewest."));
static const Shape WORKER_SHAPE =
    SHAPE_OF("worker row", HAS(WHOLE, "unit", "The unit."), HAS(NAME, "type", "Its type."),
             HAS(WHOLE, "figures", "Its figures."), HAS_CHOICE("job", JOB_NAMES, "Its standing order."),
             HAS(WHOLE, "yield", "The food or the production that it adds in this turn."));
static const Shape REINFORCEMENT_SHAPE =
    SHAPE_OF("reinforcement row", HAS(NAME, "owner", "The ally."), HAS(TEXT, "owner_name", "Their name."),
             HAS(WHOLE, "stack", "Their stack."), HAS(WHOLE, "size", "Its people."),
             HAS(FLAG, "admitted", "It fits in the garrison."));

static const Shape CITY_SHAPE = {
    "city view",
    {CITY_MARKER_FIELDS,
     KEYS_OF(HAS(WHOLE, "food", "In its store."), HAS(WHOLE, "granary", "The most that keeps."),
             HAS_AMOUNT("harvest", "The food of this turn."), HAS_AMOUNT("eaten", "The food that it needs."),
             HAS_AMOUNT("growth", "The people that this turn adds, if they are fed."),
             HAS(NUMBER, "food_index", "The year's food, as a percent of what is eaten."),
             HAS(NUMBER, "urban_index", "Its housing, as a percent of its people."),
             HAS_AMOUNT("housing", "Its room for people."), HAS_AMOUNT("production", "Its work in a turn."),
             HAS_AMOUNT("taxes", "Its gold."), HAS_AMOUNT("research", "Its research."),
             HAS_AMOUNT("culture", "The people of allies that it admits to its garrison."),
             HAS_AMOUNT("fortification", "More room for them."),
             HAS(WHOLE, "militia", "The figures that it would raise against an assault."),
             HAS(WHOLE, "plague", "The turns of plague that are left."),
             MAY(WHOLE, "famine_in", "The turn, from 1 for this one, in which its food runs out."),
             HAS_MANY("seasons", SEASON_SHAPE, "The coming turns, if nothing else changes."),
             HAS_ONE("slots", SLOTS_SHAPE, "Its room for districts."),
             HAS_MANY("districts", DISTRICT_ROW_SHAPE, "Each kind."),
             HAS_MANY("queue", PROJECT_SHAPE, "Its projects, in order."),
             HAS_MANY("recruits", RECRUIT_SHAPE, "What it could ever recruit."),
             HAS_MANY("workers", WORKER_SHAPE, "Its units that can work."),
             HAS_MANY("stacks", STACK_MARKER_SHAPE, "The stacks in it."),
             HAS_MANY("reinforcements", REINFORCEMENT_SHAPE, "Those of them that are allies'."), HAS_TACTIC)}};

static int64_t militia_of(const Realm *realm, const City *city)
{
    const double *settings = realm->pack->settings;
    if (settings[SETTING_MILITIA] == NONE || (double)city->people < settings[SETTING_MILITIA_FROM]) return 0;
    return whole_down((double)city->people * settings[SETTING_MILITIA_SHARE] / 100) /
           realm->rules->callings[(int)settings[SETTING_MILITIA]].mouths;
}

static void write_numbers(Value *reply, const Economy *economy)
{
    static const char *const KEYS[YIELD_COUNT] = {NULL,       "housing", "production",   "taxes",
                                                  "research", "culture", "fortification"};
    const Realm *realm = economy->realm;
    int64_t stores[FORECAST_TURNS];
    put_whole(reply, "food", economy->city->food);
    put_whole(reply, "granary", economy_granary(economy));
    put_amount(reply, "harvest", economy_harvest(economy, realm->turn));
    put_amount(reply, "eaten", economy_eaten(economy));
    put_amount(reply, "growth", economy_growth(economy));
    put_percent(reply, "food_index", economy_food_index(economy));
    put_percent(reply, "urban_index", economy_urban_index(economy));
    for (Yield yield = YIELD_HOUSING; yield < YIELD_COUNT; yield++)
        put_amount(reply, KEYS[yield], economy_yield(economy, yield));
    put_whole(reply, "militia", militia_of(realm, economy->city));
    put_whole(reply, "plague", economy->city->plague);
    put_unless_zero(reply, "famine_in", economy_forecast(economy, stores));
    Value *seasons = put_list(reply, "seasons");
    for (int ahead = 0; ahead < FORECAST_TURNS; ahead++) {
        Value *map = put_map(seasons, NULL);
        put_whole(map, "turn", realm->turn + ahead);
        put_text(map, "season", SEASON_NAMES[season_of(realm->turn + ahead)]);
        put_whole(map, "harvest", economy_harvest(economy, realm->turn + ahead).total);
        put_whole(map, "eaten", economy_eaten(economy).total);
        put_whole(map, "food", stores[ahead]);
    }
}

static void write_building(const Look *look, Value *reply, City *city, const Economy *economy)
{
    const Realm *realm = look->realm;
    Value *slots = put_map(reply, "slots"), *districts = put_list(reply, "districts"),
          *queue = put_list(reply, "queue");
    put_whole(slots, "used", city_slots_used(city));
    put_whole(slots, "most", city_slots(realm, city));
    for (int i = 0; i < realm->rules->district_names.count; i++) {
        Value *map = put_map(districts, NULL);
        put_text(map, "district", realm->rules->districts[i].name);
        put_whole(map, "count", city->districts[i]);
        put_whole(map, "wrecked", city->wrecked[i]);
        put_action(look, map, "build", (Command){&COMMAND_BUILD, city, .district = i});
    }
    FOR_EACH_ITEM (Project, project, city->projects) {
        Value *map = put_map(queue, NULL);
        put_whole(map, "project", project->id);
        if (project->district != NONE) {
            put_text(map, "district", realm->rules->districts[project->district].name);
        } else {
            put_text(map, "type", realm->pack->types[project->type].entry.name);
            put_whole(map, "figures", project->figures);
            put_whole(map, "made", project->made);
        }
        put_whole(map, "work", project->work);
        put_whole(map, "done", project->done);
        put_unless_zero(map, "turns", city_turns_for(economy, project, 0, false));
    }
}

static Command recruiting(City *city, int type, Lair *lair, int64_t figures)
{
    return (Command){lair ? &COMMAND_TAME : &COMMAND_RECRUIT, city, .lair = lair, .type = type, .figures = figures};
}

static void write_recruit(const Look *look, Value *list, City *city, int type, Lair *lair)
{
    const Realm *realm = look->realm;
    const Calling *calling = &realm->rules->callings[type];
    const Profile *profile = profile_of_type(realm, look->player, type);
    int64_t least = calling->is_settler ? whole_up(realm->settings[REALM_SETTLERS] / (double)calling->people) : 1;
    Value *map = profile ? put_map(list, NULL) : NULL;
    if (!map) return;
    put_text(map, "type", realm->pack->types[type].entry.name);
    if (lair) put_whole(map, "lair", lair->id);
    put_number(map, "wage", profile->wage);
    put_whole(map, "least", least);
    put_whole(map, "most", most_recruits(realm, city, type, lair));
    put_action(look, map, "action", recruiting(city, type, lair, least));
}

static void write_recruits(const Look *look, Value *list, City *city)
{
    const Realm *realm = look->realm;
    for (int type = 0; type < realm->pack->type_names.count; type++)
        if (type_is_open_to(realm, look->player, type)) write_recruit(look, list, city, type, NULL);
    for (Lair *lair = realm->lairs; lair < realm->lairs + realm->lair_count; lair++)
        if (lair->owner == look->player)
            write_recruit(look, list, city, realm->rules->lairs[lair->kind].creature, lair);
}

/* What the city would lose without the unit's work. */
static int64_t yield_of_worker(const Economy *economy, const Troop *troop)
{
    const Realm *realm = economy->realm;
    if (!troop_is_at_work(realm, troop)) return 0;
    Economy without = *economy;
    without.hands[troop->job] -= troop->state.figures;
    without.hunted -= troop_hunts(realm, troop);
    if (troop->job >= JOB_BUILD)
        return economy_handiwork(economy, troop->job) - economy_handiwork(&without, troop->job);
    return economy_harvest(economy, realm->turn).total - economy_harvest(&without, realm->turn).total;
}

static void write_workers(const Look *look, Value *list, const Economy *economy)
{
    FOR_EACH_TROOP (troop, look->player) {
        if (troop->stack->home != economy->city || calling_of(look->realm, troop)->jobs == 1U << JOB_IDLE) continue;
        Value *map = put_map(list, NULL);
        put_whole(map, "unit", troop->id);
        put_text(map, "type", look->realm->pack->types[troop->type].entry.name);
        put_whole(map, "figures", troop->state.figures);
        put_text(map, "job", JOB_NAMES[troop->job]);
        put_whole(map, "yield", yield_of_worker(economy, troop));
    }
}

static bool reinforces(const Stack *stack, const City *city)
{
    return stack->owner != city->owner && are_friends(stack->owner, city->owner) && stack_fights(stack);
}

/* As an assault admits them: from the smallest up, while they fit. */
static bool is_admitted(const Economy *economy, const Stack *stack)
{
    const Realm *realm = economy->realm;
    int64_t size = stack_size(realm, stack), so_far = 0;
    FOR_EACH_STACK_AT (other, realm, stack->space) {
        int64_t its_size = stack_size(realm, other);
        if (reinforces(other, economy->city) && (its_size < size || (its_size == size && other->id <= stack->id)))
            so_far += its_size;
    }
    return so_far <= economy_yield(economy, YIELD_CULTURE).total + economy_yield(economy, YIELD_FORTIFICATION).total;
}

static void write_garrison(const Look *look, Value *reply, const Economy *economy)
{
    Value *stacks = put_list(reply, "stacks"), *reinforcements = put_list(reply, "reinforcements");
    FOR_EACH_STACK_AT (stack, look->realm, economy->city->space) {
        write_stack_marker(look, put_map(stacks, NULL), stack);
        Value *map = reinforces(stack, economy->city) ? put_map(reinforcements, NULL) : NULL;
        if (!map) continue;
        put_text(map, "owner", stack->owner->id);
        put_text(map, "owner_name", stack->owner->name);
        put_whole(map, "stack", stack->id);
        put_whole(map, "size", stack_size(look->realm, stack));
        put_flag(map, "admitted", is_admitted(economy, stack));
    }
    put_tactic(reply, look->realm, economy->city->tactic);
}

static void write_city(const Look *look, Value *reply)
{
    Command things;
    if (!look_read(look, &things)) return;
    Economy economy = economy_of(look->realm, things.city, player_manpower(look->realm, look->player).draft);
    write_city_marker(look, reply, things.city);
    write_numbers(reply, &economy);
    write_building(look, reply, things.city, &economy);
    write_recruits(look, put_list(reply, "recruits"), things.city);
    write_workers(look, put_list(reply, "workers"), &economy);
    write_garrison(look, reply, &economy);
}

static const Shape DRAFT_COST_SHAPE =
    SHAPE_OF("draft cost", HAS(WHOLE, "city", "A city."), HAS(TEXT, "name", "Its name."),
             HAS_LIST(WHOLE, "production", "[before, after]."), HAS_LIST(WHOLE, "harvest", "Likewise."),
             HAS_LIST(WHOLE, "taxes", "Likewise."));
static const Shape DRAFT_SHAPE =
    SHAPE_OF("draft view", HAS_ACTION("action", "Recruiting so many."),
             HAS(WHOLE, "most", "The most figures that can be had now."),
             HAS(WHOLE, "wages", "What they would be paid each turn."),
             HAS(NUMBER, "before", "The draft now, as a percent."), HAS(NUMBER, "after", "The draft with them."),
             HAS_MANY("cities", DRAFT_COST_SHAPE, "What it would cost in each city."));

static void write_draft_cost(const Look *look, Value *map, const City *city, const double drafts[2], int64_t leaving)
{
    put_whole(map, "city", city->id);
    put_text(map, "name", city->name);
    Value *production = put_list(map, "production"), *harvest = put_list(map, "harvest"),
          *taxes = put_list(map, "taxes");
    City supposed = *city;
    for (int after = 0; after <= 1; after++, supposed.people -= fewer(leaving, supposed.people)) {
        Economy economy = economy_of(look->realm, city, drafts[after]);
        economy.city = &supposed;
        put_whole(production, NULL, economy_yield(&economy, YIELD_PRODUCTION).total);
        put_whole(harvest, NULL, economy_harvest(&economy, look->realm->turn).total);
        put_whole(taxes, NULL, economy_yield(&economy, YIELD_GOLD).total);
    }
}

static void write_draft(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    Command things;
    if (!look_read(look, &things)) return;
    int type = things.lair ? realm->rules->lairs[things.lair->kind].creature : things.type;
    const Calling *calling = &realm->rules->callings[type];
    const Profile *profile = profile_of_type(realm, look->player, type);
    Manpower manpower = player_manpower(realm, look->player);
    int64_t people = things.figures * calling->people;
    const double drafts[] = {manpower.draft, manpower_with(manpower, calling->is_settler ? 0 : people).draft};
    put_action(look, reply, "action", recruiting(things.city, type, things.lair, things.figures));
    put_whole(reply, "most",
              things.lair && things.lair->owner != look->player ? 0
                                                                : most_recruits(realm, things.city, type, things.lair));
    put_whole(reply, "wages", profile ? whole_up(profile->wage * (double)things.figures) : 0);
    put_percent(reply, "before", drafts[0]);
    put_percent(reply, "after", drafts[1]);
    Value *cities = put_list(reply, "cities");
    FOR_EACH_ITEM (City, city, look->player->cities)
        write_draft_cost(look, put_map(cities, NULL), city, drafts, city == things.city ? people : 0);
}

const View VIEW_CITY = {"city",    "One of the player's cities.", FOR_A_PLAYER, KEYS_OF(CITY_KEY), &CITY_SHAPE,
                        write_city};
const View VIEW_DRAFT = {"draft",
                         "What recruiting some figures would cost, in every city.",
                         FOR_A_PLAYER,
                         KEYS_OF(CITY_KEY, NAME_KEY("type", "The type."),
                                 ID_KEY("lair", "The lair that they are tamed from.", .required = false),
                                 {"figures", FIELD_WHOLE, "How many.", .required = true, .most = 1e9}),
                         &DRAFT_SHAPE,
                         write_draft};
