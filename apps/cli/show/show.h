/* Each call's reply, as a person reads it. `full` shows every round and unit, however many there are. */
#ifndef FRAY_CLI_SHOW_H
#define FRAY_CLI_SHOW_H

#include "reply.h"

typedef void Show(const json_t *reply, bool full);

Show show_story, show_odds, show_strike, show_sheet, show_rest, show_tactic;
Show show_war, show_calendar, show_campaign;
Show show_matchups, show_prices, show_sweep, show_tests, show_change;

/* What a patch did to a chance or a mean: "+3.1 points", or "-0.2, which may be noise". */
const char *shift_text(const json_t *shift, bool of_chance);
/* "wins.defender is 64.2% (63.3% to 65.1%), outside 70%..90%". */
const char *expectation_text(const json_t *expectation);

/* An effect of a strike's terms or of a sheet: "+25% defense against mounted", and then "trait chivalry". */
const char *effect_text(const json_t *effect);
const char *effect_origin(const json_t *effect);

/* What a spell does: "20 fire; resistible". */
const char *spell_text(const json_t *spell);

/* The part of a sheet that has the numbers. */
Show show_sheet_stats;

/* An amount and its suffix, or nothing for 0. */
const char *unless_zero(double number, const char *suffix);
/* A unit's wounds: "45, on 3 figures", or nothing. */
const char *wounds_text(const json_t *wounds);
/* The `level` and `rank` of an object: "4 (veteran)". */
const char *level_text(const json_t *object);

#endif
