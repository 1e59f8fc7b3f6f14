/* All that a war holds. Anyone may read it, but only the commands in this folder change it.
 *
 * Everything lives in the war's arena, and nothing is freed singly: war_tidy copies what is still of use to a new one.
 */
#ifndef FRAY_WAR_STATE_H
#define FRAY_WAR_STATE_H

#include "war/list.h"
#include "war/war.h"

enum { HOME, AWAY, MATCH_SIDES };
enum { BANNER_COLOURS = 2, COLOUR_SIZE = sizeof "#rrggbb" };

typedef enum GuildRank { RANK_MEMBER, RANK_OFFICER, RANK_LEADER } GuildRank;
typedef enum WarPhase { PHASE_OPEN, PHASE_LOCKED, PHASE_FIGHTING } WarPhase;
typedef enum MatchState { MATCH_WAITING, MATCH_DUE, MATCH_BEGUN, MATCH_DONE } MatchState;
typedef enum MatchOutcome { MATCH_WON, MATCH_DRAW, MATCH_FORFEIT, MATCH_ABSENT, MATCH_BYE } MatchOutcome;
typedef enum NoteKind {
    NOTE_DEPOSIT,
    NOTE_PAYMENT,
    NOTE_TAX,
    NOTE_TAKEN,
    NOTE_FREED,
    NOTE_SET,
    NOTE_CORRECTED
} NoteKind;

/* In the order of their enums, and ended by NULL. */
extern const char *const GUILD_RANK_NAMES[], *const WAR_PHASE_NAMES[], *const MATCH_SIDE_NAMES[];
extern const char *const MATCH_STATE_NAMES[], *const MATCH_OUTCOME_NAMES[], *const NOTE_KIND_NAMES[];

typedef struct Guild Guild;
typedef struct Match Match;
typedef struct Territory Territory;
typedef struct WarPlayer WarPlayer;
typedef struct WarRoster WarRoster;

/* A wish for an arena match with someone who has yet to ask for it too. */
typedef struct Challenge {
    WarPlayer *opponent; /* NULL if there is no challenge */
    Territory *territory;
    const char *unit;
} Challenge;

struct WarPlayer {
    const char *id;
    int number;   /* its place among the war's players */
    Guild *guild; /* or NULL */
    GuildRank rank;
    int offers;        /* the guilds that it has applied to or is invited by */
    WarRoster *roster; /* in the coming or the running war, or NULL */

    Match *arena_match; /* one that is not done, or NULL */
    int arena_count;    /* today's */
    Challenge challenge;
};

typedef struct Banner {
    const char *name, *symbol;
    char colours[BANNER_COLOURS][COLOUR_SIZE];
} Banner;

/* A line of a guild's ledger or of a territory's history. Any text may be NULL. */
typedef struct Note {
    NoteKind kind;
    int night;
    Moment at;
    const char *player, *by, *guild, *territory, *reason;
    int64_t amount, balance, match;
} Note;

struct Guild {
    const char *id;
    const char *key, *name_key; /* its id and its name, folded */
    Banner banner;
    bool open; /* whoever applies joins at once */
    int rating;
    int64_t bank;
    List members;              /* WarPlayers, the senior first */
    List applicants, invitees; /* WarPlayers */
    List ledger;               /* its latest Notes */
};

typedef struct WarFighter {
    WarPlayer *player;
    const char *unit; /* as JSON, or NULL for the default */
    bool gone;        /* they left the guild after the lock */
} WarFighter;

struct WarRoster {
    const char *name; /* its guild's id, or in the arena its player's; NULL for the arena's bot */
    Guild *guild;     /* NULL if it has been dissolved, or for someone in the arena who has none */
    Territory *territory;
    List fighters; /* WarFighters; the arena's bot has none */
    int seed;      /* from 1, once the war has started */
};

struct Match {
    int64_t number;
    Territory *territory;
    int round;                     /* from 1; 0 in the arena */
    WarRoster *sides[MATCH_SIDES]; /* NULL for a bye, or while it waits */
    MatchState state;
    Moment deadline; /* NEVER unless it is due or begun, and has one */
    MatchOutcome outcome;
    int winner;      /* a side, or NONE */
    int swing;       /* the rating that the home side gained */
    Moment day_ends; /* of the day on which an arena match was made */
};

