/* The events of a clash. */
#ifndef FRAY_BATTLE_CLASH_EVENTS_H
#define FRAY_BATTLE_CLASH_EVENTS_H

#include "battle/clash/clash.h"

extern const EventKind EVENT_SUPERIORITY, EVENT_STRIKES, EVENT_SHOCK, EVENT_ROUT, EVENT_RALLY;
extern const EventKind *const CLASH_EVENTS[];

typedef enum ShockCause { SHOCK_OF_TERROR, SHOCK_OF_LOSSES } ShockCause;

/* These need a log. The first is for the strikes that one side has just made. */
void clash_log_strikes(Clash *clash, const Host *strikers, const Host *targets);
/* The second is for a fighter that leaves the field, or is there at the end, with the health of its figures. */
void clash_log_wounds(Clash *clash, const Host *host, int number);

#endif
