/* A bot in the course of one turn, and the duties among which its thinking is split.
 *
 * A bot names no type, district or node: it judges each by its numbers, so it plays any pack. It searches nothing, and
 * works its plans out afresh from the world each turn. */
#ifndef FRAY_REALM_BOTS_BOT_H
#define FRAY_REALM_BOTS_BOT_H

#include "base/dice.h"
#include "realm/cities/economy.h"
#include "realm/commands/command.h"
#include "realm/land/sight.h"

typedef struct Temper {
    double draft;                  /* the share of its manpower that it keeps under arms */
    double nerve;                  /* what it multiplies its own strength by when it weighs a battle */
    double raids, lairs;           /* the chance in a turn that an idle army looks for a guarded city, or a lair */
    double loyalty;                /* the chance that it helps an ally in need */
    double gamble;                 /* from 0 to 1: how far it forgets, in a rich soil, where the climate is going */
    int pace;                      /* the turns from one party of settlers to the next */
    int workshops, temples, walls; /* in a grown city */
} Temper;

/* What Player.memory holds. Any value is harmless. */
enum { SHUNNED = 8 };
typedef enum Memory {
    MEMORY_LAST_SETTLERS,
    MEMORY_SHUNNED_CITIES,
    MEMORY_SHUNNED_SINCE = MEMORY_SHUNNED_CITIES + SHUNNED,
    MEMORY_COUNT = MEMORY_SHUNNED_SINCE + SHUNNED
} Memory;
_Static_assert((int)MEMORY_COUNT <= (int)BOT_MEMORY, "a Player has no room for this");

typedef struct Bot {
    Context *context;
    Realm *realm;
    Player *player;
    Dice *dice;
    const Temper *temper;
    Survey survey;
    Manpower manpower; /* as the turn began */
    int64_t taxes, wages;
} Bot;

/* Each gives a command, and returns whether it was accepted. The second takes one of the wars'. */
bool bot_order(Bot *bot, Command command);
bool bot_order_war(Bot *bot, const Value *command);

static inline bool bot_chance(Bot *bot, double chance)
{
    return dice_fraction(bot->dice) < chance;
}

static inline int bot_draw(Bot *bot, int count)
{
    return (int)dice_below(bot->dice, (uint64_t)count);
}

/* From 0.8 to 1.2, and always the same for one bot and one thing. It keeps the bots from all choosing alike. */
double bot_taste(const Bot *bot, const char *thing);
/* Its gold, less what it keeps back for wages. */
int64_t bot_spare_gold(const Bot *bot);
/* Whether it has more gold than it can spend soon, which would only tempt a raider. */
bool bot_is_rich(const Bot *bot);
/* A tile at most so far from another. */
Space bot_draw_tile(Bot *bot, Space centre, int reach);
/* The units of its own that stand idle in a city, in a list that commands leave alone. */
List bot_troops_in(const Bot *bot, const City *city);

/* Its duties, in the order in which they have a claim on its gold. */
void bot_study(Bot *bot);
void bot_build(Bot *bot);
void bot_employ(Bot *bot);
void bot_settle(Bot *bot);
void bot_muster(Bot *bot);
void bot_equip(Bot *bot);
void bot_march(Bot *bot);
void bot_serve_guild(Bot *bot);

#endif
