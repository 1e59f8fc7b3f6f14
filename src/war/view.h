/* The pieces of a view that saves and war nights write too, and the tables that describe them. */
#ifndef FRAY_WAR_VIEW_H
#define FRAY_WAR_VIEW_H

#include "war/state.h"

extern const Shape NOTE_SHAPE, GUILD_MEMBER_SHAPE;

/* With no rules, its moment is put as a number. */
void notes_write(Value *list, const WarRules *rules, const List *notes);
/* The ids of WarPlayers. */
void players_write(Value *list, const List *players);
void banner_write(Value *map, const Banner *banner);
/* Its id, its banner, `open`, `rating` and `members`. */
void guild_write(Value *map, const Guild *guild);
/* The ids of those that it owns. */
void guild_write_territories(Value *list, const War *war, const Guild *guild);
/* What it is, who owns it, and its latest bracket. */
void territory_write(Value *map, const War *war, const Territory *territory);

#endif
