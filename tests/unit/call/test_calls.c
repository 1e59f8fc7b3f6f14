/* JSON requests and their replies, through fray_call. */
#include "support/support.h"

#include "call/call.h"
#include "support/memory.h"

#include <fray/fray.h>
#include <string.h>

/* Requests here have single quotes for double ones. */
#define SIDES                                                                                                          \
    "'sides':{'attacker':{'units':[{'id':'a','type':'man','figures':9}]},'defender':{'units':[{'id':'d','type':'man'," \
    "'figures':8}]}}"
#define RULES "{'damage_types':{'cut':'physical'},'units':{'man':{'hp':9,'attack':4.5,'accuracy':70}}}"
#define SCENARIO_WITH(rules) "'scenario':{'mode':'clash','rules':" rules "," SIDES "}"
#define SCENARIO SCENARIO_WITH(RULES)

static const char *requoted(Context *context, const char *text)
{
    char *copy = (char *)arena_text(context->arena, text, strlen(text));
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    return copy;
}

static const char *ask_text(Context *context, FrayEngine *engine, const char *request)
{
    FrayEngine *own = engine ? NULL : fray_open();
    const char *reply =
        arena_format(context->arena, "%s", fray_call(engine ? engine : own, requoted(context, request)));
    fray_close(own);
    return reply;
}

/* With no engine, it asks a new one. */
static void assert_reply(Context *context, FrayEngine *engine, const char *request, const char *part)
{
    const char *reply = ask_text(context, engine, request);
    if (!strstr(reply, requoted(context, part))) fail_msg("%s\ngave %s\nwithout %s", request, reply, part);
}

TEST(a_scenario_is_the_same_as_an_object_as_text_and_as_a_file)
{
#define TEXT                                                                                                    \
    "'{mode: clash, rules: rules.yaml, sides: {attacker: {units: [{id: a, type: man, figures: 9}]}, defender: " \
    "{units: [{id: d, type: man, figures: 8}]}}}'"
#define PACK "'{damage_types: {cut: physical}, units: {man: {hp: 9, attack: 4.5, accuracy: 70}}}'"
    const char *expected = ask_text(context, NULL, "{'call':'battle','seed':7," SCENARIO "}");
    assert_non_null(strstr(expected, "\"winner\""));
    assert_reply(context, NULL, "{'call':'battle','seed':'7','scenario':" TEXT ",'files':{'rules.yaml':" PACK "}}",
                 expected);
    assert_reply(context, NULL,
                 "{'call':'battle','seed':7,'file':'a/b.yaml','files':{'a/b.yaml':" TEXT ",'a/rules.yaml':" PACK "}}",
                 expected);
}

