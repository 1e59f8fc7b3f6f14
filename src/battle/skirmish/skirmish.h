/* A skirmish as it is fought: its state, and the small questions and changes that the rules are made of.
 *
 * The state says how far the present action has got. So a battle can stop after any roll, be copied as bytes, and go
 * on, which is how exact odds are found. Whatever is not in use is 0, so that equal futures look equal. */
#ifndef FRAY_BATTLE_SKIRMISH_SKIRMISH_H
#define FRAY_BATTLE_SKIRMISH_SKIRMISH_H

#include "battle/skirmish/memo.h"

/* A unit on the board. Like the rest of the state, it has no padding. */
typedef struct Token {
    int64_t time;          /* of its next turn, in ticks after the earliest */
    uint64_t enchantments; /* a bit for each of the roster's */
    double mana;
    Space space;     /* NOWHERE once it has fallen */
    int32_t planned; /* the turns of its plan that it has taken */
    Profile profile; /* follows from the rest */
    int16_t terrain; /* likewise */
    bool fortified, has_moved;
} Token;

/* An attack or a spell that is under way. */
typedef struct Act {
    Posture posture;    /* of the actor as it began, which its own spell may change or kill */
    int32_t target;     /* a spell counts through the units */
    int32_t rolls_left; /* strikes, or the figures of the target that a spell has yet to damage */
    Space at;
    int16_t action; /* PART_WAIT when there is none */
    int16_t enchanted_itself;
} Act;

typedef struct Moment {
    Act act;
    int32_t actor;                 /* whose turn it is, or comes next */
    int32_t living;                /* units */
    uint16_t fighting[MOST_SIDES]; /* each side's living units that are not workers */
} Moment;

/* For the log: what the present act has done to its target. */
typedef struct Toll {
    int64_t strikes, hits, damage, losses;
} Toll;

typedef struct Skirmish {
    Battle battle;
    const Roster *roster;
    int unit_count;
    bool plain; /* an advance makes one strike, or one roll of a spell, at most */

    /* The parts of the state. */
    Moment *moment;
    Token *tokens;
    int32_t *wounds;     /* of each unit's living figures, with its front figure last */
    int32_t *turns_left; /* of each enchantment on each unit; 0 for one that lasts */

    /* None of the rest bears on a battle's future between two advances. */
    Memo *memo;
    struct Ways *ways;
    struct Skirmish *imagined; /* where a bot plays out what may come */
    bool has_submission;       /* else the seat's bot decides */
    Choice submission;
    Toll toll;
} Skirmish;

/* In strikes of a clash, which is how work is counted. */
enum { WORK_OF_A_ROLL = 8, WORK_OF_A_TURN = 30, WORK_OF_A_LOOK_UP = 10, WORK_OF_A_SPACE = 30 };

static inline void spend(Skirmish *skirmish, int64_t work)
{
    skirmish->battle.meter.spent += (uint64_t)work;
}

Battle *skirmish_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup);

/* Empties the state. The units that have figures are then deployed, unhurt and due to act at once. */
void skirmish_clear(Skirmish *skirmish);
void skirmish_deploy(Skirmish *skirmish, int unit, Space space, const UnitState *state);
/* Takes a unit that has no figures left off the board. */
void skirmish_remove(Skirmish *skirmish, int unit);
/* Brings a unit's profile up to date after a change to its posture. */
void skirmish_reckon(Skirmish *skirmish, int unit);
/* No figure falls because its hp do: it is left with 1. */
void skirmish_bound_wounds(Skirmish *skirmish, int unit, int32_t hp);
/* Leaves the enemies of a side with no plans. */
void skirmish_forget_plans(Skirmish *skirmish, int side);

/* The unit that stands on a space of the board, or NONE. */
int unit_on(const Skirmish *skirmish, Space space);
/* The hit points that a unit's figures have left. */
int64_t health_of(const Skirmish *skirmish, int unit);

void sort_wounds(int32_t *wounds, int64_t count);

static inline const Combatant *combatant(const Skirmish *skirmish, int unit)
{
    return &skirmish->roster->combatants[unit];
}

static inline bool stands(const Skirmish *skirmish, int unit)
{
    return skirmish->tokens[unit].space != NOWHERE;
}

static inline bool are_foes(const Skirmish *skirmish, int a, int b)
{
    return combatant(skirmish, a)->side != combatant(skirmish, b)->side;
}

static inline int32_t *wounds_of(const Skirmish *skirmish, int unit)
{
    return skirmish->wounds + combatant(skirmish, unit)->first_figure;
}

static inline int32_t *turns_left_of(const Skirmish *skirmish, int unit)
{
    return skirmish->turns_left + (ptrdiff_t)unit * skirmish->roster->enchantment_count;
}

static inline const Spell *spell_numbered(const Skirmish *skirmish, int spell)
{
    return &skirmish->battle.scenario->pack->spells[spell];
}

static inline int distance_to(const Skirmish *skirmish, Space from, int unit)
{
    return distance_between(skirmish->roster, from, skirmish->tokens[unit].space);
}

/* A unit that nothing can change has one posture wherever it stands, which spares the memo. */
static inline Posture posture_of_token(const Skirmish *skirmish, int unit, const Token *token)
{
    if (!token->enchantments && !combatant(skirmish, unit)->varies) return (Posture){0, (int16_t)unit, NONE, NONE};
    return (Posture){token->enchantments, (int16_t)unit, token->terrain, NONE, token->fortified, token->has_moved};
}

static inline Posture posture_of(const Skirmish *skirmish, int unit)
{
    return posture_of_token(skirmish, unit, &skirmish->tokens[unit]);
}

/* A unit as it would be after walking to a space, which may be its own. */
Token token_at(const Skirmish *skirmish, int unit, Space space);

#endif
