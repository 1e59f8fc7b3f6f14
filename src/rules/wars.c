#include "rules/wars.h"

#include "io/fold.h"
#include "rules/shapes.h"

static const char *const MATCH_MODES[] = {"orders", "skirmish", NULL};

static const Field WARS_FIELDS[] = {
    {"days", FIELD_NAME, "The days of the week on which wars start. The default is mon, wed and sat.",
     .form = FORM_LIST},
    {"at", FIELD_TEXT, .help = "The local time at which they start. The default is \"20:00\"."},
    {"zone", FIELD_NAME, .help = "The IANA time zone. The default is UTC."},
    {"every_turns", FIELD_WHOLE, "The turns from one war to the next, in place of the calendar.", .most = 1e6},
    {"lock_before", FIELD_WHOLE, "The minutes before a war at which rosters lock.", .fallback = 10, .most = 720},
    {"deadline", FIELD_WHOLE, "The minutes within which a match must be reported; 0 for no limit.", .fallback = 30,
     .most = 1e5},
    {"late", FIELD_WHOLE, "A war that could not start within these minutes is postponed; with 0, none is.",
     .fallback = 30, .most = 1e5},
    {"team_size", FIELD_WHOLE, "The places on a roster.", .fallback = 4, .least = 1, .most = MOST_TEAM_SIZE},
    {"min_team", FIELD_WHOLE, "The fewest players that make a roster an entry.", .fallback = 1, .least = 1,
     .most = MOST_TEAM_SIZE},
    {"member_cap", FIELD_WHOLE, "The most members of a guild.", .fallback = 24, .least = 1, .most = 1e4},
    {"first_rating", FIELD_WHOLE, "A new guild's rating.", .fallback = 1500, .most = 1e6},
    {"rating_swing", FIELD_WHOLE, "The most that one match moves a rating: Elo's K.", .fallback = 32, .most = 1e3},
    {"tax", FIELD_PERCENT, "The percent of a gold reward that goes to the owner's bank.", .fallback = 5, .most = 100},
    {"tenure_bonus", FIELD_PERCENT, "The percent that each war of tenure adds to a territory's bonuses.",
     .fallback = 10, .most = 1e3},
    {"tenure_cap", FIELD_WHOLE, "The most wars of tenure that count.", .fallback = 5, .most = 1e3},
    {"discount_cap", FIELD_PERCENT, "The most that peace bonuses take off crafting, and off prices.", .fallback = 50,
     .most = 100},
    {"arena_limit", FIELD_WHOLE, "The arena matches that a player may have in a day.", .fallback = 5, .most = 1e4},
    {"match_gold", FIELD_WHOLE, "A winner's gold from one of Fray's own matches, for each rank of the territory.",
     .fallback = 100, .most = 1e6},
    {"match_experience", FIELD_WHOLE, "A winner's experience, likewise.", .fallback = 10, .most = 1e6},
    {"loser_share", FIELD_PERCENT, "The percent of both that the other players get.", .fallback = 40, .most = 100},
    {0}};
const Shape WARS_SHAPE = {"wars section", {WARS_FIELDS}};

const Field PEACE_FIELDS[] = {{"experience", FIELD_PERCENT, "The percent more experience.", .most = 1e3},
                              {"gold", FIELD_PERCENT, "The percent more gold.", .most = 1e3},
                              {"crafting", FIELD_PERCENT, "The percent less time to make an item.", .most = 100},
                              {"prices", FIELD_PERCENT, "The percent off the price of goods.", .most = 100},
                              {0}};
static const Shape PEACE_SHAPE = {"peace bonus", {PEACE_FIELDS}};

