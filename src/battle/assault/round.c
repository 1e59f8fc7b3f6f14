/* A round of a fight: the four ways of spending initiative, and the steps that are made of them. */
#include "battle/assault/events.h"
#include "battle/assault/fight.h"

enum { PRESS_ROUND = 2, MANEUVER_ROUND = 3, RESERVE_ROUND = 4, FLANK_ROUND = 5 };

/* Of the initiative spent on shooting into the press. */
static const double PRESS_SHARE = 0.6, FRIENDLY_SHARE = 0.2;

/* What any pour costs beside its strikes. */
enum { WORK_OF_A_POUR = 8 };

static bool exceeds(double part, double share, double whole)
{
    return !at_least(share * whole, part);
}

static double figures_of(Troops troops)
{
    double figures = 0;
    for (int i = 0; i < troops.count; i++) figures += troops.group->companies[i].figures;
    return figures;
}

static Group *enemy_group(Fight *fight, int side, GroupKind kind)
{
    return &fight->groups[!side][kind];
}

static void aim(Fight *fight, Pour *pour, Troops from, Troops onto, double bonus)
{
    fight->work += WORK_OF_A_POUR + (uint64_t)((from.count + 2) * onto.count);
    pour_aim(pour, from, onto, bonus);
}

/* Returns the dead. */
static double land(Fight *fight, const Pour *pour, Action action)
{
    if (pour->effort == 0) return 0;
    const Group *target = pour->onto.group;
    double dead = pour_land(pour);
    LOG_EVENT(fight->log, &EVENT_POUR, fight->round, .side = pour->from->side,
              .details = {action, pour->from->kind, target->kind, tidy(pour->effort), dead, target->figures});
    return dead;
}

/* One group pours an effort, and the other fights back with all of its initiative, both with their strength before.
 * Returns the dead of the first pour. */
static double exchange(Fight *fight, Troops attackers, Group *target, double effort, double bonus, Action action)
{
    Pour *attack = &fight->pours[attackers.group->side][0], *answer = &fight->pours[target->side][0];
    aim(fight, attack, attackers, everyone(target), bonus);
    attackers.group->initiative = initiative_left(pour_out(attack, effort));
    answer->effort = 0;
    if (target->initiative > 0) {
        aim(fight, answer, everyone(target), attackers, 1);
        target->initiative = initiative_left(pour_out(answer, target->initiative));
    }
    double dead = land(fight, attack, action);
    land(fight, answer, action == ACTION_MEETING ? action : ACTION_FIGHT_BACK);
    return dead;
}

/* Returns whether it happened. */
static inline bool melee(Fight *fight, Group *group, Group *target)
{
    if (group->initiative == 0 || group->figures == 0 || target->figures == 0) return false;
    bool from_behind = group->kind >= GROUP_LEFT_MANEUVER && target->kind <= GROUP_ARCHERS;
    Action action = from_behind ? ACTION_REAR_ATTACK : ACTION_MELEE;
    if (group->kind == GROUP_ATTACK && target->kind == GROUP_ATTACK) action = ACTION_MEETING;
    exchange(fight, everyone(group), target, group->initiative, from_behind ? fight->rules->rear_attack : 1, action);
    if (target->figures == 0 && (target->kind == GROUP_ARCHERS || target->kind == GROUP_RESERVE))
        LOG_EVENT(fight->log, &EVENT_OVERRUN, fight->round, .side = target->side,
                  .details = {target->kind, group->kind});
    return true;
}

static void flank_strike(Fight *fight, int side, GroupKind kind)
{
    Group *flank = &fight->groups[side][kind], *centre = enemy_group(fight, side, GROUP_ATTACK);
    if (flank->initiative == 0 || centre->figures == 0 || figures_of(specialists(flank)) == 0) return;
    double before = centre->figures, effort = fight->rules->flank_strike + flank->initiative;
    double dead = exchange(fight, specialists(flank), centre, effort, 1, ACTION_FLANK_STRIKE);
    flank->initiative = 0;
    if (centre->cover == 1 || !exceeds(dead, fight->rules->break_at, before)) return;
    centre->cover = 1;
    LOG_EVENT(fight->log, &EVENT_BROKEN, fight->round, .side = centre->side, .details = {kind});
}

