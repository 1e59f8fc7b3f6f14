#include "battle/clash/events.h"

#include "battle/result.h"

#include <stdlib.h>

enum { SHOCK_MORALE = 2 };

static void apply_shock(Result *result, const Event *event)
{
    result->units[event->target].state.morale = event->details[SHOCK_MORALE];
}

static void apply_rout(Result *result, const Event *event)
{
    result->units[event->target].routed = true;
}

static void apply_rally(Result *result, const Event *event)
{
    result->units[event->target].routed = true;
    result->units[event->target].state.rally_spent = true;
}

static const char *const SHOCK_CAUSES[] = {"terror", "losses", NULL};

const EventKind EVENT_SUPERIORITY = {
    .name = "superiority",
    .help = "The side has numerical superiority in this round.",
    .roles = NAMES_SIDE,
    .details = {{"resistance", FIELD_PERCENT, "What that adds to its resistance.", .most = 100}}};

const EventKind EVENT_STRIKES = {
    .name = "strikes",
    .help = "All that the actor's figures struck at the target's in this round.",
    .roles = NAMES_ACTOR | NAMES_TARGET,
    .details = {{"strikes", FIELD_WHOLE, "How many strikes there were, misses and wasted ones too.", .most = 9e15}},
    .divisible = true};

const EventKind EVENT_SHOCK = {
    .name = "shock",
    .help = "The target takes a shock.",
    .roles = NAMES_TARGET,
    .details = {{"cause", FIELD_CHOICE, "The enemy's terror, or its own losses.", .choices = SHOCK_CAUSES},
                {"resisted", FIELD_FLAG, .help = "Its resolve shrugged the shock off."},
                {"morale", FIELD_NUMBER, "The morale that it has left.", .most = 1e6}},
    .apply = apply_shock};

const EventKind EVENT_ROUT = {.name = "rout",
                              .help = "The target has no morale left, and leaves the field with its figures.",
                              .roles = NAMES_TARGET,
                              .apply = apply_rout};

const EventKind EVENT_RALLY = {.name = "rally",
                               .help = "The target was wiped out but escapes. Its losses, below 0, are those who do.",
                               .roles = NAMES_TARGET,
                               .apply = apply_rally};

const EventKind *const CLASH_EVENTS[] = {&EVENT_SUPERIORITY, &EVENT_STRIKES, &EVENT_SHOCK,
                                         &EVENT_ROUT,        &EVENT_RALLY,   NULL};

static void log_pairs(Clash *clash, const Army *strikers, const Army *targets)
{
    Battle *battle = &clash->battle;
    Score *score = clash->scores;
    for (int striker = 0; striker < strikers->count; striker++) {
        for (int target = 0; target < targets->count; target++, score++) {
            if (!score->strikes) continue;
            LOG_EVENT(battle->log, &EVENT_STRIKES, battle->round, .actor = strikers->fighters[striker].unit,
                      .target = targets->fighters[target].unit, .losses = score->kills,
                      .details = {(double)score->strikes});
            *score = (Score){0};
        }
    }
}

void clash_log_strikes(Clash *clash, const Host *strikers, const Host *targets)
{
    Battle *battle = &clash->battle;
    if (clash->scores) {
        log_pairs(clash, strikers->army, targets->army);
        return;
    }
    for (int target = 0; target < targets->army->count; target++) {
        int32_t losses = host_fielded(targets, target) - host_standing(targets, target);
        if (losses)
            LOG_EVENT(battle->log, &EVENT_STRIKES, battle->round, .actor = NONE,
                      .target = targets->army->fighters[target].unit, .losses = losses);
    }
}

/* A result has to fit in a scenario, whose limit is a million values. So this many amounts of wounds are shared among
 * the units by their size, beside a few that each is sure of. */
enum { SHARED_AMOUNTS = 150000, OWN_AMOUNTS = 64 };

/* The figures for each amount of wounds, by open addressing. An amount of 0 marks a free slot. */
typedef struct WoundTable {
    Wound *slots;
    int bits;
    int count, most;
} WoundTable;

/* Returns false if there are more amounts than the table's most. */
static bool count_wounds(WoundTable *table, const Host *host, int fighter, int32_t step)
{
    uint32_t last = (1U << table->bits) - 1;
    for (uint32_t slot = 0; slot <= last; slot++) table->slots[slot] = (Wound){0};
    table->count = 0;
    for (int32_t figure = host->starts_now[fighter]; figure < host->starts_now[fighter + 1]; figure++) {
        int32_t amount = host->army->fighters[fighter].hp - (host->health[figure] >> host->shield_bits);
        if (step > 1) amount -= amount % step;
        if (!amount) continue;
        uint32_t slot = (uint32_t)amount * UINT32_C(0x9E3779B9) >> (32 - table->bits);
        while (table->slots[slot].amount && table->slots[slot].amount != amount) slot = (slot + 1) & last;
        if (!table->slots[slot].amount && ++table->count > table->most) return false;
        table->slots[slot].amount = amount;
        table->slots[slot].figures++;
    }
    return true;
}

static int compare_wounds(const void *first, const void *second)
{
    return ((const Wound *)first)->amount - ((const Wound *)second)->amount;
}

static void sort_wounds(WoundTable *table)
{
    for (int from = 0, to = 0; to < table->count; from++)
        if (table->slots[from].amount) table->slots[to++] = table->slots[from];
    qsort(table->slots, (size_t)table->count, sizeof *table->slots, compare_wounds);
}

void clash_log_wounds(Clash *clash, const Host *host, int number)
{
    const Fighter *fighter = &host->army->fighters[number];
    int32_t figures = host_standing(host, number);
    Battle *battle = &clash->battle;
    int64_t everyone = (int64_t)clash->plan->armies[ATTACKER].figures + clash->plan->armies[DEFENDER].figures;
    WoundTable table = {.bits = 1, .most = OWN_AMOUNTS + (int)((int64_t)SHARED_AMOUNTS * fighter->figures / everyone)};
    int possible = figures < fighter->hp ? figures : fighter->hp;
    while (1 << table.bits < 2 * (possible < table.most ? possible : table.most)) table.bits++;

    Arena scratch = {0};
    table.slots = ARENA_NEW(&scratch, Wound, 1 << table.bits);
    battle->log->arena->failed |= !table.slots;
    if (!table.slots) return;
    int32_t step = 1;
    while (!count_wounds(&table, host, number, step)) step = fighter->hp / table.most + 1;
    sort_wounds(&table);
    for (int i = 0; i < table.count; i++)
        LOG_EVENT(battle->log, &EVENT_WOUNDS, battle->round, .target = fighter->unit,
                  .details = {table.slots[i].amount, (double)table.slots[i].figures, step});
    arena_free(&scratch);
}
