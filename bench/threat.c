/* How well threat ranks real strength: Spearman's correlation between each unit's threat and its score in a round
 * robin, in which every unit fights every other from both sides. A win counts 1 and a draw a half.
 *
 * Every fighting type of a pack sends one unit to each of three fields: single figures of level 1, squads of ten, and
 * units that differ in figures and level. In the first two, only the types' stats and spells tell the units apart.
 * Threat is one number for every mode, so a field is fought in each mode, and the mark is for the scores together.
 *
 * Usage: threat [PACK [MODE...]]. PACK is a built-in name or a path, and the modes are by default clash and skirmish.
 * With no PACK it measures each built-in pack in the modes that it is made for. It exits with 1 if a correlation is
 * short of the mark. */
#include "rules/threat.h"
#include "base/number.h"
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 40 };
#define MARK 0.9

static const char *const USUAL_MODES[] = {"clash", "skirmish", NULL};
static const struct {
    const char *pack, *modes[3];
} BUILT_IN[] = {{"ancient", {"clash", "skirmish"}},
                {"arcane", {"clash", "skirmish"}},
                {"fleet", {"clash"}},
                {"trench", {"orders"}}};

/* The types take their figures and their levels from these lists in turn. */
typedef struct Lineup {
    const char *name;
    int figures[4], levels[3];
} Lineup;
static const Lineup LINEUPS[] = {{"single figures", {1, 1, 1, 1}, {1, 1, 1}},
                                 {"squads", {10, 10, 10, 10}, {1, 1, 1}},
                                 {"varied units", {1, 3, 2, 5}, {1, 6, 3}}};

typedef struct Entrant {
    const char *type;
    int figures, level;
    double threat;
    double score, earlier; /* in the present mode, and in those before it */
} Entrant;

typedef struct Tourney {
    Library library; /* its loaded pack is named "tested" */
    const char *mode;
    Entrant *entrants;
    int count;
} Tourney;

static const Value *parse(Context *context, const char *text)
{
    return document_parse(context, (Source){.bytes = text, .size = strlen(text)}, DOCUMENT_LIMITS);
}

static void enter_types(Arena *arena, Tourney *tourney, const Lineup *lineup)
{
    const Pack *pack = tourney->library.loaded->pack;
    tourney->entrants = ARENA_NEW(arena, Entrant, pack->type_names.count);
    tourney->count = 0;
    for (int i = 0; tourney->entrants && i < pack->type_names.count; i++) {
        const UnitType *type = &pack->types[i];
        if (type->role == ROLE_WORKER) continue;
        int figures = lineup->figures[(size_t)i % COUNT_OF(lineup->figures)];
        if (type->base[STAT_MAX_FIGURES] > 0) figures = (int)smaller(figures, type->base[STAT_MAX_FIGURES]);
        tourney->entrants[tourney->count++] =
            (Entrant){type->entry.name, figures, lineup->levels[(size_t)i % COUNT_OF(lineup->levels)]};
    }
}

static const char *side_text(Arena *arena, const Entrant *entrant, const char *name, const char *place)
{
    return arena_format(arena, "%s: {units: [{id: %s, type: \"%s\", figures: %d, level: %d, %s}]}", name, name,
                        entrant->type, entrant->figures, entrant->level, place);
}

/* On a board, they begin five tiles apart on open ground. */
static const Scenario *read_bout(Context *context, const Tourney *tourney, const Entrant *first, const Entrant *second)
{
    Arena *arena = context->arena;
    bool board = strcmp(tourney->mode, "skirmish") == 0 || strcmp(tourney->mode, "orders") == 0;
    const Value *document =
        parse(context, arena_format(arena, "{mode: %s, rules: tested, %s sides: {%s, %s}}", tourney->mode,
                                    board ? "board: {size: [8, 5]}," : "",
                                    side_text(arena, first, "attacker", board ? "at: [1, 2]" : ""),
                                    side_text(arena, second, "defender", board ? "at: [6, 2]" : "")));
    return document ? scenario_read(context, &tourney->library, document) : NULL;
}

