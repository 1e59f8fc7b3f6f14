/* A turn that has just been played, as those who record a campaign are shown it. */
#ifndef FRAY_REALM_CAMPAIGN_SEASON_H
#define FRAY_REALM_CAMPAIGN_SEASON_H

#include "realm/world/news.h"

#include <string.h>

typedef struct Season {
    Context *scratch; /* it ends with the turn, as all that is here does */
    const Realm *before, *after;
    const Value *events; /* every player's */
    List bouts;
} Season;

/* For a text that is to outlast its world. NULL stays NULL. */
static inline const char *kept_text(Arena *arena, const char *text)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

static inline bool is_event(const Value *event, const char *name)
{
    const char *own = value_text(event, "event");
    return own && strcmp(own, name) == 0;
}

static inline int64_t event_number(const Value *event, const char *key)
{
    return (int64_t)value_number(value_get(event, key));
}

/* Adds a `turn`, and its `year` and `season`. Turn 0 is the world as it began. */
void put_date(Value *map, int turn);

#endif
