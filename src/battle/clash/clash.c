#include "battle/clash/clash.h"

#include "base/number.h"
#include "battle/clash/events.h"
#include "battle/clash/kernel.h"

#include <string.h>

/* Looking over this many figures is about as much work as one strike. */
enum { FIGURES_A_STRIKE = 16 };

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
            health =
                fill(health, state->wounds[at].figures, (fighter->hp - state->wounds[at].amount) << host->shield_bits);
        health = fill(health, end - health, fighter->hp << host->shield_bits);
        host->starts_now[i + 1] = (int32_t)(end - host->health);
        host->morale[i] = state->morale;
        host->gone[i] = false;
    }
}

static void leave(Clash *clash, Host *host, int fighter, int32_t figures)
{
    clash->battle.figures[host->army->fighters[fighter].unit] = figures;
    host->gone[fighter] = true;
}

/* Returns whether the fighter routs. */
static bool shock(Clash *clash, Host *host, int number, ShockCause cause)
{
    Battle *battle = &clash->battle;
    const Fighter *fighter = &host->army->fighters[number];
    double *morale = &host->morale[number];
    bool resisted = happens(&clash->battle.chance, fighter->resolve);
    bool routs = !resisted && at_least(clash->plan->shock, *morale);
    if (!resisted) *morale = routs ? 0 : *morale - clash->plan->shock;
    LOG_EVENT(battle->log, &EVENT_SHOCK, battle->round, .target = fighter->unit,
              .details = {cause, resisted, tidy(*morale)});
    if (!routs) return false;

    int32_t figures = host_standing(host, number);
    LOG_EVENT(battle->log, &EVENT_ROUT, battle->round, .target = fighter->unit);
    if (battle->log) clash_log_wounds(clash, host, number);
    leave(clash, host, number, figures);
    return true;
}

static void rally(Clash *clash, Host *host, int number)
{
    const Fighter *fighter = &host->army->fighters[number];
    LOG_EVENT(clash->battle.log, &EVENT_RALLY, clash->battle.round, .target = fighter->unit,
              .losses = -fighter->escapees);
    leave(clash, host, number, fighter->escapees);
}

static void withdraw_the_routed(Host *host)
{
    int32_t from = 0, to = 0;
    for (int i = 0; i < host->army->count; i++) {
        int32_t figures = host->starts_now[i + 1] - from, staying = host->gone[i] ? 0 : figures;
        if (from != to) memmove(host->health + to, host->health + from, (size_t)staying * sizeof *host->health);
        from += figures;
        host->starts_now[i + 1] = to += staying;
    }
    fill(host->health + to, from - to, 0);
}

static void close_ranks(Host *host, bool some_routed)
{
    if (some_routed) withdraw_the_routed(host);
    memcpy(host->starts, host->starts_now, (size_t)(host->army->count + 1) * sizeof *host->starts);
}

static void face_terror(Clash *clash, Host *host, double terror)
{
    bool some_routed = false;
    for (int i = 0; terror > 0 && i < host->army->count; i++)
        if (host->army->fighters[i].can_rout && happens(&clash->battle.chance, terror))
            some_routed |= shock(clash, host, i, SHOCK_OF_TERROR);
    close_ranks(host, some_routed);
}

static void face_losses(Clash *clash, Host *host)
{
    bool some_routed = false;
    for (int i = 0; host->army->can_leave && i < host->army->count; i++) {
        const Fighter *fighter = &host->army->fighters[i];
        int32_t began = host_fielded(host, i), lost = began - host_standing(host, i);
        double shocking = larger(1, began * clash->plan->shocking_share);
        if (lost < shocking - slack(shocking)) continue;
        if (lost < began && fighter->can_rout) some_routed |= shock(clash, host, i, SHOCK_OF_LOSSES);
        if (lost == began && fighter->escapees) rally(clash, host, i);
    }
    close_ranks(host, some_routed);
}

static void count_survivors(Clash *clash, const Host *host)
{
    for (int i = 0; i < host->army->count; i++) {
        const Fighter *fighter = &host->army->fighters[i];
        if (host->gone[i]) continue;
        clash->battle.figures[fighter->unit] = host_fielded(host, i);
        if (clash->battle.log) clash_log_wounds(clash, host, i);
    }
}

static void log_workers_wounds(const Battle *battle)
{
    for (int number = 0; number < battle->scenario->unit_count; number++) {
        const Unit *unit = &battle->scenario->units[number];
        if (!unit_fights(unit))
            event_log_wounds(battle->log, battle->round, number, unit->state.wounds, unit->state.wound_count);
    }
}

static void end_if_decided(Clash *clash)
{
    bool attacker_holds = host_figures(&clash->hosts[ATTACKER]), defender_holds = host_figures(&clash->hosts[DEFENDER]);
    if (attacker_holds && defender_holds && clash->battle.round < clash->plan->rounds) return;
    count_survivors(clash, &clash->hosts[ATTACKER]);
    count_survivors(clash, &clash->hosts[DEFENDER]);
    if (clash->battle.log) log_workers_wounds(&clash->battle);
    battle_end(&clash->battle, attacker_holds == defender_holds ? NONE : attacker_holds ? ATTACKER : DEFENDER);
}

void clash_start(Battle *battle, uint64_t seed, uint64_t trial)
{
    Clash *clash = (Clash *)battle;
    memset(clash->progress, 0, sizeof *clash->progress);
    if (clash->kernel) kernel_start(clash->kernel, seed, trial);
    for (int side = 0; side < 2; side++) {
        take_the_field(&clash->hosts[side], battle->scenario->units);
        face_terror(clash, &clash->hosts[side], clash->plan->armies[!side].terror);
    }
    end_if_decided(clash);
}

static void begin_round(Clash *clash)
{
    const ClashPlan *plan = clash->plan;
    Battle *battle = &clash->battle;
    battle->round++;
    LOG_EVENT(battle->log, &EVENT_ROUND, .round = battle->round);
    clash->progress->begun = true;
    for (int side = 0; plan->superiority > 0 && side < 2; side++) {
        bool superior =
            at_least(host_figures(&clash->hosts[side]), host_figures(&clash->hosts[!side]) * plan->superior_ratio);
        clash->progress->superior[side] = superior;
        if (battle->log && superior)
            LOG_EVENT(battle->log, &EVENT_SUPERIORITY, battle->round, .side = side, .details = {plan->superiority});
    }
}

/* Returns whether the side has made all its strikes and the battle may go on. */
static bool strike(Clash *clash, int side)
{
    Host *strikers = &clash->hosts[side], *targets = &clash->hosts[!side];
    if (!clash->strike(clash, strikers, targets, clash->progress->superior[!side])) return false;
    uint64_t sweeping = (uint64_t)host_figures(targets) / FIGURES_A_STRIKE + (uint64_t)targets->army->count;
    if (!meter_spend(&clash->battle.meter, sweeping)) return false;
    if (clash->battle.log) clash_log_strikes(clash, strikers, targets);
    return true;
}

void clash_advance(Battle *battle)
{
    Clash *clash = (Clash *)battle;
    Progress *progress = clash->progress;
    if (!progress->begun) begin_round(clash);
    for (; progress->side < 2; progress->side++)
        if (!strike(clash, progress->side)) return;
    face_losses(clash, &clash->hosts[ATTACKER]);
    face_losses(clash, &clash->hosts[DEFENDER]);
    memset(progress, 0, sizeof *progress);
    end_if_decided(clash);
}
