/* The commands: what each takes, which call it makes, and how it shows the reply. */
#include "campaign.h"
#include "command.h"
#include "engine.h"
#include "errors.h"
#include "lab.h"
#include "output.h"
#include "play/play.h"
#include "serve.h"
#include "term/numbers.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

static bool wants_json(const Invocation *invocation)
{
    return flag_of(invocation->local, "json");
}

static void set_text(json_t *request, const char *key, const char *text)
{
    json_object_set_new(request, key, or_exit(json_string(text)));
}

static void set_flag(json_t *request, const char *key, bool flag)
{
    json_object_set_new(request, key, json_boolean(flag));
}

static Exit present(const Invocation *invocation, const char *reply, Show *show)
{
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    if (wants_json(invocation))
        say("%s", reply);
    else
        show(engine_parse(reply), flag_of(invocation->local, "full"));
    return EXIT_OK;
}

static Exit ask_and_present(const Invocation *invocation, Show *show)
{
    return present(invocation, engine_ask(invocation->request), show);
}

/* Nine digits are few enough to type again. */
void pick_seed(json_t *request)
{
    if (part_of(request, "seed")) return;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t noise = (uint64_t)now.tv_nsec ^ (uint64_t)now.tv_sec << 30 ^ (uint64_t)getpid() << 42;
    set_text(request, "seed", format("%" PRIu64, (noise * UINT64_C(0x9E3779B97F4A7C15) >> 24) % 1000000000));
}

void name_pack_or_file(json_t *request)
{
    const char *word = json_string_value(part_of(request, "file"));
    if (strpbrk(word, "./\\:{\n") || strcmp(word, "-") == 0 || is_file(word)) return;
    set_text(request, "pack", word);
    json_object_del(request, "file");
}

static Exit save_and_present(const Invocation *invocation, const char *reply, const char *path)
{
    json_t *result = engine_parse(reply);
    if (!output_save(path, json_text(part_of(result, "replay"), JSON_COMPACT))) return EXIT_TROUBLE;
    if (!wants_json(invocation)) json_object_set(result, "events", part_of(part_of(result, "replay"), "events"));
    json_object_del(result, "replay");
    if (wants_json(invocation)) {
        say("%s", json_text(result, JSON_COMPACT));
    } else {
        show_story(result, flag_of(invocation->local, "full"));
        say("\nThe replay is in %s.", harmless(path));
    }
    return EXIT_OK;
}

static Exit run_battle(const Invocation *invocation)
{
    json_t *request = invocation->request;
    const char *path = json_string_value(part_of(invocation->local, "replay"));
    if (path && (strcmp(path, "-") == 0 || is_same_file(path, json_string_value(part_of(request, "file")))))
        return complain("--replay needs a file of its own to write, such as fight.json");
    pick_seed(request);
    set_flag(request, "replay", path != NULL);
    /* A replay brings the events that a story needs. */
    bool needs_events = !wants_json(invocation) && !path;
    if (needs_events) set_text(request, "detail", "auto");
    const char *reply = needs_events ? engine_ask_for_events(request) : engine_ask(request);
    return path && engine_succeeded() ? save_and_present(invocation, reply, path)
                                      : present(invocation, reply, show_story);
}

