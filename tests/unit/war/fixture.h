/* A war from a few lines of YAML, and commands as YAML without their outer braces. */
#ifndef FRAY_TESTS_WAR_FIXTURE_H
#define FRAY_TESTS_WAR_FIXTURE_H

#include "support/support.h"
#include "war/state.h"

#define HOST NULL
#define SMALL_PACK                                                                                            \
    "rules: {damage_types: {cut: physical}, units: {man: {hp: 10, attack: 4, cost: 40}, cook: {hp: 5, role: " \
    "worker}}}\n"
/* Friday 19 March 2027, at noon in UTC. By default the next war is on Saturday at 20:00. */
#define FRIDAY INT64_C(1805457600)

static inline Moment minutes(Moment count)
{
    return count * MINUTE;
}

static inline Moment hours(Moment count)
{
    return count * HOUR;
}

/* The war that a war file starts on FRIDAY, or at turn 0. It lasts until the next one is made. */
War *war_of(Context *context, const char *file);
/* Guilds g1, g2... of falling ratings, whose players p1, p2... have signed up for `docks`. `more` adds to its keys. */
War *entrants_of(Context *context, int count, const char *more);

/* Each gives a command that must be accepted, and returns its events. A player has 100 gold. */
const Value *give(Context *context, War *war, const char *player, const char *command);
const Value *advance_to(Context *context, War *war, Moment now);
const Value *report_match(Context *context, War *war, int match, const char *winner);

/* The command is refused by that rule, and changes nothing. */
#define assert_breaks(context, war, player, command, rule) \
    check_breaks(context, war, player, command, rule, __FILE__, __LINE__)
void check_breaks(Context *context, War *war, const char *player, const char *command, const char *rule,
                  const char *file, int line);

const char *save_of(Context *context, const War *war);
const Value *view_of(Context *context, const War *war, Viewer viewer);
/* The `rounds` of the first territory. */
const Value *rounds_of(Context *context, const War *war);
/* The first event of that name, or NULL. */
const Value *event_named(const Value *events, const char *name);
/* The id of a territory's owner, or "nobody". */
const char *owner_of(const War *war, int territory);

#endif