static void fight_bout(Context *outer, const Tourney *tourney, Entrant *first, Entrant *second)
{
    Arena arena = {0};
    const Scenario *scenario = read_bout(&(Context){&arena, outer->diagnostics}, tourney, first, second);
    Battle *battle = scenario ? battle_create(&arena, scenario, &(BattleSetup){0}) : NULL;
    for (uint64_t trial = 0; battle && trial < TRIALS; trial++) {
        battle_run(battle, 1, trial, (Meter){.budget = UINT64_MAX});
        double won = battle->winner == NONE ? 0.5 : battle->winner == ATTACKER;
        first->score += won;
        second->score += 1 - won;
    }
    if (scenario) first->threat = unit_threat(scenario->pack, &scenario->units[0]).score;
    context_release(outer, &arena);
}

/* Spearman's: Pearson's correlation of the ranks, with equals sharing theirs. Twice a rank's distance from the middle
 * is the count of those below less the count of those above. */
static double rank_correlation(const Entrant *entrants, int count)
{
    double product = 0, threat_squares = 0, score_squares = 0;
    for (const Entrant *one = entrants; one < entrants + count; one++) {
        double threat = 0, score = 0;
        for (const Entrant *other = entrants; other < entrants + count; other++) {
            threat += (one->threat > other->threat) - (one->threat < other->threat);
            score += (one->score > other->score) - (one->score < other->score);
        }
        product += threat * score;
        threat_squares += threat * threat;
        score_squares += score * score;
    }
    return threat_squares * score_squares > 0 ? product / sqrt(threat_squares * score_squares) : 0;
}

static void round_robin(Context *context, Tourney *tourney)
{
    Entrant *entrants = tourney->entrants;
    for (int i = 0; i < tourney->count; i++) {
        entrants[i].earlier += entrants[i].score;
        entrants[i].score = 0;
    }
    for (int first = 0; first < tourney->count; first++)
        for (int second = 0; second < tourney->count && context_ok(context); second++)
            if (first != second) fight_bout(context, tourney, &entrants[first], &entrants[second]);
}

/* Prints one row, and returns whether it reaches the mark. */
static bool measure_field(Context *context, Tourney *tourney, const Lineup *lineup, const char *const *modes)
{
    const char *by_mode = "";
    enter_types(context->arena, tourney, lineup);
    for (; *modes; modes++) {
        tourney->mode = *modes;
        round_robin(context, tourney);
        by_mode = arena_format(context->arena, "%s  %s %.3f", by_mode, *modes,
                               rank_correlation(tourney->entrants, tourney->count));
    }
    for (int i = 0; i < tourney->count; i++) tourney->entrants[i].score += tourney->entrants[i].earlier;
    double together = rank_correlation(tourney->entrants, tourney->count);
    if (context_ok(context))
        printf("%-5s %2d %-14s  %.3f  %s\n", together < MARK ? "SHORT" : "ok", tourney->count, lineup->name, together,
               by_mode);
    return together >= MARK;
}

/* Returns the exit status. */
static int measure_pack(const char *name, const char *const *modes)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    Library disk = {.files = {.resolve = read_file, .user = &arena}};
    Value *root = value_new(&arena, VALUE_MAP);
    put_text(root, "rules", name);
    LoadedPack loaded = {"tested", library_pack(&context, &disk, value_get(root, "rules"))};

    int status = 0;
    printf("the rank correlation of threat with strength in %s\n", name);
    for (size_t i = 0; i < COUNT_OF(LINEUPS) && context_ok(&context); i++)
        status |= !measure_field(&context, &(Tourney){{&loaded}}, &LINEUPS[i], modes);
    if (!context_ok(&context)) {
        fprintf(stderr, "threat: %s\n", diagnostics.count ? diagnostics.items[0].message : "out of memory");
        status = 2;
    }
    diagnostics_clear(&diagnostics);
    arena_free(&arena);
    return status;
}

int main(int count, char **arguments)
{
    if (count > 1) return measure_pack(arguments[1], count > 2 ? (const char *const *)arguments + 2 : USUAL_MODES);
    int status = 0;
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) status |= measure_pack(BUILT_IN[i].pack, BUILT_IN[i].modes);
    return status;
}