static Exit run_replay(const Invocation *invocation)
{
    if (!wants_json(invocation)) set_flag(invocation->request, "events", true);
    const char *reply = engine_ask(invocation->request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    const json_t *result = engine_parse(reply);
    if (wants_json(invocation))
        say("%s", reply);
    else
        show_story(result, flag_of(invocation->local, "full"));

    if (json_is_false(part_of(result, "verified"))) {
        complain("the replay does not verify: %s", text_of(result, "mismatch"));
        return EXIT_MISMATCH;
    }
    if (flag_of(result, "verified") && !wants_json(invocation))
        say("\n%s %s", paint(GREEN, "Verified:"),
            flag_of(result, "refought")
                ? "fought again, it gives the same events."
                : "its events give its result. Its dice are another release's, so it was not fought again.");
    return EXIT_OK;
}

void pick_threads(json_t *request)
{
    enum { MOST_THREADS = 256 };
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (!part_of(request, "threads") && cores > 1)
        set_text(request, "threads", format("%ld", cores < MOST_THREADS ? cores : MOST_THREADS));
}

static Exit run_odds(const Invocation *invocation)
{
    pick_seed(invocation->request);
    pick_threads(invocation->request);
    return ask_and_present(invocation, show_odds);
}

static Exit run_tactic(const Invocation *invocation)
{
    const char *path = json_string_value(part_of(invocation->local, "write"));
    if (path && strcmp(path, "-") == 0) return complain("--write needs a file to write, such as best.yaml");
    const char *extension = path ? strrchr(path, '.') : NULL;
    bool as_json = extension && strcasecmp(extension, ".json") == 0;
    if (path) set_text(invocation->request, "write", as_json ? "json" : "yaml");
    pick_threads(invocation->request);
    const char *reply = engine_ask(invocation->request);
    if (!path || !engine_succeeded()) return present(invocation, reply, show_tactic);

    json_t *advice = engine_parse(reply), *scenario = part_of(advice, "scenario");
    /* YAML text already ends with the line break that a file is given. */
    const char *text = as_json ? json_text(scenario, JSON_INDENT(2))
                               : format("%.*s", (int)json_string_length(scenario) - 1, json_string_value(scenario));
    if (!output_save(path, text)) return EXIT_TROUBLE;
    json_object_del(advice, "scenario");
    if (wants_json(invocation)) {
        say("%s", json_text(advice, JSON_COMPACT));
    } else {
        show_tactic(advice, flag_of(invocation->local, "full"));
        say("\nThe scenario with this tactic is in %s.", harmless(path));
    }
    return EXIT_OK;
}

static Exit run_explain(const Invocation *invocation)
{
    return ask_and_present(invocation, show_strike);
}

static Exit run_unit(const Invocation *invocation)
{
    name_pack_or_file(invocation->request);
    return ask_and_present(invocation, show_sheet);
}

static Exit run_rest(const Invocation *invocation)
{
    return ask_and_present(invocation, show_rest);
}

/* The engine has no clock, and a calendar by turns takes no date. */
static const char *ask_for_calendar(json_t *request)
{
    if (!part_of(request, "from")) json_object_set_new(request, "now", or_exit(json_integer(time(NULL))));
    return engine_ask(request);
}

static Exit run_war(const Invocation *invocation)
{
    json_t *request = invocation->request;
    const char *path = json_string_value(part_of(invocation->local, "ical"));
    if (!part_of(request, "calendar")) {
        if (path || part_of(request, "from")) return complain("--%s goes with --calendar N", path ? "ical" : "from");
        pick_seed(request);
        return ask_and_present(invocation, show_war);
    }
    if (part_of(invocation->local, "html")) return complain("a calendar has no page; --ical writes it to a file");
    if (path && is_same_file(path, json_string_value(part_of(request, "file"))))
        return complain("--ical needs a file of its own to write, such as wars.ics");
    set_flag(request, "ical", path != NULL);
    const char *reply = ask_for_calendar(request);
    if (!path || !engine_succeeded()) return present(invocation, reply, show_calendar);

    /* The text already ends with the line break that a file is given. */
    const json_t *ical = part_of(engine_parse(reply), "ical");
    const char *text = format("%.*s", (int)json_string_length(ical) - 1, json_string_value(ical));
    if (strcmp(path, "-") == 0) {
        say("%s", text);
        return EXIT_OK;
    }
    if (!output_save(path, text)) return EXIT_TROUBLE;
    present(invocation, reply, show_calendar);
    if (!wants_json(invocation)) say("\nThe calendar is in %s.", harmless(path));
    return EXIT_OK;
}

static void show_checked(const char *file, const json_t *checked)
{
    const char *size = part_of(checked, "mode")    ? counted(number_of(checked, "units"), "unit")
                       : part_of(checked, "tests") ? counted(number_of(checked, "tests"), "test")
                                                   : counted(number_of(checked, "types"), "unit type");
    if (part_of(checked, "territories")) {
        double count = number_of(checked, "territories");
        size = format("%s %s", amount(count), count == 1 ? "territory" : "territories");
    }
    const char *kind = joined(text_of(checked, "mode"), " ", text_of(checked, "kind"));
    say("%s: %s, %s %s with %s", file_title(file), paint(GREEN, "ok"), strchr("aeiou", *kind) ? "an" : "a", kind, size);
}

static Exit run_check(const Invocation *invocation)
{
    Exit worst = EXIT_OK;
    json_t *all = or_exit(json_pack("{s:b, s:[], s:[]}", "ok", true, "errors", "checked"));
    FOR_EACH_JSON (file, part_of(invocation->local, "file")) {
        json_object_del(invocation->request, "pack");
        json_object_set(invocation->request, "file", file);
        name_pack_or_file(invocation->request);
        const char *reply = engine_ask(invocation->request);
        Exit status = engine_succeeded() ? EXIT_OK : errors_print(reply, invocation->command);
        if (status > worst) worst = status;

        json_t *result = engine_parse(reply);
        json_array_extend(part_of(all, "errors"), part_of(result, "errors"));
        json_array_extend(part_of(all, "checked"), part_of(result, "checked"));
        if (status == EXIT_OK && !wants_json(invocation))
            show_checked(json_string_value(file), json_array_get(part_of(result, "checked"), 0));
    }
    set_flag(all, "ok", worst == EXIT_OK);
    if (worst != EXIT_OK) json_object_set(all, "error", json_array_get(part_of(all, "errors"), 0));
    if (wants_json(invocation)) say("%s", json_text(all, JSON_COMPACT));
    json_decref(all);
    return worst;
}

static void show_text(const json_t *reply, bool full)
{
    (void)full;
    printf("%s", json_string_value(part_of(reply, "text")));
}

static Exit run_new(const Invocation *invocation)
{
    if (!wants_json(invocation)) set_text(invocation->request, "format", "yaml");
    return ask_and_present(invocation, show_text);
}

static void show_csv(const json_t *reply, bool full)
{
    (void)full;
    printf("%s", json_string_value(part_of(reply, "csv")));
}

static Exit run_pack(const Invocation *invocation)
{
    name_pack_or_file(invocation->request);
    return flag_of(invocation->request, "csv") ? ask_and_present(invocation, show_csv) : run_new(invocation);
}

static void show_indented(const json_t *reply, bool full)
{
    (void)full;
    say("%s", json_text(reply, JSON_INDENT(2)));
}

static Exit run_schema(const Invocation *invocation)
{
    return ask_and_present(invocation, show_indented);
}

static void show_version(const json_t *reply, bool full)
{
    (void)full;
    say("fray %s (dice %s, %s vectors)", text_of(reply, "version"), amount(number_of(reply, "dice")),
        text_of(reply, "vectors"));
}

static Exit run_version(const Invocation *invocation)
{
    return ask_and_present(invocation, show_version);
}

/* clang-format off */
#define SCENARIO {"file", "FILE", "a scenario in YAML or JSON, or - for standard input"}
#define SEED {"seed", "S", "the seed of the dice; without it, one is picked and printed"}
#define FULL(what) {"full", .help = (what), .local = true}
#define EVENTS {"events", .help = "with --json, add the events"}
#define HTML {"html", "OUT", "also write a report with charts, as one file for a browser", .local = true}
#define DATABASE {"db", "FILE", "the server's database; fray.db", .local = true}
#define VECTORS {"vectors", "V", "auto, plain, simd128, avx2 or avx512; it changes no result"}
#define WORK \
    {"work-budget", "N", "stop after this many strikes"}, \
    VECTORS
#define THREADS {"threads", "T", "how many threads to use; one for each core"}
#define PRECISION {"precision", "P", "fight on until no interval is wider than this, such as 0.5%"}
#define AGAINST {"against", "OLD_PACK", "show what has changed since this pack, and whether that is more than noise"}
#define SHARD {"shard", "I/N", "do the Ith of N parts, and print it for fray merge"}
#define CSV {"csv", .help = "print a spreadsheet", .local = true}
#define TYPES_PACK {"file", "PACK", "a built-in pack's name, a pack, or a CSV file of unit types"}
#define TOURNAMENT \
    {"mode", "M", "clash, assault, orders or skirmish; clash"}, \
    {"budget", "B", "what each side spends; about 100 figures' worth, or 12 on a board"}, \
    {"template", "FILE", "a scenario whose mode, board, city and tactics to use, with its units replaced"}, \
    {"types", "A,B", "only these types"}, \
    {"trials", "N", "how many battles for each pair; a few seconds' worth"}, \
    PRECISION, SEED, THREADS, \
    {"work-budget", "N", "stop if a battle takes more strikes than this"}, VECTORS

const Option COMMON_FLAGS[] = {
    {"json", .help = "print JSON", .local = true},
    {"help", .help = "print this help", .local = true},
    {0}};

const Command COMMANDS[] = {
    {"battle", "Fight once and tell the story", "clash.yaml --seed 7 --replay fight.json", run_battle,
     {SCENARIO},
     {SEED,
      {"trial", "K", "fight trial K, from 0, of the forecast with the same seed"},
      {"replay", "OUT", "write a replay to this file", .local = true},
      HTML, FULL("tell every round and list every unit"), EVENTS, WORK}},
    {"odds", "Forecast who wins and who survives", "clash.yaml --trials 50000", run_odds,
     {SCENARIO},
     {{"trials", "N", "how many battles to fight; 10,000, or fewer of a very large one"},
      SEED,
      THREADS,
      {"method", "M", "auto, sampled or exact; auto, or sampled if --trials is given"},
      {"outcomes", .help = "list each distinct end state with its chance"},
      PRECISION, AGAINST,
      HTML, FULL("list every unit and every outcome"), WORK}},
    {"tactic", "Find the best deployment for an assault", "assault.yaml --side attacker --write best.yaml", run_tactic,
     {SCENARIO},
     {{"side", "S", "attacker or defender; without it, the attacker"},
      {"robust", .help = "expect the enemy's best reply, not its tactic as written"},
      {"write", "OUT", "write the scenario with the tactic filled in to this file", .local = true},
      {"effort", "N", "how many assaults a search tries; about two seconds' worth"},
      THREADS,
      HTML, FULL("show every company, fight and unit"),
      {"work-budget", "N", "stop after this many strikes"}}},
    {"matchups", "Show what beats what, at equal cost", "ancient --mode clash --budget 4000", run_tournament,
     {TYPES_PACK},
     {TOURNAMENT, AGAINST, SHARD, CSV, HTML, FULL("show every pair and every change")}},
    {"price", "Find the cost at which a type breaks even", "ancient lancer", run_tournament,
     {TYPES_PACK, {"type", "TYPE", "the type to price; without it, each in turn", .optional = true}},
     {TOURNAMENT, CSV, HTML, FULL("show each type's score at every cost that was tried")}},
    {"sweep", "Forecast a scenario over a range of any number in it", "clash.yaml --vary wall.figures=40..80:10", run_sweep,
     {SCENARIO},
     {{"vary", "PATH=FROM..TO[:STEP]", "a number of the scenario or its pack; give it twice for a heat map", .repeats = true},
      {"trials", "N", "how many battles for each point; as for odds"},
      {"method", "M", "auto, sampled or exact; as for odds"},
      PRECISION, SEED, THREADS, AGAINST, SHARD, CSV, HTML, FULL("show every point and every crossing"), WORK}},
    {"merge", "Join the shards of a sweep or of matchups", "part1.json part2.json", run_merge,
     {{"parts", "PART...", "what each shard printed", .local = true, .repeats = true}},
     {CSV, HTML, FULL("show every point, pair and change")}},
    {"test", "Check that a pack is still balanced, and exit with 1 if not", "balance.yaml --junit balance.xml", run_test,
     {{"file", "FILE", "a suite of balance tests, as fray new balance prints them"}},
     {{"junit", "OUT", "also write the results as JUnit XML", .local = true},
      {"trials", "N", "how many battles for each test, in place of the file's"},
      PRECISION,
      {"seed", "S", "the seed of the dice, in place of the file's, which is 0 by default"},
      THREADS, CSV, HTML, FULL("list every expectation"), WORK}},
    {"explain", "Show one strike, term by term", "clash.yaml wall riders", run_explain,
     {SCENARIO, {"striker", "STRIKER", "the id of the unit that strikes"}, {"target", "TARGET", "the id of its target"}},
     {FULL("list every amount of damage")}},
    {"unit", "Show a unit's sheet", "ancient lancer", run_unit,
     {{"file", "FILE", "a scenario, a pack, or a built-in pack's name"},
      {"id", "ID", "a unit of the scenario, or a type of the pack"}},
     {FULL("list the stats that are at their defaults too, and the race's lore")}},
    {"rest", "Heal units for some seasons, and total their wages", "clash.yaml --seasons 2", run_rest,
     {{"file", "FILE", "a scenario, or a replay for its survivors; - for standard input"}},
     {{"seasons", "N", "how many seasons pass; 1"}}},
    {"replay", "Tell a battle from its replay, or verify it", "fight.json --verify", run_replay,
     {{"file", "FILE", "a replay, or - for standard input"}},
     {{"verify", .help = "check it against the rules, and exit with 1 if it differs"},
      HTML, FULL("tell every round and list every unit"), EVENTS, WORK}},
    {"play", "Play a board against the bot, or against another person", "orders.yaml --players red,blue", play_run,
     {{"file", "FILE", "a scenario with a board, or a saved game"}},
     {{"players", "SEATS", "the seats that people play, with commas between; the first seat", .local = true},
      {"bot", "B", "smart, charge or random, for the other seats"},
      {"effort", "N", "the smart bot's simulations for each turn"},
      SEED,
      {"replay", "OUT", "write a replay to this file when the game ends", .local = true}}},
    {"serve", "Host a world for players and bots, or a war service", "--port 8080", run_serve,
     {{0}},
     {DATABASE,
      {"listen", "ADDR", "the address to listen on; 127.0.0.1, which only this machine reaches", .local = true},
      {"port", "P", "8080; with 0, any that is free", .local = true},
      {"url", "PUBLIC", "where players reach it, such as https://fray.example.org", .local = true},
      {"config", "FILE", "its settings; \"fray new server\" prints them all", .local = true},
      {"clock", "TIME", "for tests: time starts here, and moves only when the host says", .local = true},
      {"openapi", .help = "print the OpenAPI document, and do not serve", .local = true}}},
    {"backup", "Copy a server's database, even while it runs", "monday.db", run_backup,
     {{"copy", "OUT", "the copy to write", .local = true}}, {DATABASE}},
    {"restore", "Bring a stopped server's database back from a copy", "monday.db", run_restore,
     {{"copy", "FILE", "what \"fray backup\" wrote", .local = true}}, {DATABASE}},
    {"host-link", "Print a link that lets a locked-out host back in", "--db fray.db", run_host_link, {{0}}, {DATABASE}},
    {"campaign", "Have bots play a world, and tell its history", "--seed 7 --turns 40 --save world.json", run_campaign,
     {{"file", "FILE", "a campaign file, such as \"fray new campaign\" prints, or a pack; without it, the default world", .optional = true}},
     {SEED,
      {"turns", "N", "how many turns to play; to the world's end, which is turn 200 by default"},
      {"save", "OUT", "write the world to this file when the turns are played", .local = true},
      {"load", "SAVE", "go on with a saved world", .local = true},
      {"story", .help = "with --json, add the story and the census"},
      HTML, FULL("tell the whole story, and list every player")}},
    {"war", "Run a night of territory wars, or list the next ones", "war.yaml --seed 7", run_war,
     {{"file", "FILE", "a war file, such as \"fray new war\" prints; - for standard input"}},
     {SEED,
      {"calendar", "N", "list the starts of the next N wars, and fight nothing"},
      {"from", "WHEN", "with --calendar, count from this date and time, or turn; now"},
      {"ical", "OUT", "with --calendar, also write them as iCalendar; - for standard output", .local = true},
      HTML, FULL("draw every round and list every guild")}},
    {"new", "Print an example to start from", "clash > clash.yaml", run_new,
     {{"example", "EXAMPLE", "a mode, such as clash; or fleet, pack, balance, campaign, war or server"}}},
    {"check", "List every error in any of Fray's files", "clash.yaml", run_check,
     {{"file", "FILE...", "the files, or - for standard input", .local = true, .repeats = true}}},
    {"pack", "Print a pack with all that it extends folded in", "ancient > rules.yaml", run_pack,
     {{"file", "PACK", "a built-in pack's name, a pack, or a scenario"}},
     {{"csv", .help = "print only its unit types, as a spreadsheet"}}},
    {"import", "Print a pack that reads a sheet with its own headings", "sheet.csv --column Unit=type --column Health=hp --ignore DPS > pack.yaml", run_new,
     {{"file", "SHEET", "a CSV file, which the pack goes on reading"}},
     {{"column", "HEADING=KEY", "what a heading means; give one for each that Fray does not know", .repeats = true},
      {"ignore", "HEADING", "a column to leave out; give one for each", .repeats = true},
      {"extends", "PACK", "a pack that has the traits, items and damage types that the sheet names"}}},
    {"schema", "Print JSON Schema for editors", "> fray.schema.json", run_schema,
     {{"kind", "KIND", "scenario, pack, suite, campaign, war or server, or any of them; or event, war_command, war_event or war_view", .optional = true}}},
    {"version", "Print the release", "--json", run_version},
    {0}};
/* clang-format on */
