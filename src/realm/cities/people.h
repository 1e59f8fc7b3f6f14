/* A player's people, and the draft. */
#ifndef FRAY_REALM_CITIES_PEOPLE_H
#define FRAY_REALM_CITIES_PEOPLE_H

#include "realm/world/state.h"

typedef struct Manpower {
    int64_t people;   /* townsfolk, recruits and units */
    int64_t manpower; /* those who could be called up */
    int64_t drafted;  /* those who have been. Settlers are not */
    double draft;     /* their share of the manpower, up to 1: what every city's work is cut by */
} Manpower;

Manpower player_manpower(const Realm *realm, const Player *player);
/* As it would be with more people called up. */
Manpower manpower_with(Manpower manpower, int64_t more);

static inline int64_t manpower_free(Manpower manpower)
{
    return manpower.manpower - fewer(manpower.manpower, manpower.drafted);
}

/* The people who are waiting for a project to arm them. */
int64_t project_people(const Realm *realm, const Project *project);

#endif
