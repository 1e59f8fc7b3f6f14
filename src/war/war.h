/* Territory wars: guilds, the places that they own, and the brackets in which they fight for them.
 *
 * A war is told the time, says which matches are due, and is told who won. It rolls no dice, and changes only through
 * war_command. A command that breaks a rule is refused by that rule's name and changes nothing. If memory runs out
 * while one is carried out, the war is spoiled: everything but war_free then reports that memory has run out.
 *
 * Whatever points into a war lasts until war_advance or war_tidy; events own their texts. Players and guilds are
 * known by names, which are compared folded. state.h has the whole state, for reading. */
#ifndef FRAY_WAR_WAR_H
#define FRAY_WAR_WAR_H

#include "rules/wars.h"

typedef struct War War;
struct Act;

/* Each returns NULL, and reports why, if it cannot. The rules are borrowed, and must outlast the war. */
War *war_start(Context *context, const WarRules *rules, Moment now);
War *war_load(Context *context, const WarRules *rules, const Value *state);
War *war_clone(Context *context, const War *war);
void war_free(War *war);

/* Adds all that changes, but not the rules, to a map, as WAR_STATE_SHAPE has it. */
void war_save(Context *context, Value *map, const War *war);

/* Who gives a command. */
typedef struct Actor {
    const char *player; /* NULL for the host */
    int64_t purse;      /* the most gold that they can deposit */
} Actor;

#define MOST_GOLD INT64_C(1000000000000000)
#define THE_HOST ((Actor){NULL, MOST_GOLD})

typedef enum Giver { BY_PLAYER = 1, BY_HOST = 2, BY_EITHER = BY_PLAYER | BY_HOST } Giver;

typedef struct WarCommand {
    const char *name;
    const char *help;
    Giver givers;
    Shape shape;
    void (*carry_out)(struct Act *act);
} WarCommand;

extern const WarCommand *const WAR_COMMANDS[]; /* ended by NULL */
extern const Shape WAR_EVENT_SHAPE, WAR_VIEW_SHAPE, WAR_STATE_SHAPE;

/* Carries out a command, which is a map with a `command` key, and adds what happened to a list, which may be NULL.
 * Returns whether it was accepted. Gold leaves or enters the war only by events with a `purse`: whoever keeps the
 * players' gold adds that amount, which may be below 0, to the event's `player`. */
bool war_command(Context *context, War *war, Actor actor, const Value *command, Value *events);

/* Gives back the memory of what is no longer of use, if that has come to be much. */
void war_tidy(Context *context, War *war);

/* The host's `enrol` for one player; and its `advance`, after tidying. */
bool war_enrol(Context *context, War *war, const char *player);
bool war_advance(Context *context, War *war, Moment now, Value *events);

/* Reads a date and time, or a turn, as the rules count time. */
Moment war_read_moment(Context *context, const WarRules *rules, const Value *value);
/* NEVER is put as null. */
void war_put_moment(Value *parent, const char *key, const WarRules *rules, Moment moment);
/* The start of the first war at or after a moment. */
Moment war_next_start(const WarRules *rules, Moment from);
/* Adds `wars`, the next starts at or after a moment; and with `as_ical`, the same as `ical` text. */
void war_write_calendar(Context *context, Value *map, const WarRules *rules, Moment from, int count, bool as_ical);

typedef enum WarPart { PART_SETTINGS, PART_YOU, PART_GUILDS, PART_TERRITORIES, PART_MATCHES } WarPart;
extern const char *const WAR_PART_NAMES[]; /* ended by NULL */

/* A zeroed Viewer is an onlooker who sees every part. */
typedef struct Viewer {
    const char *player;
    bool is_host;
    unsigned parts; /* a bit for each WarPart, or 0 for all */
} Viewer;

/* Adds the status, and then what the viewer may see, to a map. The map shares the war's texts. */
void war_view(Context *context, Value *map, const War *war, Viewer viewer);
void war_write_status(Value *map, const War *war);

/* The percent of each Peace that a player has from their guild's territories. */
void war_peace(Context *context, const War *war, const char *player, double percents[PEACE_COUNT]);
/* The gold in all the banks together. */
int64_t war_banked(const War *war);

#endif