static const Field TERRITORY_FIELDS[] = {
    {"rank", FIELD_WHOLE, "To sign up here, a guild must own a territory of at most one rank less.", .fallback = 1,
     .least = 1, .most = 3},
    {"mode", FIELD_CHOICE, "How its matches are fought.", .choices = MATCH_MODES},
    {"board", FIELD_ANY, .help = "Its board, as a scenario gives one. The default is open ground."},
    {"max_turns", FIELD_WHOLE, "The turns after which a match stops. The default is its mode's.", .least = 1,
     .most = 1e4},
    {"match_budget", FIELD_NUMBER, "The cost to which each player's unit is resized.", .fallback = 480, .least = 1,
     .most = 1e12},
    {"default_unit", FIELD_NAME, .help = "The type of a player who names none. The default is the first that fights."},
    {"peace", FIELD_RECORD, "What every member of its owner gains, everywhere.", .shape = &PEACE_SHAPE},
    {"combat", FIELD_RECORD, "Effects on its owner's units, in matches here alone.", FORM_LIST, .shape = &EFFECT_SHAPE},
    {0}};
const Shape TERRITORY_SHAPE = {"territory", {TERRITORY_FIELDS, ABOUT_FIELDS}};

static const Field LISTING_FIELDS[] = {
    {"id", FIELD_NAME, "Its name. One that the pack has starts from the pack's territory.", .required = true},
    {"owner", FIELD_NAME, .help = "The guild that owns it."},
    {"tenure", FIELD_WHOLE, "The wars that the owner has held on through.", .most = 1e6},
    {0}};
const Shape LISTED_TERRITORY_SHAPE = {"listed territory", {LISTING_FIELDS, TERRITORY_FIELDS, ABOUT_FIELDS}};

/* A map with the origin and the members of `over`, and then those of `base` that it leaves out. */
static const Value *overlay(Arena *arena, const Value *base, const Value *over)
{
    if (!over) return base;
    Value *both = value_is(base, VALUE_MAP) && over->kind == VALUE_MAP ? value_alias(arena, over) : NULL;
    if (!both) return over;
    both->items = NULL, both->count = 0;
    for (int i = 0; i < over->count; i++)
        if (over->items[i]->kind != VALUE_NULL || !value_member(base, over->items[i]->name))
            value_append(both, over->items[i]);
    for (int i = 0; i < base->count; i++)
        if (!value_get(over, base->items[i]->name)) value_append(both, base->items[i]);
    return both;
}

static void read_clock(const Record *record, WarRules *rules)
{
    rules->calendar = (Calendar){1U << MONDAY | 1U << WEDNESDAY | 1U << SATURDAY, 20 * HOUR, UTC_ZONE};
    calendar_read(record->context, record_get(record, "days"), record_get(record, "at"), record_get(record, "zone"),
                  &rules->calendar);
    rules->every_turns = record_int(record, "every_turns");
    Moment minute = rules->every_turns ? 0 : MINUTE;
    rules->lock_before = minute * record_int(record, "lock_before");
    rules->deadline = minute * record_int(record, "deadline");
    rules->late = minute * record_int(record, "late");
}

static void read_settings(Context *context, WarRules *rules)
{
    Record record = record_open(context, rules->settings, &WARS_SHAPE);
    read_clock(&record, rules);
    rules->team_size = record_int(&record, "team_size");
    rules->min_team = record_int(&record, "min_team");
    rules->member_cap = record_int(&record, "member_cap");
    rules->first_rating = record_int(&record, "first_rating");
    rules->rating_swing = record_int(&record, "rating_swing");
    rules->tax = record_number(&record, "tax");
    rules->tenure_bonus = record_number(&record, "tenure_bonus");
    rules->tenure_cap = record_int(&record, "tenure_cap");
    rules->discount_cap = record_number(&record, "discount_cap");
    rules->arena_limit = record_int(&record, "arena_limit");
    rules->match_gold = record_number(&record, "match_gold");
    rules->match_experience = record_number(&record, "match_experience");
    rules->loser_share = record_number(&record, "loser_share");
    if (rules->min_team > rules->team_size)
        report(context, record_get(&record, "min_team"), "min_team is above team_size, which is %d; lower it",
               rules->team_size);
}

static const UnitType *read_default_unit(const Record *record, const Pack *pack)
{
    int named = record_known(record, "default_unit", &pack->type_names, "unit type");
    if (named != NONE && pack->types[named].role == ROLE_WORKER)
        report(record->context, record_get(record, "default_unit"), "a worker never fights; name another type");
    if (named != NONE) return &pack->types[named];
    for (int i = 0; i < pack->type_names.count; i++)
        if (pack->types[i].role != ROLE_WORKER) return &pack->types[i];
    return NULL;
}

