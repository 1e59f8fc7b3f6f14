#include "battle/clash/clash.h"

#include "base/lanes.h"
#include "base/number.h"
#include "battle/clash/events.h"
#include "battle/clash/kernel.h"

#include <string.h>

static void create_host(Arena *arena, Host *host, const Army *army)
{
    int starts = table_size(2 * army->count);
    *host = (Host){.army = army,
                   .health = ARENA_NEW(arena, int32_t, army->figures + MOST_LANES),
                   .starts = ARENA_NEW(arena, int32_t, starts),
                   .in_field = ARENA_NEW(arena, int32_t, army->count),
                   .standing = ARENA_NEW(arena, int32_t, army->count),
                   .leaving = ARENA_NEW(arena, bool, army->count),
                   .morale = ARENA_NEW(arena, double, army->count)};
    for (int i = 0; host->starts && i < starts; i++) host->starts[i] = INT32_MAX;
}

Battle *clash_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup)
{
    Clash *clash = ARENA_NEW(arena, Clash, 1);
    if (!clash) return NULL;
    clash->plan = scenario->plan;
    const Army *attacker = &clash->plan->armies[ATTACKER], *defender = &clash->plan->armies[DEFENDER];
    create_host(arena, &clash->hosts[ATTACKER], attacker);
    create_host(arena, &clash->hosts[DEFENDER], defender);
    clash->shields =
        ARENA_NEW(arena, uint8_t, attacker->figures > defender->figures ? attacker->figures : defender->figures);
    if (setup->log && setup->log->detailed) clash->scores = ARENA_NEW(arena, Score, attacker->count * defender->count);
    clash->strike = setup->plain ? clash_strike_plainly : kernel_for(setup->vectors);
    if (!setup->plain) clash->kernel = kernel_create(arena, clash->plan);
    return &clash->battle;
}

static int32_t *fill(int32_t *health, int64_t figures, int32_t hp)
{
    for (int64_t i = 0; i < figures; i++) health[i] = hp;
    return health + figures;
}

static void take_the_field(Host *host, const Unit *units)
{
    int32_t *health = host->health;
    for (int i = 0; i < host->army->count; i++) {
        const Fighter *fighter = &host->army->fighters[i];
        const UnitState *state = &units[fighter->unit].state;
        const int32_t *end = health + fighter->figures;
        for (int at = 0; at < state->wound_count; at++)
            health = fill(health, state->wounds[at].figures, fighter->hp - state->wounds[at].amount);
        health = fill(health, end - health, fighter->hp);
        host->in_field[i] = host->standing[i] = fighter->figures;
        host->leaving[i] = false;
        host->morale[i] = state->morale;
    }
}

static void shock(Clash *clash, Host *host, int number, ShockCause cause)
{
    Battle *battle = &clash->battle;
    const Fighter *fighter = &host->army->fighters[number];
    double *morale = &host->morale[number];
    bool resisted = happens(&clash->chance, fighter->resolve);
    if (!resisted) {
        host->leaving[number] = at_least(clash->plan->shock, *morale);
        *morale = host->leaving[number] ? 0 : *morale - clash->plan->shock;
    }
    LOG_EVENT(battle->log, &EVENT_SHOCK, battle->round, .target = fighter->unit,
              .details = {cause, resisted, tidy(*morale)});
    if (host->leaving[number]) LOG_EVENT(battle->log, &EVENT_ROUT, battle->round, .target = fighter->unit);
}

static void face_terror(Clash *clash, Host *host, double terror)
{
    for (int i = 0; terror > 0 && i < host->army->count; i++)
        if (host->army->fighters[i].can_rout && happens(&clash->chance, terror)) shock(clash, host, i, SHOCK_OF_TERROR);
}

static void rally(Battle *battle, const Fighter *fighter)
{
    battle->figures[fighter->unit] += fighter->escapees;
    LOG_EVENT(battle->log, &EVENT_RALLY, battle->round, .target = fighter->unit, .losses = -fighter->escapees);
}

static void face_losses(Clash *clash, Host *host)
{
    for (int i = 0; host->army->can_leave && i < host->army->count; i++) {
        const Fighter *fighter = &host->army->fighters[i];
        int32_t began = host->in_field[i], lost = began - host->standing[i];
        if (!lost) continue;
        if (lost == began) {
            if (fighter->escapees) rally(&clash->battle, fighter);
        } else if (fighter->can_rout && at_least(lost, began * clash->plan->shock_losses / 100)) {
            shock(clash, host, i, SHOCK_OF_LOSSES);
        }
    }
}

