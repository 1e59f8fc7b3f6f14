/* Tells a clash: who had the numbers, who lost what to whom, and who broke. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "story.h"

#include <stdlib.h>

enum { MOST_LOSERS = 12, MOST_TURNS = 8, MOST_STRIKERS = 3 };

typedef struct Share {
    int unit;
    double losses;
} Share;

/* What a unit lost in a round, and to whom it lost most. */
typedef struct Toll {
    Share total;
    Share worst[MOST_STRIKERS + 1];
} Toll;

static void add_losses(Toll *toll, int striker, double losses)
{
    toll->total.losses += losses;
    if (striker == NOBODY) return;
    int at = MOST_STRIKERS;
    for (; at > 0 && toll->worst[at - 1].losses < losses; at--) toll->worst[at] = toll->worst[at - 1];
    toll->worst[at] = (Share){striker, losses};
}

static const char *strikers_text(const Roster *roster, const Toll *toll)
{
    const char *text = "";
    double rest = toll->total.losses;
    for (const Share *share = toll->worst; share < toll->worst + MOST_STRIKERS && share->losses > 0; share++) {
        const char *name = roster->units[share->unit].name;
        if (share->losses == toll->total.losses) return format("to %s", name);
        text = joined(text, ", ", format("%s to %s", amount(share->losses), name));
        rest -= share->losses;
    }
    return *text && rest > 0 ? format("%s, %s to others", text, amount(rest)) : text;
}

static int by_losses(const void *a, const void *b)
{
    const Share *first = &((const Toll *)a)->total, *second = &((const Toll *)b)->total;
    if (first->losses == second->losses) return first->unit - second->unit;
    return first->losses > second->losses ? -1 : 1;
}

static void tell_losses(const Story *story, const Passage *round)
{
    const Roster *roster = &story->roster;
    Toll *tolls = or_exit(calloc((size_t)roster->unit_count, sizeof *tolls));
    FOR_EACH_JSON (event, round->events) {
        int target = roster_unit(roster, event, "target");
        if (target != NOBODY && has_text(event, "event", "strikes"))
            add_losses(&tolls[target], roster_unit(roster, event, "actor"), number_of(event, "losses"));
    }
    int losers = 0;
    for (int unit = 0; unit < roster->unit_count; unit++) {
        tolls[unit].total.unit = unit;
        if (tolls[unit].total.losses > 0) tolls[losers++] = tolls[unit];
    }
    int listed = story->full || losers <= MOST_LOSERS ? losers : MOST_LOSERS / 2;
    if (listed < losers) qsort(tolls, (size_t)losers, sizeof *tolls, by_losses);

    Table table = {"lrrrl"};
    for (const Toll *toll = tolls; toll < tolls + listed; toll++) {
        double before = story_figures(story, toll->total.unit, round->first_round - 1), lost = toll->total.losses;
        TABLE_ROW(&table, roster->units[toll->total.unit].name, format("%s →", amount(before)), amount(before - lost),
                  amount(-lost), strikers_text(roster, toll));
    }
    table_print(&table);
    double rest = 0;
    for (int i = listed; i < losers; i++) rest += tolls[i].total.losses;
    if (rest > 0) say("  %s", paint(DIM, format("%s more units lose %s", amount(losers - listed), amount(rest))));
    if (!losers) say("  %s", paint(DIM, "nobody falls"));
    free(tolls);
}

/* What an event means for its target, in words that fit "riders" as well as "wall"; or NULL. */
static const char *turn_text(const Story *story, const json_t *event, int unit, bool with_shocks)
{
    double left = story_figures(story, unit, (int)number_of(event, "round"));
    if (has_text(event, "event", "rout")) return format("%s, with %s", paint(BOLD, "routed"), counted(left, "figure"));
    if (has_text(event, "event", "rally"))
        return format("%s, and %s got away", paint(BOLD, "rallied"), amount(-number_of(event, "losses")));
    if (has_text(event, "event", "strikes")) return left == 0 ? paint(BOLD, "wiped out") : NULL;
    if (!with_shocks || !has_text(event, "event", "shock")) return NULL;
    const char *cause = has_text(event, "cause", "terror") ? "terror" : "losses";
    if (flag_of(event, "resisted")) return format("stood firm against %s", cause);
    return format("shaken by %s, down to morale %s", cause, amount(number_of(event, "morale")));
}

static void tell_turns(const Story *story, const Passage *passage, bool with_shocks)
{
    const Roster *roster = &story->roster;
    bool *wiped_out = or_exit(calloc((size_t)roster->unit_count, sizeof *wiped_out));
    int turns = 0;
    FOR_EACH_JSON (event, passage->events) {
        int unit = roster_unit(roster, event, "target");
        bool strikes = has_text(event, "event", "strikes");
        if (unit == NOBODY || (strikes && (wiped_out[unit] || number_of(event, "losses") == 0))) continue;
        const char *turn = turn_text(story, event, unit, with_shocks);
        if (!turn) continue;
        wiped_out[unit] |= strikes;
        if (++turns > MOST_TURNS && !story->full) continue;
        bool dated = passage->first_round != passage->last_round;
        if (turns == 1 && passage->last_round == 0) heading("Before the first round");
        say("  %s%s: %s", dated ? format("in round %s, ", amount(number_of(event, "round"))) : "",
            roster->units[unit].name, turn);
    }
    if (turns > MOST_TURNS && !story->full) say("  %s", paint(DIM, format("and %s more", amount(turns - MOST_TURNS))));
    free(wiped_out);
}

static void tell_round(const Story *story, const Passage *round)
{
    enum { MOST_UNITS_WITH_SHOCKS = 24 };
    FOR_EACH_JSON (event, round->events) {
        int side = has_text(event, "event", "superiority") ? roster_side(&story->roster, event, "side") : NOBODY;
        if (side != NOBODY)
            say("  %s has the numbers: %s resistance", story->roster.sides[side].name,
                signed_amount(number_of(event, "resistance")));
    }
    if (round->first_round > 0) tell_losses(story, round);
    tell_turns(story, round, story->full || story->roster.unit_count <= MOST_UNITS_WITH_SHOCKS);
}

static void tell_turning_points(const Story *story, const Passage *rounds)
{
    tell_turns(story, rounds, false);
    say("  %s", paint(DIM, "--full tells every round"));
}

const Teller CLASH_TELLER = {"clash", tell_round, tell_turning_points};