/* Single elimination among `size` places, a power of two. The size - 1 matches are in the order of their rounds, so the
 * winner of match i plays in match size / 2 + i / 2. */
typedef struct Bracket {
    int night;  /* 0 before the first war */
    List seeds; /* WarRosters */
    int size;
    Match *matches;
    bool settled;
    bool overruled; /* the host has set the owner since it was settled */
    Guild *owner_before;
    int tenure_before;
} Bracket;

struct Territory {
    const WarPlace *place;
    Guild *owner; /* or NULL */
    int tenure;
    List rosters;    /* for the coming war, in the order of sign-up */
    Bracket bracket; /* of the running war, or else the last */
    List history;    /* its latest Notes */
};

/* Keeps a reward from being paid twice. */
typedef struct Receipt {
    const char *id;
    uint64_t digest; /* of what was paid, to whom and where */
} Receipt;

/* The banks hold deposited + taxed - paid, and rewarded is kept + taxed. */
typedef struct WarBooks {
    int64_t deposited, paid, rewarded, kept, taxed;
} WarBooks;

struct War {
    Arena shell; /* holds only this struct, which so stays where it is */
    Arena arena;
    size_t tidy_size; /* of the arena, when it last held nothing stale */
    const WarRules *rules;

    Moment now;
    Moment day_ends; /* when the arena's limits start again */
    WarPhase phase;
    int night;             /* the number of the coming or the running war, from 1 */
    Moment starts;         /* that war's start */
    Moment first_deadline; /* no match has an earlier one */
    int64_t event_count, match_count;
    WarBooks books;

    Territory *territories; /* beside the rules' places */
    List players, guilds;   /* the oldest first */
    List arena_matches;     /* by number: those that are open, and today's and yesterday's */
    List receipts;          /* the oldest first */
    Index players_by_id, guilds_by_id, guilds_by_name, receipts_by_id;
};

#define FOR_EACH_TERRITORY(territory, war)                                                                           \
    for (Territory * (territory) = (war)->territories; (territory) < (war)->territories + (war)->rules->place_count; \
         (territory)++)

#define FOR_EACH_MATCH(match, bracket) \
    for (Match * (match) = (bracket)->matches; (match) && (match) < (bracket)->matches + (bracket)->size - 1; (match)++)

static inline bool match_is_open(const Match *match)
{
    return match->state == MATCH_DUE || match->state == MATCH_BEGUN;
}

static inline bool match_has_side(const Match *match, const WarRoster *roster)
{
    return match->sides[HOME] == roster || match->sides[AWAY] == roster;
}

/* NULL if the match is not done, or nobody won it. */
static inline WarRoster *match_winner(const Match *match)
{
    return match->state == MATCH_DONE && match->winner != NONE ? match->sides[match->winner] : NULL;
}

/* Each returns NULL if there is none. */
WarPlayer *war_find_player(Context *context, const War *war, const char *id);
Guild *war_find_guild(Context *context, const War *war, const char *id);
Match *war_find_match(const War *war, int64_t number);
WarRoster *guild_roster(const Guild *guild, const Territory *territory);

/* The Matches that are due or begun, in the context's arena. */
List war_due_matches(Context *context, const War *war);

/* Whether a guild owns enough to sign up for a territory. */
bool guild_has_rank_for(const War *war, const Guild *guild, const Territory *territory);

/* The players on a roster who have not left. */
int roster_strength(const WarRoster *roster);

/* NULL if the player is not on it. */
WarFighter *roster_fighter(const WarRoster *roster, const WarPlayer *player);

/* The unit that a player named, in the context's arena; NULL for the default. */
const Value *fighter_unit(Context *context, const WarFighter *fighter);

/* What a territory's bonuses are multiplied by after so many wars of tenure. */
double tenure_scale(const WarRules *rules, int tenure);
/* Adds its combat bonus, at that tenure, to a list of effects. */
void territory_write_combat(Value *list, const War *war, const Territory *territory, int tenure);

#endif
