/* What a city makes, eats and grows by. The turn, the views and the bots all get their numbers here, and each number
 * comes with the terms that add up to it. */
#ifndef FRAY_REALM_CITIES_ECONOMY_H
#define FRAY_REALM_CITIES_ECONOMY_H

#include "realm/cities/people.h"

enum { MOST_TERMS = MOST_DISTRICTS + 8, FORECAST_TURNS = 8 };

typedef struct Term {
    const char *source; /* a district's name, or a word such as "draft" */
    const char *label;
    int64_t amount;
} Term;

typedef struct Sum {
    int64_t total;
    int count;
    Term terms[MOST_TERMS];
} Sum;

/* A term of 0 is left out. */
void sum_add(Sum *sum, const char *source, const char *label, int64_t amount);

/* A city as it stands, with what it depends on in the rest of its owner's realm. */
typedef struct Economy {
    const Realm *realm;
    const City *city;
    double draft;
    int64_t hands[JOB_COUNT]; /* the figures at each job */
    int64_t hunted;           /* what its hunters would bring in now, were each alone on its tile */
    int64_t mouths;           /* of its units and recruits */
    double raises[YIELD_COUNT];
} Economy;

Economy economy_of(const Realm *realm, const City *city, double draft);

/* Whether a unit is near enough to its home, and still enough, to do its job. */
bool troop_is_at_work(const Realm *realm, const Troop *troop);
int64_t troop_hunts(const Realm *realm, const Troop *troop);

/* For any yield but food. */
Sum economy_yield(const Economy *economy, Yield yield);
/* The food of some turn's climate, with what the hunters bring in now. */
Sum economy_harvest(const Economy *economy, int turn);
Sum economy_eaten(const Economy *economy);
int64_t economy_granary(const Economy *economy);
/* The production that builders or repairers add. */
int64_t economy_handiwork(const Economy *economy, Job job);

/* The coming year's food over what is eaten in it, and housing over people. */
double economy_food_index(const Economy *economy);
double economy_urban_index(const Economy *economy);
/* With each index capped at 1.5, the lower one's surplus sets the pace, and the higher one's quickens it. People leave
 * for lack of housing; lack of food only stops growth, until it brings famine. */
Sum economy_growth(const Economy *economy);

/* The store after each of the coming turns, if the people stay as they are. Returns the first of them, from 1, in
 * which food runs out; or 0. */
int economy_forecast(const Economy *economy, int64_t stores[FORECAST_TURNS]);

int city_slots(const Realm *realm, const City *city);
/* Wrecked and queued ones too. */
int city_slots_used(const City *city);

Sum player_score(const Realm *realm, const Player *player);
/* All of their cities' together. */
Sum player_yield(const Realm *realm, const Player *player, Yield yield);

#endif
