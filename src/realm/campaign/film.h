/* The pictures of a campaign from which its page is drawn: the land once, and then frames of what is on it. */
#ifndef FRAY_REALM_CAMPAIGN_FILM_H
#define FRAY_REALM_CAMPAIGN_FILM_H

#include "realm/campaign/story.h"

typedef struct Film Film;

/* Takes the first frame of a world that has so many turns to play. Returns NULL if memory has run out. */
Film *film_begin(Context *context, const Realm *realm, int turns);
void film_follow(Film *film, const Season *season);
/* Adds `history`, with the story's news in its frames. */
void film_write(Value *reply, Film *film, const Story *story);

/* Adds `player`, `name`, `race` and `bot`. */
void put_identity(Value *map, const Realm *realm, const Player *player);

#endif
