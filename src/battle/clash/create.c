/* A clash's memory. All that changes is carved from one block, so that exact odds can copy and compare it. */
#include "battle/clash/kernel.h"

/* Carving from no block only adds up the size. */
typedef struct Carving {
    char *block;
    size_t size;
    size_t alignment;
} Carving;

static void *carve(Carving *carving, int count, size_t size)
{
    char *piece = carving->block ? carving->block + carving->size : NULL;
    carving->size += ((size_t)count * size + carving->alignment - 1) & ~(carving->alignment - 1);
    return piece;
}

static void carve_host(Carving *carving, Host *host, const Army *army, bool plain)
{
    host->army = army;
    host->health = carve(carving, army->figures + (plain ? 0 : MOST_LANES), sizeof *host->health);
    host->starts = carve(carving, army->count + 1, sizeof *host->starts);
    host->starts_now = carve(carving, army->count + 1, sizeof *host->starts_now);
    host->morale = carve(carving, army->count, sizeof *host->morale);
    host->gone = carve(carving, army->count, sizeof *host->gone);
}

/* While the battle has no state, this only measures it. */
static Carving carve_state(Clash *clash, bool plain)
{
    const Army *attacker = &clash->plan->armies[ATTACKER], *defender = &clash->plan->armies[DEFENDER];
    Carving carving = {clash->battle.state, 0, plain ? sizeof(double) : sizeof(int32_t[MOST_LANES])};
    clash->progress = carve(&carving, 1, sizeof *clash->progress);
    carve_host(&carving, &clash->hosts[ATTACKER], attacker, plain);
    carve_host(&carving, &clash->hosts[DEFENDER], defender, plain);
    clash->shields = carve(&carving, attacker->figures > defender->figures ? attacker->figures : defender->figures, 1);
    return carving;
}

Battle *clash_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup)
{
    Clash *clash = ARENA_NEW(arena, Clash, 1);
    if (!clash) return NULL;
    const ClashPlan *plan = clash->plan = scenario->plan;
    clash->battle.state_size = carve_state(clash, setup->plain).size;
    clash->battle.state = ARENA_NEW(arena, char, clash->battle.state_size);
    carve_state(clash, setup->plain);
    if (setup->log && setup->log->detailed)
        clash->scores = ARENA_NEW(arena, Score, plan->armies[ATTACKER].count * plan->armies[DEFENDER].count);
    clash->strike = clash_strike_plainly;
    if (!setup->plain) kernel_attach(arena, clash, setup->vectors);
    return &clash->battle;
}
