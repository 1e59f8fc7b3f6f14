/* What a seat types while it decides: orders, and the commands that every mode has. */
#ifndef FRAY_CLI_TALK_H
#define FRAY_CLI_TALK_H

#include "play.h"

typedef enum Resolve { GOES_ON, COMMITS, TAKES_BACK, QUITS } Resolve;

/* Draws the screen and reads lines until the seat has made up its mind. Its orders are then the draft. */
Resolve talk(Play *play);

/* The next line in words, or none at the end of the input. Returns whether there was a line. */
bool read_words(const Play *play, const char *prompt, Words *words);

#endif
