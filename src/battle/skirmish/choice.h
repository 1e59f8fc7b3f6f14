/* What a unit chooses to do with a turn, whether a plan, a player or a bot says so, and what can keep it from it. */
#ifndef FRAY_BATTLE_SKIRMISH_CHOICE_H
#define FRAY_BATTLE_SKIRMISH_CHOICE_H

#include "battle/board/board.h"

typedef enum Part { PART_WAIT, PART_DEFEND, PART_ATTACK, PART_CAST, PART_MOVE } Part;

/* A zeroed Choice stays where it is and waits. */
typedef struct Choice {
    bool moves;
    Space to;    /* NOWHERE if that is off the board */
    Part action; /* never a move */
    int target;  /* of an attack */
    int spell;
    Space at;         /* of a spell; NOWHERE if that is off the board */
    bool out_of_turn; /* it was meant for another unit */
} Choice;

typedef enum Hitch {
    HITCH_NONE,
    HITCH_NOT_ITS_TURN,
    HITCH_OFF_BOARD,
    HITCH_CLOSED,
    HITCH_OCCUPIED,
    HITCH_TOO_FAR,
    HITCH_WORKER,
    HITCH_FALLEN,
    HITCH_FRIEND,
    HITCH_OUT_OF_RANGE,
    HITCH_UNKNOWN_SPELL,
    HITCH_NO_MANA
} Hitch;

/* In the order of their enums, and ended by NULL. */
extern const char *const PART_NAMES[];
extern const char *const HITCH_NAMES[];

extern const Field CHOICE_FIELDS[];

/* Reports what makes no sense as a turn. What merely cannot be carried out is left for the battle to find. */
Choice choice_read(const Record *record, const Scenario *scenario);
/* As an order for that unit. */
void choice_write(Value *map, const Scenario *scenario, int unit, const Choice *choice);
/* Adds the `part` of a turn that cannot be carried out, the `reason`, and a `message` for people. */
void hitch_write(Value *map, Part part, Hitch hitch);

#endif
