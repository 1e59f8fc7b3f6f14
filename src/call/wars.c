#include "call/wars.h"

#include "call/held.h"
#include "call/subject.h"
#include "io/json.h"
#include "match/night.h"
#include "war/file.h"

/* clang-format off */
#define WAR_FIELD {"war", FIELD_WHOLE, "The number that the war was given.", .required = true, .least = 1, .most = 1e15}
#define ICAL_FIELD {"ical", FIELD_FLAG, .help = "Adds those starts as iCalendar text."}
/* clang-format on */

enum { MOST_STARTS = 1000 };

static const Field SAVED_FIELDS[] = {
    {"fray_war", FIELD_WHOLE, "The version of the format.", .required = true, .least = 1, .most = 1e9},
    {"setup", FIELD_RECORD, "The rules, with the whole pack.", .required = true, .shape = &WAR_FILE_SHAPE},
    {"state", FIELD_RECORD, "All that has changed since.", .required = true, .shape = &WAR_STATE_SHAPE},
    {0}};
const Shape WAR_SAVE_SHAPE = {"saved war", {SAVED_FIELDS}};

bool is_saved_war(const Value *document)
{
    return value_member(document, "fray_war") != NULL;
}

static const WarRules *read_rules(Context *context, const Library *library, const Value *document)
{
    if (is_saved_war(document)) {
        report(context, document, "this is a saved war, but a war file is needed here");
        return NULL;
    }
    const WarRules *rules = war_file_rules(context, library, document);
    if (rules) match_check_boards(context, rules);
    return context_ok(context) ? rules : NULL;
}

void wars_check_pack(Context *context, const Pack *pack)
{
    const WarRules *rules = war_rules_read(context, pack, NULL, NULL);
    if (rules) match_check_boards(context, rules);
}

void held_war_free(HeldWar *held)
{
    if (!held) return;
    Arena arena = held->arena;
    war_free(held->war);
    arena_free(&arena);
}

/* Rules that owe nothing to the request, read again from a copy of what gave them; or NULL. */
static HeldWar *hold_rules(Context *context, const WarRules *rules, const Value *document)
{
    Arena first = {0};
    HeldWar *held = rules && context_ok(context) ? ARENA_NEW(&first, HeldWar, 1) : NULL;
    if (first.failed) report_no_memory(context);
    if (!held) return NULL;
    held->arena = first;

    Value *setup = value_new(context->arena, VALUE_MAP);
    put_value(setup, "rules", rules->pack->document);
    put_value(setup, "wars", value_get(document, "wars"));
    put_value(setup, "territories", value_get(document, "territories"));
    Context own = {&held->arena, context->diagnostics};
    held->setup = value_copy(own.arena, setup);
    if (context_ok(context) && context_ok(&own)) held->rules = war_file_rules(&own, &(Library){0}, held->setup);
    if (held->rules) return held;
    report_no_memory(context);
    held_war_free(held);
    return NULL;
}

static HeldWar *load(Context *context, const Value *document)
{
    if (!check_version(context, document, &WAR_SAVE_SHAPE, WAR_SAVE_VERSION)) return NULL;
    Record record = record_open(context, document, &WAR_SAVE_SHAPE);
    const Value *setup = record_get(&record, "setup");
    HeldWar *held = context_ok(context) ? hold_rules(context, read_rules(context, &(Library){0}, setup), setup) : NULL;
    if (held) held->war = war_load(context, held->rules, record_get(&record, "state"));
    return held;
}

void wars_check(const Request *request, const Value *document, Value *checked)
{
    Context *context = request->context;
    HeldWar *held = is_saved_war(document) ? load(context, document) : NULL;
    const WarRules *rules = held ? held->rules : NULL;
    if (!is_saved_war(document)) rules = read_rules(context, &request->library, document);
    if (rules && !held) night_run(context, NULL, rules, document, NULL);
    put_text(checked, "kind", held ? WAR_SAVE_SHAPE.name : WAR_FILE_SHAPE.name);
    if (rules) put_whole(checked, "types", rules->pack->type_names.count);
    if (rules) put_whole(checked, "territories", rules->place_count);
    held_war_free(held);
}

static void hold(const Request *request, HeldWar *held, Value *reply)
{
    held_announce(request, HELD_WAR, reply);
    if (held && held->war) war_write_status(reply, held->war);
    held_keep(request, HELD_WAR, held);
}

