/* An effect: a change to one stat, which may depend on the opponent and on the situation. */
#ifndef FRAY_RULES_EFFECT_H
#define FRAY_RULES_EFFECT_H

#include "rules/stats.h"

typedef struct Pack Pack;

typedef enum When { WHEN_ALWAYS, WHEN_ATTACKING, WHEN_DEFENDING, WHEN_FORTIFIED, WHEN_FIRST_MOVE, WHEN_TERRAIN } When;

typedef struct Situation {
    unsigned holds; /* a bit for each When that does, apart from the terrain */
    int terrain;    /* or NONE */
} Situation;

#define NO_SITUATION ((Situation){0, NONE})

static inline Situation situation_with(Situation situation, When when)
{
    situation.holds |= 1U << when;
    return situation;
}

typedef struct Effect {
    Stat stat;
    int damage_type; /* NONE for all of them, and for a stat that has none */
    double add, percent;
    int versus; /* one of the pack's marks, or NONE */
    When when;
    int terrain; /* for WHEN_TERRAIN, and for an effect that is local */
    bool local;  /* it is the terrain's own, and holds only there, whatever else it asks for */
} Effect;

typedef struct Effects {
    const Effect *items;
    int count;
} Effects;

static inline bool effect_holds_in(const Effect *effect, Situation situation)
{
    if (effect->local && effect->terrain != situation.terrain) return false;
    if (effect->when == WHEN_TERRAIN) return effect->terrain == situation.terrain;
    return effect->when == WHEN_ALWAYS || (situation.holds >> effect->when & 1);
}

/* It holds against anyone, anywhere and at any time. */
static inline bool effect_is_constant(const Effect *effect)
{
    return effect->versus == NONE && effect->when == WHEN_ALWAYS && !effect->local;
}

extern const Shape EFFECT_SHAPE;
#define EFFECTS_FIELD(meaning)                                              \
    {                                                                       \
        "effects", FIELD_RECORD, meaning, FORM_LIST, .shape = &EFFECT_SHAPE \
    }

/* Lists the stats and the situations that this pack's effects can name. */
void effects_declare_names(Context *context, Pack *pack);

/* Reads a list of effects, which may be NULL, leaving out any that is wrong. */
Effects effects_read(Context *context, const Pack *pack, const Value *list);

/* Adds an effect's keys to a map, as a file would give them. */
void effect_write(Value *map, const Pack *pack, const Effect *effect);

/* Such as "hp" or "attack.pierce". */
const char *stat_name(Arena *arena, const Pack *pack, Stat stat, int damage_type);

#endif
