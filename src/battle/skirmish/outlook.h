/* How the smart bot sees the units round the actor, and what it reckons that attacks and spells are worth.
 *
 * Everything is counted in power: the damage that a unit does in a given time. To take a share of a unit's hit points
 * is to take that share of its power, so the frail and the dangerous are worth hitting first. */
#ifndef FRAY_BATTLE_SKIRMISH_OUTLOOK_H
#define FRAY_BATTLE_SKIRMISH_OUTLOOK_H

#include "battle/skirmish/skirmish.h"

/* Only the nearest are weighed, so a choice takes no longer in a great battle. */
enum { MOST_NEAR = 10 };

typedef struct Seen {
    int unit;
    const Token *token;
    Posture posture;
    int distance; /* from the actor */
    double figures;
    double health; /* the hit points that it has left */
    double power;
} Seen;

/* The nearest first. */
typedef struct Crowd {
    Seen units[MOST_NEAR];
    int count;
} Crowd;

typedef struct Outlook {
    Skirmish *skirmish;
    Crowd friends; /* the actor is the first */
    Crowd foes;
} Outlook;

Seen see_unit(Skirmish *skirmish, int unit);
void look_around(Skirmish *skirmish, Outlook *outlook);
/* The same unit as it would be with another token, which must outlast the answer. */
Seen seen_as(const Skirmish *skirmish, const Seen *seen, const Token *token);

/* The power that one attack takes from its target. */
double worth_of_attack(Skirmish *skirmish, const Seen *striker, const Seen *target);
/* What the actor's side gains if its spell reaches a unit. It is below 0 for harm to a friend or help to an enemy. */
double worth_of_spell(const Outlook *outlook, int spell, const Seen *target);

#endif
