/* Two armies in their seven groups, drawn from above: the attacker at the bottom, facing up. */
#ifndef FRAY_CLI_BATTLEFIELD_H
#define FRAY_CLI_BATTLEFIELD_H

#include "reply.h"

enum { ATTACKER, DEFENDER };
enum { ATTACK, RESERVE, ARCHERS, LEFT_FLANK, RIGHT_FLANK, LEFT_MANEUVER, RIGHT_MANEUVER, GROUPS };

/* Figures of one name in one group. */
typedef struct Company {
    const char *name;
    double figures;
    struct Company *next;
} Company;

/* A zeroed Battlefield is an empty one. */
typedef struct Battlefield {
    Company *groups[2][GROUPS];
} Battlefield;

/* The number of the group that a reply calls `key`. */
int group_numbered(const char *key);
/* "left flank". */
const char *group_name(int group);
/* The number of the side that a member of an object names, and a side's name in its colour. */
int side_named(const json_t *object, const char *key);
const char *side_name(int side);

void battlefield_add(Battlefield *field, int side, int group, const char *name, double figures);
void battlefield_print(const Battlefield *field, bool full);

#endif