/* Clears the side's pours for a shooting step, and returns its archers if they can shoot. */
static Group *ready_archers(Fight *fight, int side)
{
    Group *archers = &fight->groups[side][GROUP_ARCHERS];
    fight->pours[side][0].effort = fight->pours[side][1].effort = 0;
    return archers->initiative > 0 && archers->specialists && archers->figures > 0 ? archers : NULL;
}

/* Both sides have shot with their strength before the step, and only now does anyone fall. */
static inline void land_shots(Fight *fight, Action first, Action second)
{
    for (int side = ATTACKER; side <= DEFENDER; side++) land(fight, &fight->pours[side][0], first);
    for (int side = ATTACKER; side <= DEFENDER; side++) land(fight, &fight->pours[side][1], second);
}

static void volley(Fight *fight, GroupKind first, double first_share, GroupKind second, double second_share)
{
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        Group *archers = ready_archers(fight, side);
        Group *one = enemy_group(fight, side, first), *other = enemy_group(fight, side, second);
        if (!archers || one->figures + other->figures == 0) continue;
        Pour *pours = fight->pours[side];
        aim(fight, &pours[0], specialists(archers), everyone(one), 1);
        aim(fight, &pours[1], specialists(archers), everyone(other), 1);
        /* What one does not need goes to the other. */
        double on_second = second_share * archers->initiative, not_needed = larger(0, on_second - pours[1].need);
        double passed_on = pour_out(&pours[0], first_share * archers->initiative + not_needed);
        double unspent = pour_out(&pours[1], on_second - not_needed + passed_on);
        archers->initiative = initiative_left(unspent / (first_share + second_share));
    }
    land_shots(fight, ACTION_VOLLEY, ACTION_VOLLEY);
}

static void into_the_press(Fight *fight, GroupKind kind)
{
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        Group *archers = ready_archers(fight, side), *target = enemy_group(fight, side, kind);
        if (!archers || target->figures == 0) continue;
        Pour *pours = fight->pours[side];
        aim(fight, &pours[0], specialists(archers), everyone(target), 1);
        archers->initiative = initiative_left(pour_out(&pours[0], PRESS_SHARE * archers->initiative) / PRESS_SHARE);
        aim(fight, &pours[1], specialists(archers), everyone(&fight->groups[side][GROUP_ATTACK]), 1);
        pour_out(&pours[1], pours[0].effort * (FRIENDLY_SHARE / PRESS_SHARE));
    }
    land_shots(fight, ACTION_PRESS, ACTION_FRIENDLY_FIRE);
}

static double size_of(const Fight *fight, Troops troops)
{
    const Pool *pools = fight->armies[troops.group->side]->pools;
    double size = 0;
    for (const Company *company = troops.group->companies; company < troops.group->companies + troops.count; company++)
        size += company->figures * (double)pools[company->pool].population;
    return size;
}

static void join_the_attack(Fight *fight, int side, GroupKind kind)
{
    Group *group = &fight->groups[side][kind];
    if (group->figures > 0)
        LOG_EVENT(fight->log, &EVENT_MERGE, fight->round, .side = side, .details = {kind, group->figures});
    fight->work += (uint64_t)(group->count * fight->groups[side][GROUP_ATTACK].count);
    group_merge(&fight->groups[side][GROUP_ATTACK], group);
}

static void reserve_comes_up(Fight *fight, int side)
{
    Group *groups = fight->groups[side];
    double army = 0;
    for (GroupKind kind = 0; kind < GROUP_COUNT; kind++) army += size_of(fight, everyone(&groups[kind]));
    if (!exceeds(size_of(fight, specialists(&groups[GROUP_RESERVE])), fight->rules->reserve_at, army)) {
        groups[GROUP_ATTACK].vigour = fight->rules->exhausted;
        LOG_EVENT(fight->log, &EVENT_EXHAUSTED, fight->round, .side = side);
    }
    join_the_attack(fight, side, GROUP_RESERVE);
    for (GroupKind flank = GROUP_LEFT_FLANK; flank <= GROUP_RIGHT_FLANK; flank++)
        if (fight->freed[side] >> flank & 1) join_the_attack(fight, side, flank);
}

static void regroup(Fight *fight)
{
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        if (fight->round == RESERVE_ROUND) reserve_comes_up(fight, side);
        if (fight->round == FLANK_ROUND) {
            join_the_attack(fight, side, GROUP_LEFT_FLANK);
            join_the_attack(fight, side, GROUP_RIGHT_FLANK);
        }
        for (GroupKind kind = 0; kind < GROUP_COUNT; kind++) fight->groups[side][kind].initiative = 1;
    }
}

