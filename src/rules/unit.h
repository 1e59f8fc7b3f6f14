/* A unit: some figures of one type, with every effect that reaches them, and the state in which they enter. */
#ifndef FRAY_RULES_UNIT_H
#define FRAY_RULES_UNIT_H

#include "rules/chronicle.h"
#include "rules/pack.h"

enum { MOST_SUBCLASSES = 2, MOST_MODIFIERS = 1024 };

/* Effects, and what they came with: a "trait" named "chivalry", say. */
typedef struct Origin {
    const char *kind;
    const char *name;
    Effects effects;
} Origin;

/* One effect that reaches a unit. */
typedef struct Modifier {
    Effect effect;
    const char *kind, *name;
    int order; /* in which it was gathered */
} Modifier;

typedef struct Wound {
    int32_t amount;
    int64_t figures;
} Wound;

typedef struct Enchantment {
    int spell;
    int turns; /* those left; 0 for one that lasts */
} Enchantment;

/* What a unit carries from one battle to the next. */
typedef struct UnitState {
    int64_t figures;
    Wound *wounds;
    int wound_count;
    double morale, mana, experience;
    Enchantment *enchantments;
    int enchantment_count;
    bool rally_spent, first_move_spent;
    Chronicle chronicle;
} UnitState;

typedef struct Unit {
    const char *id;
    const Value *source; /* where errors about it point */
    const UnitType *type;
    int race; /* its type's, unless that has none; or NONE */
    int side;
    const char *owner, *name; /* either may be NULL */
    const Value *meta;
    Situation situation; /* as the scenario sets it */
    int level;
    Numbers own_traits; /* those that it adds to its type's */
    int equipment[SLOT_COUNT];
    Effects own_effects;
    UnitState state;

    /* unit_assemble works out the rest. */
    const Origin *around; /* as it was last given */
    int around_count;
    Numbers traits, spells;
    uint64_t *marks;     /* a bit for each of the pack's */
    Modifier *modifiers; /* by stat */
    int first_modifier[STAT_COUNT + 1];
    bool minds_opponent; /* some modifier has a `versus` */
} Unit;

/* One figure of a type, as the pack gives it and not yet assembled. */
Unit unit_of_type(const UnitType *type);

/* Gathers the unit's traits, spells, tags and effects, with those from `around` it, such as its side's. It reports a
 * third subclass and anything that does not fit the unit. Returns whether the unit's stats can now be asked for. */
bool unit_assemble(Context *context, const Pack *pack, Unit *unit, const Origin *around, int around_count);

/* An assembled unit with the stats that it has under these enchantments, in place of those that it came with. It takes
 * no memory: `room` holds its modifiers, and must have space for the unit's, the spells' and one more. */
Unit unit_enchanted(const Pack *pack, const Unit *unit, Numbers spells, Modifier *room);

static inline bool unit_has_mark(const Unit *unit, int mark)
{
    return unit->marks[mark / 64] >> (mark % 64) & 1;
}

/* Whether the unit has a tag that the rules know by name, such as "air". */
static inline bool unit_has_tag(const Pack *pack, const Unit *unit, const char *tag)
{
    int mark = names_find(&pack->marks, tag);
    return mark != NONE && unit_has_mark(unit, mark);
}

static inline bool unit_fights(const Unit *unit)
{
    return unit->type->role != ROLE_WORKER;
}

/* Whether some effect on the unit holds only in that situation. */
static inline bool unit_minds(const Unit *unit, When when)
{
    for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++)
        if (unit->modifiers[i].effect.when == when) return true;
    return false;
}

/* A unit as it stands at one moment. Its stats follow from this alone. */
typedef struct Stance {
    const Unit *unit;
    Situation situation;
    const Unit *opponent;    /* or NULL */
    const Modifier *without; /* one to leave out, to see what it does; or NULL */
} Stance;

static inline Stance stance_of(const Unit *unit, const Unit *opponent)
{
    return (Stance){unit, unit->situation, opponent, NULL};
}

bool stance_counts(const Stance *stance, const Modifier *modifier);
double stance_stat(const Stance *stance, Stat stat);
/* A stat that has a value for each of the pack's damage types. */
void stance_stat_by_type(const Stance *stance, Stat stat, const Pack *pack, double values[MOST_DAMAGE_TYPES]);

/* A stat in the scenario's situation, with no opponent. */
double unit_stat(const Unit *unit, Stat stat);

/* Reports each stat that effects take past its limit: all of them, or with an opponent those that can depend on one. */
void unit_check_limits(Context *context, const Pack *pack, const Unit *unit, const Unit *opponent);

#endif
