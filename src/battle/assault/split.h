/* The seven groups, and how a tactic splits a type over them. */
#ifndef FRAY_BATTLE_ASSAULT_SPLIT_H
#define FRAY_BATTLE_ASSAULT_SPLIT_H

#include "rules/pack.h"

typedef enum GroupKind {
    GROUP_ATTACK,
    GROUP_RESERVE,
    GROUP_ARCHERS,
    GROUP_LEFT_FLANK,
    GROUP_RIGHT_FLANK,
    GROUP_LEFT_MANEUVER,
    GROUP_RIGHT_MANEUVER,
    GROUP_COUNT
} GroupKind;

/* In the order of GroupKind, and ended by NULL. */
extern const char *const GROUP_NAMES[];

/* The mission whose companies have the group's special power. */
static inline Mission group_mission(GroupKind group)
{
    if (group >= GROUP_LEFT_MANEUVER) return MISSION_MANEUVER;
    return group >= GROUP_LEFT_FLANK ? MISSION_FLANK : (Mission)group;
}

/* A mission may join the first so many groups. */
static inline int groups_open_to(Mission mission)
{
    return mission == MISSION_MANEUVER ? GROUP_COUNT : GROUP_LEFT_MANEUVER;
}

/* One type's line of a tactic. */
typedef struct Split {
    int64_t weights[GROUP_COUNT];
} Split;

/* A tactic as a scenario gives it: a split for each type that it names. */
typedef struct Tactic {
    int *types;
    Split *splits;
    int count;
} Tactic;

extern const Shape SPLIT_SHAPE;
#define TACTIC_FIELD(meaning)                                                \
    {                                                                        \
        "tactic", FIELD_RECORD, meaning, FORM_BY_NAME, .shape = &SPLIT_SHAPE \
    }

/* Reads a tactic, which may be NULL, and reports every error in it. */
Tactic tactic_read(Context *context, const Pack *pack, const Value *map);

/* A type that the tactic does not name goes to the groups of its mission, evenly. */
Split tactic_split(const Tactic *tactic, const Pack *pack, int type);

/* Adds the groups that have any weight to a map. */
void split_write(Value *map, const Split *split);

#endif
