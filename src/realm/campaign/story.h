/* The story of a campaign: what is worth telling of each turn, as sentences with a weight. */
#ifndef FRAY_REALM_CAMPAIGN_STORY_H
#define FRAY_REALM_CAMPAIGN_STORY_H

#include "realm/campaign/season.h"

typedef struct Story Story;

/* It lives in the arena, and knows nothing of the world's past. Returns NULL if memory has run out. */
Story *story_begin(Arena *arena, const Realm *realm);
void story_follow(Story *story, const Season *season);

/* Adds the weightiest few passages of each turn to a list, in order: each a date, `kind`, `weight` and `text`. */
void story_write(Value *list, const Story *story);
/* Adds the texts of the `most` weightiest passages from one turn to another, both included. */
void story_write_news(Value *list, const Story *story, int from, int to, int most);

#endif
