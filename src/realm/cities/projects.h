/* A city's queue, and its repairs. */
#ifndef FRAY_REALM_CITIES_PROJECTS_H
#define FRAY_REALM_CITIES_PROJECTS_H

#include "realm/cities/economy.h"

/* Production goes to the projects in their order, and what the builders add to the districts among them. Recruits
 * arrive as the work on each is done. */
void city_work(Realm *realm, City *city, const Economy *economy);

#endif
