/* A save: a scenario with its pack folded in, the events so far, and what they do not tell. Loading one rolls no dice,
 * so a game stands as it did in any later release, and in this one goes on as if it had never stopped. */
#ifndef FRAY_BATTLE_GAME_SAVE_H
#define FRAY_BATTLE_GAME_SAVE_H

#include "battle/game/game.h"

/* The version of the save format: a save's `fray_save` key. */
enum { SAVE_VERSION = 1 };

extern const Shape SAVE_SHAPE;

/* Whether a document is meant as a save. */
bool is_save(const Value *document);

/* Adds a save's keys to a map. */
void save_write(Context *context, Value *map, const Game *game);

/* A save is read in two parts: what its events give so far, and then the game. Each returns NULL, and reports why, if
 * the document is not as Fray would have written it. */
const Result *save_read(Context *context, const Value *document);
Game *save_load(Context *context, const Value *document, const Result *so_far);

#endif
