/* What the parts of the story share: what it remembers, and how a passage is added. */
#ifndef FRAY_REALM_CAMPAIGN_TELLER_H
#define FRAY_REALM_CAMPAIGN_TELLER_H

#include "realm/campaign/story.h"

typedef struct Passage {
    int turn, number;
    const char *kind, *text;
    int weight; /* from 1 to 100 */
} Passage;

/* The latest sacks that a player has suffered, and who made them. */
typedef struct Grudge {
    int raider; /* a player's number */
    int sacks;
} Grudge;

struct Story {
    Arena *arena;
    List passages;       /* in the order of their turns */
    List famines;        /* the Famines that have not ended */
    Grudge *grudges;     /* by player */
    const char **owners; /* by territory: the name of its guild before the coming war, or NULL */
    int leader;          /* a player's number, or NONE */
    int64_t mark;        /* the next size of a city that is worth telling, or 0 before the first turn */
    Nodes discovered;
    bool *slain; /* by kind of lair */
    bool has_colony, has_sack;
};

/* Returns NULL if memory has run out. */
Passage *narrate(Story *story, const Season *season, const char *kind, double weight, const char *pattern, ...)
    PRINTF_LIKE(5, 6);
/* A weight that is halfway from `least` to `most` when the amount is the usual one. */
int weight_of(double amount, double usual, int least, int most);

/* "1,234", in the turn's memory. */
const char *figure_text(const Season *season, int64_t number);
/* "third", or "12th". */
const char *ordinal_text(const Season *season, int64_t number);
/* "Aldric the raider". */
const char *player_title(const Season *season, const Player *player);
/* The player whom an event is about, after the turn; or NULL. */
const Player *event_player(const Season *season, const Value *event);
/* The people of the world's average city. */
double usual_city(const Realm *realm);

/* story_arms.c and story_peace.c. */
void tell_of_arms(Story *story, const Season *season);
void tell_of_peace(Story *story, const Season *season);

#endif