/* NULL after any error, so a call reads its other keys first. */
static HeldWar *request_war(const Request *request)
{
    const Held *held = held_find(request, HELD_WAR);
    return held && context_ok(request->context) ? held->thing : NULL;
}

static const Field NIGHT_FIELDS[] = {
    WAR_FILE_FIELD,
    SEED_FIELD,
    {"calendar", FIELD_WHOLE, "Gives this many of the next starts, and fights nothing.", .least = 1,
     .most = MOST_STARTS},
    {"now", FIELD_ANY,
     .help = "With calendar: the date and time to count from, if there is no `from` and wars have dates."},
    {"from", FIELD_ANY, .help = "With calendar: the date and time to count from, or the turn."},
    ICAL_FIELD,
    {0}};

static void answer_night(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Record *record = &request->record;
    BattleOptions options = {request_seed(request, "seed"), .budget = request_budget(request),
                             .vectors = request_vectors(request), .watcher = request->host->watcher};
    int count = record_int(record, "calendar");
    bool as_ical = record_flag(record, "ical");
    const Value *from = record_get(record, "from");
    if (!count && (from || as_ical) && context_ok(context))
        report(context, from ? from : record_get(record, "ical"),
               "this goes with \"calendar\", the number of wars to list");
    const Value *document = subject_find(request).document;
    const WarRules *rules = document ? read_rules(context, &request->library, document) : NULL;
    if (!rules) return;
    if (!count) {
        night_run(context, reply, rules, document, &options);
        return;
    }
    if (!from && !rules->every_turns) from = record_get(record, "now");
    if (!from && !rules->every_turns)
        report(context, record->map, "a calendar needs \"from\", since Fray has no clock");
    Moment first = war_read_moment(context, rules, from);
    if (context_ok(context)) war_write_calendar(context, reply, rules, first, count, as_ical);
}

static const Field START_FIELDS[] = {
    WAR_FILE_FIELD,
    {"now", FIELD_ANY, "A date and time, or seconds since 1970; with every_turns, the turn.", .required = true},
    {0}};

static void answer_start(const Request *request, Value *reply)
{
    Context *context = request->context;
    bool has_file = record_get(&request->record, "war_file") || record_get(&request->record, "file");
    const Value *document = has_file ? subject_find(request).document : value_new(context->arena, VALUE_MAP);
    HeldWar *held = document ? hold_rules(context, read_rules(context, &request->library, document), document) : NULL;
    Moment now = held ? war_read_moment(context, held->rules, record_get(&request->record, "now")) : 0;
    if (held) held->war = war_file_start(context, held->rules, document, now);
    hold(request, held, reply);
}

static const Field LOAD_FIELDS[] = {{"save", FIELD_ANY, .help = "A saved war, as an object or as text."}, {0}};

static void answer_load(const Request *request, Value *reply)
{
    const Value *document = subject_find(request).document;
    hold(request, document ? load(request->context, document) : NULL, reply);
}

static const Field GIVING_FIELDS[] = {
    WAR_FIELD,
    {"command", FIELD_ANY, "The command: an object whose own `command` names it.", .required = true},
    {"player", FIELD_NAME, .help = "Who gives it. With none, the host does."},
    {"purse", FIELD_WHOLE, "The most gold that the player can deposit. The default is any amount.",
     .fallback = (double)MOST_GOLD, .most = (double)MOST_GOLD},
    {0}};

/* A null `player` is more likely a client that lost its name than the host. */
static const char *read_player(const Request *request)
{
    return read_name(request->context, value_member(request->record.map, "player"));
}

static void answer_command(const Request *request, Value *reply)
{
    Context *context = request->context;
    Actor actor = {read_player(request), (int64_t)record_number(&request->record, "purse")};
    const Value *command = record_get(&request->record, "command");
    document_check_keys(context, command);
    HeldWar *held = request_war(request);
    if (held) war_tidy(context, held->war);
    if (held && context_ok(context) && war_command(context, held->war, actor, command, put_list(reply, "events")))
        war_write_status(reply, held->war);
}

static const Field VIEW_FIELDS[] = {
    WAR_FIELD,
    {"player", FIELD_NAME, .help = "Who looks. With none, an onlooker does."},
    {"host", FIELD_FLAG, .help = "Shows what is private to each guild too."},
    {"parts", FIELD_CHOICE, "The parts to give. The default is all of them.", FORM_LIST, .choices = WAR_PART_NAMES},
    {0}};