static void opening_volley(Fight *fight)
{
    volley(fight, GROUP_ATTACK, 0.6, GROUP_RESERVE, 0.2);
    if (fight->rules->second_volley)
        for (int side = ATTACKER; side <= DEFENDER; side++) fight->groups[side][GROUP_ARCHERS].initiative = 1;
}

/* The armies face each other, so one's left is the other's right. */
static GroupKind opposing_flank(GroupKind maneuver)
{
    return maneuver == GROUP_LEFT_MANEUVER ? GROUP_RIGHT_FLANK : GROUP_LEFT_FLANK;
}

static void maneuvers_meet_flanks(Fight *fight)
{
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        for (GroupKind kind = GROUP_LEFT_MANEUVER; kind <= GROUP_RIGHT_MANEUVER; kind++) {
            Group *maneuver = &fight->groups[side][kind], *flank = enemy_group(fight, side, opposing_flank(kind));
            if (melee(fight, maneuver, flank) && maneuver->figures == 0) fight->freed[flank->side] |= 1U << flank->kind;
        }
    }
}

static void centres_meet(Fight *fight)
{
    melee(fight, &fight->groups[ATTACKER][GROUP_ATTACK], &fight->groups[DEFENDER][GROUP_ATTACK]);
}

static void centre_goes_on(Fight *fight)
{
    GroupKind last = fight->round >= MANEUVER_ROUND ? GROUP_RIGHT_MANEUVER : GROUP_RIGHT_FLANK;
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        if (enemy_group(fight, side, GROUP_ATTACK)->figures > 0) continue;
        for (GroupKind kind = GROUP_RESERVE; kind <= last; kind++)
            melee(fight, &fight->groups[side][GROUP_ATTACK], enemy_group(fight, side, kind));
    }
}

static void maneuvers_go_on(Fight *fight, GroupKind kind, GroupKind far_flank, GroupKind other_maneuver)
{
    const GroupKind targets[] = {GROUP_ARCHERS, GROUP_RESERVE, GROUP_ATTACK, far_flank, kind, other_maneuver};
    bool through[2];
    for (int side = ATTACKER; side <= DEFENDER; side++)
        through[side] =
            fight->groups[side][kind].figures > 0 && enemy_group(fight, side, opposing_flank(kind))->figures == 0;
    if (!through[ATTACKER] && !through[DEFENDER]) return;
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        for (int side = ATTACKER; side <= DEFENDER; side++)
            if (through[side]) melee(fight, &fight->groups[side][kind], enemy_group(fight, side, targets[i]));
}

static void flanks_strike(Fight *fight)
{
    for (GroupKind flank = GROUP_LEFT_FLANK; flank <= GROUP_RIGHT_FLANK; flank++)
        for (int side = ATTACKER; side <= DEFENDER; side++) flank_strike(fight, side, flank);
}

void fight_round(Fight *fight)
{
    int round = ++fight->round;
    LOG_EVENT(fight->log, &EVENT_ROUND, round);
    regroup(fight);
    if (round == 1) opening_volley(fight);
    if (round >= MANEUVER_ROUND) maneuvers_meet_flanks(fight);
    centres_meet(fight);
    centre_goes_on(fight);
    if (round >= MANEUVER_ROUND) {
        maneuvers_go_on(fight, GROUP_RIGHT_MANEUVER, GROUP_RIGHT_FLANK, GROUP_LEFT_MANEUVER);
        maneuvers_go_on(fight, GROUP_LEFT_MANEUVER, GROUP_LEFT_FLANK, GROUP_RIGHT_MANEUVER);
    }
    volley(fight, GROUP_RESERVE, 0.6, GROUP_ARCHERS, 0.2);
    volley(fight, GROUP_LEFT_FLANK, 0.4, GROUP_RIGHT_FLANK, 0.4);
    if (round >= MANEUVER_ROUND) {
        into_the_press(fight, GROUP_RIGHT_MANEUVER);
        into_the_press(fight, GROUP_LEFT_MANEUVER);
    }
    if (round >= PRESS_ROUND) into_the_press(fight, GROUP_ATTACK);
    if (round >= MANEUVER_ROUND) flanks_strike(fight);
}