static void add_place(const Record *record, WarRules *rules, const char *id)
{
    Context *context = record->context;
    WarPlace place = {id, record_text(record, "label"), MATCH_MODES[record_int(record, "mode")], record->map};
    if (!place.label) place.label = id;
    record_text(record, "description");
    record_text(record, "lore");
    record_text(record, "icon");
    place.rank = record_int(record, "rank");
    place.max_turns = record_int(record, "max_turns");
    place.match_budget = record_number(record, "match_budget");
    place.default_unit = read_default_unit(record, rules->pack);
    Record peace = record_open(context, record_get(record, "peace"), &PEACE_SHAPE);
    for (Peace kind = 0; kind < PEACE_COUNT; kind++) place.peace[kind] = record_number(&peace, PEACE_FIELDS[kind].name);
    place.combat = effects_read(context, rules->pack, record_get(record, "combat"));

    int number = id ? names_add(&rules->place_names, context->arena, fold_name(context->arena, id), id) : NONE;
    if (number == rules->place_count)
        rules->places[rules->place_count++] = place;
    else if (number != NONE)
        report(context, record_get(record, "id"), "the territory %s is listed twice; remove one", quoted(context, id));
}

static void add_listed_place(Context *context, WarRules *rules, const Value *listed)
{
    const Value *id = value_get(listed, "id"), *inherited = NULL;
    if (value_is(id, VALUE_TEXT))
        inherited = value_get(value_get(rules->pack->document, "territories"), fold_name(context->arena, id->text));
    Record record = record_open(context, overlay(context->arena, inherited, listed), &LISTED_TERRITORY_SHAPE);
    add_place(&record, rules, record_name(&record, "id"));
}

static void read_places(Context *context, WarRules *rules, const Value *list)
{
    const Value *all = list ? list : read_map(context, value_get(rules->pack->document, "territories"));
    if (!all) return;
    if (all->count > MOST_TERRITORIES) {
        report(context, all, "there are %d territories, past the limit of %d", all->count, MOST_TERRITORIES);
        return;
    }
    rules->places = ARENA_NEW(context->arena, WarPlace, all->count);
    FOR_EACH_VALUE (value, rules->places ? all : NULL) {
        if (list) {
            add_listed_place(context, rules, value);
        } else if (value->kind != VALUE_NULL && check_key_is_name(context, value)) {
            Record record = record_open(context, value, &TERRITORY_SHAPE);
            add_place(&record, rules, value->key);
        }
    }
}

const WarRules *war_rules_read(Context *context, const Pack *pack, const Value *wars, const Value *territories)
{
    int reports = context->diagnostics->reports;
    WarRules *rules = ARENA_NEW(context->arena, WarRules, 1);
    if (!rules) return NULL;
    rules->pack = pack;
    rules->settings = overlay(context->arena, value_get(pack->document, "wars"), wars);
    read_settings(context, rules);
    read_places(context, rules, read_list(context, territories));
    return reports == context->diagnostics->reports && context_status(context) != FRAY_OUT_OF_MEMORY ? rules : NULL;
}

bool war_unit_read(Context *context, const WarRules *rules, const WarPlace *place, const Value *value, Unit *unit)
{
    static const Shape UNIT_SHAPE = {"unit", {UNIT_FIELDS, UNIT_RESULT_FIELDS}};
    int reports = context->diagnostics->reports;
    /* It is resized anyway, so it need not say how many figures it has. */
    Value *defaults = value_new(context->arena, VALUE_MAP);
    put_whole(defaults, "figures", 1);
    if (!value)
        put_text(defaults, "type", place->default_unit ? place->default_unit->entry.name : NULL);
    else if (value->kind != VALUE_MAP)
        put_value(defaults, "type", value);
    const Value *whole = overlay(context->arena, defaults, value_is(value, VALUE_MAP) ? value : NULL);
    Record record = record_open(context, whole, &UNIT_SHAPE);
    return unit_read(&record, rules->pack, &(Posting){0, NO_SITUATION}, unit) &&
           reports == context->diagnostics->reports;
}
