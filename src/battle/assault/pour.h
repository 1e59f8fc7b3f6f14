/* Groups of companies, and the one way in which they harm each other: by pouring effort.
 *
 * The effort is shared among the companies that can be harmed, by their figures, and each takes power * its share.
 * What a company does not need, being destroyed, is shared among the others. Figures are whole numbers, but are kept
 * as doubles, which hold 10^12 exactly. */
#ifndef FRAY_BATTLE_ASSAULT_POUR_H
#define FRAY_BATTLE_ASSAULT_POUR_H

#include "base/number.h"
#include "battle/assault/split.h"

/* A pool's figures in one group. */
typedef struct Company {
    double figures;
    int pool;
    Mission mission;
} Company;

typedef struct Group {
    int side;
    GroupKind kind;
    Company *companies; /* the specialists come first: those whose mission matches the group */
    int count, specialists;
    double figures;
    double initiative;
    double cover;           /* the share of damage that gets through to its specialists */
    double vigour;          /* the share of its damage that it still deals */
    const double *blows[2]; /* on each side's pools: see Army */
    int pool_count;         /* of its own army */
} Group;

/* The first so many of a group's companies. */
typedef struct Troops {
    Group *group;
    int count;
} Troops;

static inline Troops everyone(Group *group)
{
    return (Troops){group, group->count};
}

static inline Troops specialists(Group *group)
{
    return (Troops){group, group->specialists};
}

/* What a pour does to one company. */
typedef struct Hurt {
    double power; /* the figures that an effort of 1 would kill */
    double dead;
} Hurt;

typedef struct Pour {
    Group *from;
    Troops onto;
    Hurt *hurts;   /* one for each of those companies */
    double need;   /* the effort that destroys all that can be harmed */
    double harmed; /* their figures */
    double effort; /* that was poured */
} Pour;

/* Adds a company of a pool that the group does not have yet. */
static inline void group_add(Group *group, Company company)
{
    Company *place = &group->companies[group->count++];
    if (company.mission == group_mission(group->kind)) {
        *place = group->companies[group->specialists];
        place = &group->companies[group->specialists++];
    }
    *place = company;
    group->figures += company.figures;
}

/* Moves all of one group's companies to another, where those of one pool merge. */
void group_merge(Group *into, Group *from);

/* Works out the power and the need, with the strength that both have now. `bonus` multiplies the power. */
static inline void pour_aim(Pour *pour, Troops from, Troops onto, double bonus)
{
    const Company *strikers = from.group->companies, *targets = onto.group->companies;
    const double *blows = from.group->blows[onto.group->side];
    double scale = bonus * from.group->vigour, need = 0, harmed = 0;
    for (int target = 0; target < onto.count; target++) {
        const double *row = blows + (ptrdiff_t)targets[target].pool * from.group->pool_count;
        double power = 0, figures = targets[target].figures;
        for (int i = 0; i < from.count; i++) power += strikers[i].figures * row[strikers[i].pool];
        power *= target < onto.group->specialists ? scale * onto.group->cover : scale;
        pour->hurts[target].power = power;
        if (power == 0) continue;
        need += figures / power;
        harmed += figures;
    }
    *pour = (Pour){from.group, onto, pour->hurts, need, harmed, 0};
}

/* Works out the dead of pouring up to `effort`, and returns the effort that was not spent. Nobody falls yet, so several
 * pours can land at once. */
double pour_out(Pour *pour, double effort);

/* Takes the dead from their companies, and returns how many they are. */
double pour_land(const Pour *pour);

/* What is left of an initiative. Less than the tolerance is nothing. */
static inline double initiative_left(double initiative)
{
    return initiative > TOLERANCE ? initiative : 0;
}

#endif
