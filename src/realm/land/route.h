/* The cheapest way for a stack, as its owner knows the map: it goes round the foreign cities that they know of and the
 * foreign stacks that they see. */
#ifndef FRAY_REALM_LAND_ROUTE_H
#define FRAY_REALM_LAND_ROUTE_H

#include "realm/world/state.h"

typedef struct Route {
    Space *steps; /* the goal is the last */
    int count;    /* 0 if there is no way, or the stack is there */
} Route;

/* The memory for any number of searches. A zeroed Router with an arena is ready. */
typedef struct Router {
    Arena *arena;
    struct Waypoint *waypoints;
    int64_t *frontier;
    int capacity;
} Router;

/* The steps are in the router's arena. */
Route route_find(Router *router, const Realm *realm, const Stack *stack, Space goal);

/* The turn, from 1, in which a stack takes each step if it has no luck and meets nobody. It steps while it has any
 * moves left. */
int *route_turns(Arena *arena, const Realm *realm, const Stack *stack, Route route);

#endif