/* Counts the fallen and takes the routed off the field, so that the next round can begin. */
static void close_ranks(Clash *clash, Host *host)
{
    int32_t from = 0, to = 0;
    for (int i = 0; i < host->army->count; i++) {
        const Fighter *fighter = &host->army->fighters[i];
        int32_t standing = host->standing[i], staying = standing;
        clash->battle.figures[fighter->unit] -= host->in_field[i] - standing;
        if (host->leaving[i]) {
            if (clash->battle.log) clash_log_wounds(clash, fighter, host->health + from, standing);
            host->leaving[i] = false;
            staying = 0;
        } else if (from != to) {
            memmove(host->health + to, host->health + from, (size_t)standing * sizeof *host->health);
        }
        host->starts[i] = to;
        host->in_field[i] = host->standing[i] = staying;
        from += standing;
        to += staying;
    }
    host->figures = to;
}

static void log_last_wounds(Clash *clash)
{
    const Battle *battle = &clash->battle;
    for (const Host *host = clash->hosts; host < clash->hosts + 2; host++)
        for (int i = 0; i < host->army->count; i++)
            clash_log_wounds(clash, &host->army->fighters[i], host->health + host->starts[i], host->in_field[i]);
    for (int number = 0; number < battle->scenario->unit_count; number++) {
        const Unit *unit = &battle->scenario->units[number];
        if (!unit_fights(unit))
            event_log_wounds(battle->log, battle->round, number, unit->state.wounds, unit->state.wound_count);
    }
}

static void end_if_decided(Clash *clash)
{
    bool attacker_holds = clash->hosts[ATTACKER].figures, defender_holds = clash->hosts[DEFENDER].figures;
    if (attacker_holds && defender_holds && clash->battle.round < clash->plan->rounds) return;
    if (clash->battle.log) log_last_wounds(clash);
    battle_end(&clash->battle, attacker_holds == defender_holds ? NONE : attacker_holds ? ATTACKER : DEFENDER);
}

void clash_start(Battle *battle, uint64_t seed, uint64_t trial)
{
    Clash *clash = (Clash *)battle;
    clash->chance = chance_start(seed, trial);
    if (clash->kernel) kernel_start(clash->kernel, seed, trial);
    for (int side = 0; side < 2; side++) {
        Host *host = &clash->hosts[side];
        take_the_field(host, battle->scenario->units);
        face_terror(clash, host, clash->plan->armies[!side].terror);
        close_ranks(clash, host);
    }
    end_if_decided(clash);
}

static bool claim_superiority(Clash *clash, int side)
{
    const ClashPlan *plan = clash->plan;
    bool superior = plan->superiority > 0 &&
                    at_least(clash->hosts[side].figures, clash->hosts[!side].figures * plan->superiority_at / 100);
    if (superior)
        LOG_EVENT(clash->battle.log, &EVENT_SUPERIORITY, clash->battle.round, .side = side,
                  .details = {plan->superiority});
    return superior;
}

/* Returns whether the battle may go on. Looking over a figure that nobody strikes is work too. */
static bool strike(Clash *clash, const Host *strikers, Host *targets, bool superior)
{
    Meter *meter = &clash->battle.meter;
    uint64_t least = meter->spent + (uint64_t)targets->figures;
    clash->strike(clash, strikers, targets, superior);
    if (!meter_spend(meter, meter->spent < least ? least - meter->spent : 0)) return false;
    if (clash->battle.log) clash_log_strikes(clash, strikers, targets);
    return true;
}

void clash_advance(Battle *battle)
{
    Clash *clash = (Clash *)battle;
    Host *attacker = &clash->hosts[ATTACKER], *defender = &clash->hosts[DEFENDER];
    battle->round++;
    LOG_EVENT(battle->log, &EVENT_ROUND, .round = battle->round);

    bool attacker_superior = claim_superiority(clash, ATTACKER);
    bool defender_superior = claim_superiority(clash, DEFENDER);
    if (!strike(clash, attacker, defender, defender_superior)) return;
    if (!strike(clash, defender, attacker, attacker_superior)) return;
    face_losses(clash, attacker);
    face_losses(clash, defender);
    close_ranks(clash, attacker);
    close_ranks(clash, defender);
    end_if_decided(clash);
}
