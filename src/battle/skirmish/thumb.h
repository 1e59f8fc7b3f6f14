/* The smart bot's rule of thumb. It has no dice.
 *
 * It weighs every action from every space that the actor can walk to: what the action gains, less some of what the
 * enemies could do to the actor there before its next turn. With nothing to gain it closes in and defends, stopping
 * short of an enemy that would otherwise strike first. */
#ifndef FRAY_BATTLE_SKIRMISH_THUMB_H
#define FRAY_BATTLE_SKIRMISH_THUMB_H

#include "battle/skirmish/skirmish.h"

enum { MOST_CANDIDATES = 8 };

typedef struct Candidate {
    Choice choice;
    double score;
} Candidate;

/* The best first. */
typedef struct Shortlist {
    int room, count;
    Candidate candidates[MOST_CANDIDATES];
} Shortlist;

/* Fills a list that has only its room set. No action is on it from more than two spaces, so that it is varied. */
void shortlist_by_thumb(Skirmish *skirmish, Shortlist *list);
Choice choose_by_thumb(Skirmish *skirmish);

#endif