static void answer_view(const Request *request, Value *reply)
{
    const Record *record = &request->record;
    Viewer viewer = {record_name(record, "player"), record_flag(record, "host")};
    const Value *parts = record_list(record, "parts");
    FOR_EACH_VALUE (part, parts)
        viewer.parts |= 1U << (int)read_number(request->context, part, shape_field(record->shape, "parts"));
    const HeldWar *held = request_war(request);
    if (held && parts && !parts->count)
        war_write_status(reply, held->war);
    else if (held)
        war_view(request->context, reply, held->war, viewer);
}

static const Field MATCH_FIELDS[] = {
    WAR_FIELD,
    {"match", FIELD_WHOLE, "A match that is due or begun.", .required = true, .least = 1, .most = 1e15},
    {0}};

static void answer_match(const Request *request, Value *reply)
{
    Context *context = request->context;
    const HeldWar *held = request_war(request);
    const Match *match = held ? match_read(context, held->war, record_get(&request->record, "match")) : NULL;
    if (match) match_write_scenario(context, put_map(reply, "scenario"), held->war, match);
}

const Field CALENDAR_FIELDS[] = {
    {"count", FIELD_WHOLE, "How many starts to give.", .fallback = 10, .least = 1, .most = MOST_STARTS},
    ICAL_FIELD,
    {0}};

void wars_answer_calendar(const Request *request, Value *reply, const War *war)
{
    int count = record_int(&request->record, "count");
    bool as_ical = record_flag(&request->record, "ical");
    if (war && context_ok(request->context))
        war_write_calendar(request->context, reply, war->rules, war->now + 1, count, as_ical);
}

static void answer_calendar(const Request *request, Value *reply)
{
    const HeldWar *held = request_war(request);
    wars_answer_calendar(request, reply, held ? held->war : NULL);
}

static const Field WAR_FIELDS[] = {WAR_FIELD, {0}};

static void answer_save(const Request *request, Value *reply)
{
    const HeldWar *held = request_war(request);
    if (!held) return;
    Value *save = put_map(reply, "save");
    put_whole(save, "fray_war", WAR_SAVE_VERSION);
    put_as_typed(save, "setup", held->setup);
    war_save(request->context, put_map(save, "state"), held->war);
}

static void answer_close(const Request *request, Value *reply)
{
    held_close(request, HELD_WAR, reply);
}

const Call CALL_WAR = {"war",
                       "One war from a war file; or its calendar.",
                       {"war request", {FILE_FIELDS, NIGHT_FIELDS, WORK_FIELDS}},
                       answer_night};
const Call CALL_WAR_START = {"war_start",
                             "Begins to hold guilds, territories and their wars.",
                             {"war_start request", {FILE_FIELDS, START_FIELDS}},
                             answer_start};
const Call CALL_WAR_LOAD = {
    "war_load", "Goes on with wars that were saved.", {"war_load request", {FILE_FIELDS, LOAD_FIELDS}}, answer_load};
const Call CALL_WAR_COMMAND = {"war_command",
                               "Carries out one command, or refuses it and changes nothing.",
                               {"war_command request", {CALL_FIELDS, GIVING_FIELDS}},
                               answer_command};
const Call CALL_WAR_VIEW = {"war_view",
                            "What a player, an onlooker or the host may see.",
                            {"war_view request", {CALL_FIELDS, VIEW_FIELDS}},
                            answer_view};
const Call CALL_WAR_MATCH = {"war_match",
                             "A match as a scenario on its territory's board.",
                             {"war_match request", {CALL_FIELDS, MATCH_FIELDS}},
                             answer_match};
const Call CALL_WAR_CALENDAR = {"war_calendar",
                                "The starts of the next wars.",
                                {"war_calendar request", {CALL_FIELDS, WAR_FIELDS, CALENDAR_FIELDS}},
                                answer_calendar};
const Call CALL_WAR_SAVE = {
    "war_save", "The whole state, with the rules.", {"war_save request", {CALL_FIELDS, WAR_FIELDS}}, answer_save};
const Call CALL_WAR_CLOSE = {
    "war_close", "Frees a war.", {"war_close request", {CALL_FIELDS, WAR_FIELDS}}, answer_close};