TEST(a_wrong_request_is_told_its_place_and_its_cause)
{
    static const char *const CASES[][2] = {
        {"", "not valid JSON"},
        {"[]", "names its call"},
        {"{'call':'ods'}", "did you mean \\'odds\\'?"},
        {"{'call':'odds','trails':5}", "did you mean \\'trials\\'?"},
        {"{'call':'odds','Seed':5,'seed':6}", "repeated"},
        {"{'call':'odds'}", "needs \\'scenario\\' or \\'file\\'"},
        {"{'call':'odds','file':'a'," SCENARIO "}", "not both"},
        {"{'call':'odds','file':'examples/clash.yaml'}", "opens no files"},
        {"{'call':'odds','files':{'a':{}}}", "given as its text"},
        {"{'call':'odds','scenario':" RULES "}", "this is a pack, but a scenario is needed"},
        {"{'call':'odds','work_budget':1," SCENARIO "}", "{'error':{'status':'over_budget'"},
        {"{'call':'odds'," SCENARIO_WITH("'ancient'") "}", "'path':'sides.attacker.units[0].type'"},
        {"{'call':'check','pack':{'units':{'man':{'hp':1,'HP':2}}}}", "'path':'units.man.HP'"},
        {"{'call':'check','pack':'extends: fleet\\nunit: 1'}", "'line':2,'column':1"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) assert_reply(context, NULL, CASES[i][0], CASES[i][1]);
}

TEST(a_scenario_in_a_request_has_a_documents_limits)
{
    const char *deep = "1";
    for (int level = 0; level < 65; level++) deep = arena_format(context->arena, "[%s]", deep);
    assert_reply(context, NULL, arena_format(context->arena, "{'call':'odds','scenario':%s}", deep), "64 levels");
}

TEST(events_come_only_when_asked_for_and_in_the_detail_asked_for)
{
    assert_null(value_get(parse_json(context, ask_text(context, NULL, "{'call':'battle','replay':true," SCENARIO "}")),
                          "events"));
    assert_reply(context, NULL, "{'call':'battle','events':true," SCENARIO "}", "'actor':'a'");
    const char *brief = ask_text(context, NULL, "{'call':'battle','events':true,'detail':'brief'," SCENARIO "}");
    assert_non_null(strstr(brief, "\"strikes\""));
    assert_null(strstr(brief, "\"actor\":\"a\""));
}

/* The replay is the last member of a battle's reply, which then closes this request too. */
static const char *replay_request(Context *context)
{
    const char *reply = ask_text(context, NULL, "{'call':'battle','replay':true," SCENARIO "}");
    return arena_format(context->arena, "{'call':'replay','verify':true,%s", strstr(reply, "\"replay\":"));
}

TEST(a_battles_replay_verifies)
{
    assert_reply(context, NULL, replay_request(context), "'verified':true,'refought':true");
}

TEST(a_loaded_pack_is_named_extended_and_replaced)
{
    FrayEngine *engine = fray_open();
    assert_reply(context, engine, "{'call':'load_pack','name':'My Game','pack':" RULES "}", "'types':1");
    assert_reply(context, engine, "{'call':'odds'," SCENARIO_WITH("'my_game'") "}",
                 ask_text(context, NULL, "{'call':'odds'," SCENARIO "}"));
    assert_reply(context, engine, "{'call':'load_pack','name':'mod','pack':{'extends':'my game'}}", "'types':1");
    assert_reply(context, engine,
                 "{'call':'load_pack','name':'my game','pack':{'extends':'my game','units':{'man':{'hp':50}}}}",
                 "'types':1");
    assert_reply(context, engine, "{'call':'load_pack','name':'my game','pack':{'units':{'man':{}}}}", "bad_input");
    assert_reply(context, engine, "{'call':'unit','pack':'my game','id':'man'}", "'hp':{'value':50");
    assert_reply(context, engine, "{'call':'unit','pack':'mod','id':'man'}", "'hp':{'value':9");
    fray_close(engine);
}

TEST(forecasts_between_battles_disturb_nothing)
{
    FrayEngine *engine = fray_open();
    const char *before = ask_text(context, engine, "{'call':'battle','seed':3," SCENARIO "}");
    for (int i = 0; i < 1000; i++)
        assert_reply(context, engine, "{'call':'odds','seed':3,'trials':2," SCENARIO "}", "'wins'");
    assert_reply(context, engine, "{'call':'battle','seed':3," SCENARIO "}", before);
    fray_close(engine);
}

static const char *const REQUESTS[] = {"{'call':'battle','events':true,'replay':true," SCENARIO "}",
                                       "{'call':'odds','trials':3," SCENARIO "}",
                                       "{'call':'explain','striker':'a','target':'d'," SCENARIO "}",
                                       "{'call':'unit','id':'man','pack':" PACK "}",
                                       "{'call':'check'," SCENARIO_WITH("{'units':{'mann':{}}}") "}",
                                       "{'call':'load_pack','name':'mine','pack':" RULES "}",
                                       "{'call':'pack','format':'yaml','pack':" RULES "}",
                                       "{'call':'new','example':'clash'}",
                                       "{'call':'version'}",
                                       "{'call':'nothing'}"};

static FrayStatus call_once(const void *request)
{
    FrayEngine *engine = fray_open();
    const char *reply = fray_call(engine, request);
    FrayStatus status = fray_last_status(engine);
    assert_int_equal(strncmp(reply, "{\"error\":", 9) != 0, status == FRAY_OK);
    assert_int_equal(strcmp(reply, OUT_OF_MEMORY_REPLY) == 0, status == FRAY_OUT_OF_MEMORY);
    assert_int_equal(*fray_last_message(engine) == '\0', status == FRAY_OK);
    fray_close(engine);
    return status;
}

TEST(calls_survive_every_failed_allocation)
{
    assert_non_null(value_get(parse_json(context, OUT_OF_MEMORY_REPLY), "errors"));
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++)
        assert_survives_every_failed_allocation(call_once, requoted(context, REQUESTS[i]));
    assert_survives_every_failed_allocation(call_once, requoted(context, replay_request(context)));
}

typedef struct Run {
    const char *requests[COUNT_OF(REQUESTS)];
    size_t calls;
} Run;

/* The calls take turns until this many are made, and then the quickest, the last two, go on alone. */
enum { CALLS_IN_TURN = 20000 };

static FrayStatus call_many_times(const void *input)
{
    const Run *run = input;
    FrayEngine *engine = fray_open();
    for (size_t i = 0; i < run->calls; i++)
        fray_call(engine, run->requests[COUNT_OF(REQUESTS) - 1 - i % (i < CALLS_IN_TURN ? COUNT_OF(REQUESTS) : 2)]);
    fray_close(engine);
    return FRAY_OK;
}

TEST(a_hundred_thousand_calls_hold_no_more_memory_than_a_hundred)
{
    Run run = {.calls = 100};
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) run.requests[i] = requoted(context, REQUESTS[i]);
    size_t few = peak_memory(call_many_times, &run);
    run.calls = 100000;
    /* The allocator rounds sizes up by a little, and not always by the same. */
    assert_in_range(peak_memory(call_many_times, &run), 1, few + few / 20);
}
