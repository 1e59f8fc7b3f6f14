/* Every command, with what it takes. */
#include "command.h"
#include "play/play.h"
#include "run/run.h"
#include "serve.h"

/* clang-format off */
#define WRITES(example) .local = true, .writes = (example)
#define SCENARIO {"file", "FILE", "a scenario in YAML or JSON, or - for standard input"}
#define SEED {"seed", "S", "the seed of the dice; without it, one is picked and printed"}
#define FULL(what) {"full", .help = (what), .local = true}
#define EVENTS {"events", .help = "with --json, add the events"}
#define HTML {"html", "OUT", "also write a report with charts, as one file for a browser", WRITES("report.html")}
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
      {"replay", "OUT", "write a replay to this file", WRITES("fight.json")},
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
      {"write", "OUT", "write the scenario with the tactic filled in to this file", WRITES("best.yaml"), .replaces = "file"},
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
     {{"junit", "OUT", "also write the results as JUnit XML", WRITES("balance.xml")},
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
      {"replay", "OUT", "write a replay to this file when the game ends", WRITES("game.json")}}},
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
     {{"file", "FILE", "a campaign file, such as \"fray new campaign\" prints, a pack, or a built-in pack's name; without it, the default world", .optional = true}},
     {SEED,
      {"turns", "N", "how many turns to play; to the world's end, which is turn 200 by default"},
      {"save", "OUT", "write the world to this file when the turns are played", WRITES("world.json"), .replaces = "load"},
      {"load", "SAVE", "go on with a saved world", .local = true},
      {"story", .help = "with --json, add the story and the census"},
      HTML, FULL("tell the whole story, and list every player")}},
    {"war", "Run a night of territory wars, or list the next ones", "war.yaml --seed 7", run_war,
     {{"file", "FILE", "a war file, such as \"fray new war\" prints; - for standard input"}},
     {SEED,
      {"calendar", "N", "list the starts of the next N wars, and fight nothing"},
      {"from", "WHEN", "with --calendar, count from this date and time, or turn; now"},
      {"ical", "OUT", "with --calendar, also write them as iCalendar; - for standard output", WRITES("wars.ics"), .prints = true},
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
