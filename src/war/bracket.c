/* How a result moves through a bracket: to the ratings, to the next match, and at last to the territory's owner. */
#include "base/number.h"
#include "war/commands.h"

#include <stdlib.h>

Value *territory_event(const Act *act, const char *name, const Territory *territory)
{
    Value *event = act_event(act, name, territory->owner, NULL);
    event_put_text(event, "territory", territory->place->id);
    put_whole(event, "tenure", territory->tenure);
    return event;
}

Value *match_event(const Act *act, const char *name, const Match *match)
{
    Value *event = act_event(act, name, NULL, NULL);
    put_whole(event, "match", match->number);
    event_put_text(event, "territory", match->territory->place->id);
    put_whole(event, "round", match->round);
    for (int side = 0; side < MATCH_SIDES; side++)
        if (match->sides[side]->name) event_put_text(event, MATCH_SIDE_NAMES[side], match->sides[side]->name);
    if (match->state != MATCH_DONE) return event;
    put_text(event, "outcome", MATCH_OUTCOME_NAMES[match->outcome]);
    if (match->winner != NONE) put_text(event, "winner", MATCH_SIDE_NAMES[match->winner]);
    return event;
}

static void settle(const Act *act, Territory *territory, const WarRoster *champion)
{
    Bracket *bracket = &territory->bracket;
    Guild *winner = champion ? champion->guild : NULL;
    bracket->settled = true;
    if (winner && winner == territory->owner) {
        territory->tenure++;
    } else if (winner) {
        territory->owner = winner;
        territory->tenure = 0;
        notes_add(act->war, &territory->history,
                  (Note){NOTE_TAKEN, bracket->night, act->war->now, .guild = winner->id});
    }
    if (bracket->seeds.count) territory_event(act, "settled", territory);
    clock_end_war(act);
}

/* Elo's 1 / (1 + 10^(-lead / 400)). The power is made by squaring, since libm's differs between platforms. */
static double expected_score(int lead)
{
    enum { SURE_LEAD = 4000 };
    double odds = 1, factor = 1.0057730630017383; /* 10^(1 / 400) */
    for (int left = abs(lead) < SURE_LEAD ? abs(lead) : SURE_LEAD; left; left /= 2) {
        if (left % 2) odds *= factor;
        factor *= factor;
    }
    return (lead > 0 ? odds : 1) / (1 + odds);
}

static void move_ratings(const Match *match, int swing)
{
    if (match->sides[HOME]->guild) match->sides[HOME]->guild->rating += swing;
    if (match->sides[AWAY]->guild) match->sides[AWAY]->guild->rating -= swing;
}

/* Only a match that was fought, between guilds, says anything of their strength. */
static void rate(const WarRules *rules, Match *match)
{
    if (!match->round || (match->outcome != MATCH_WON && match->outcome != MATCH_DRAW)) return;
    const Guild *home = match->sides[HOME]->guild, *away = match->sides[AWAY]->guild;
    if (!home || !away) return;
    double score = match->outcome == MATCH_DRAW ? 0.5 : match->winner == HOME;
    double swing = rules->rating_swing * (score - expected_score(home->rating - away->rating));
    match->swing = (int)(swing < 0 ? -round_half_up(-swing) : round_half_up(swing));
    move_ratings(match, match->swing);
}

static void pass_on(const Act *act, const Match *match)
{
    Match *next = match_next(match);
    if (next) {
        int side = match_next_side(match);
        next->sides[side] = match_winner(match);
        if (match_before(next, !side)->state == MATCH_DONE) match_ready(act, next);
    } else if (match->round) {
        settle(act, match->territory, match_winner(match));
    } else {
        for (int side = 0; side < MATCH_SIDES; side++)
            FOR_EACH_ITEM (const WarFighter, fighter, match->sides[side]->fighters) fighter->player->arena_match = NULL;
    }
}

void match_decide(const Act *act, Match *match, MatchOutcome outcome, int winner, const char *event_name)
{
    match->state = MATCH_DONE;
    match->deadline = NEVER;
    match->outcome = outcome;
    match->winner = winner;
    rate(act->war->rules, match);
    if (outcome != MATCH_BYE) {
        Value *event = match_event(act, event_name ? event_name : "match_done", match);
        const char *reason = event_name ? record_name(&act->record, "reason") : NULL;
        if (reason) event_put_text(event, "reason", reason);
    }
    pass_on(act, match);
}

void match_undo(Match *match)
{
    Territory *territory = match->territory;
    Match *next = match_next(match);
    if (next && next->state != MATCH_WAITING) match_undo(next);
    if (!next && match->state == MATCH_DONE) {
        territory->bracket.settled = false;
        territory->owner = territory->bracket.owner_before;
        territory->tenure = territory->bracket.tenure_before;
    }
    if (next) next->sides[match_next_side(match)] = NULL;
    if (match->swing) move_ratings(match, -match->swing);
    *match = (Match){match->number,     territory,     match->round, {match->sides[HOME], match->sides[AWAY]},
                     .deadline = NEVER, .winner = NONE};
}

/* The one side of which something holds, or NONE if it holds of neither. */
static int only_side(bool home, bool away)
{
    if (home) return HOME;
    return away ? AWAY : NONE;
}

void match_ready(const Act *act, Match *match)
{
    War *war = act->war;
    const WarRoster *home = match->sides[HOME], *away = match->sides[AWAY];
    if (!home || !away) {
        match_decide(act, match, MATCH_BYE, only_side(home, away), NULL);
    } else if (match->round && !(roster_strength(home) && roster_strength(away))) {
        int left = only_side(roster_strength(home), roster_strength(away));
        match_decide(act, match, left == NONE ? MATCH_ABSENT : MATCH_FORFEIT, left, NULL);
    } else {
        match->state = MATCH_DUE;
        match->deadline = war->rules->deadline ? war->now + war->rules->deadline : NEVER;
        if (match->deadline < war->first_deadline) war->first_deadline = match->deadline;
        match_event(act, "match_due", match);
    }
}

/* The owner, then by rating, then by the order of sign-up, which each `seed` holds for now. */
static int compare_entrants(const void *left, const void *right)
{
    const WarRoster *a = *(WarRoster *const *)left, *b = *(WarRoster *const *)right;
    const Guild *owner = a->territory->owner;
    if ((a->guild == owner) != (b->guild == owner)) return a->guild == owner ? -1 : 1;
    if (a->guild->rating != b->guild->rating) return a->guild->rating > b->guild->rating ? -1 : 1;
    return a->seed - b->seed;
}

static void draw_up(War *war, Territory *territory)
{
    Bracket *bracket = &territory->bracket;
    *bracket =
        (Bracket){war->night, territory->rosters, .owner_before = territory->owner, .tenure_before = territory->tenure};
    territory->rosters = (List){0};
    int order = 0;
    FOR_EACH_ITEM (WarRoster, roster, bracket->seeds) roster->seed = ++order;
    if (order) qsort(bracket->seeds.items, (size_t)order, sizeof *bracket->seeds.items, compare_entrants);
    bracket_lay_out(war, territory, war->match_count + 1);
    war->match_count += bracket->size - 1;
}

void brackets_start(const Act *act)
{
    FOR_EACH_TERRITORY (territory, act->war) draw_up(act->war, territory);
    FOR_EACH_TERRITORY (territory, act->war) {
        Bracket *bracket = &territory->bracket;
        if (bracket->size == 1) settle(act, territory, bracket->seeds.count ? bracket->seeds.items[0] : NULL);
        for (int i = 0; i < bracket->size / 2; i++) match_ready(act, &bracket->matches[i]);
    }
}
