/* Tells a skirmish, a line for each turn: where the unit went, what it did, and what came of that. */
#include "../term/numbers.h"
#include "board.h"
#include "story.h"

#include <stdlib.h>
#include <string.h>

/* A longer skirmish is told at its two ends, and between them only where a unit is wiped out. */
enum { MOST_TURNS = 30, OPENING_TURNS = 12, CLOSING_TURNS = 6 };

/* One turn, as its events go by. */
typedef struct Turn {
    const Roster *roster;
    double *figures; /* by unit */
    const char *actor;
    const json_t *from, *to; /* NULL unless it has moved */
    const char *action;
    const json_t *target;     /* of the last event that is told under the action */
    const char *consequences; /* a line for each unit, each after a line break */
    bool wipes_out;
} Turn;

static const char *name_in(const Turn *turn, const json_t *event, const char *key)
{
    return turn->roster->units[roster_unit(turn->roster, event, key)].name;
}

static const char *toll_text(Turn *turn, const json_t *event)
{
    double losses = number_of(event, "losses");
    const char *damage = format("%s damage", amount(number_of(event, "damage")));
    if (losses <= 0) return damage;
    bool wiped_out = (turn->figures[roster_unit(turn->roster, event, "target")] -= losses) <= 0;
    turn->wipes_out |= wiped_out;
    return format("%s, %s", damage,
                  wiped_out ? paint(BOLD, "wiped out")
                            : format("%s %s", amount(losses), losses == 1 ? "falls" : "fall"));
}

static const char *attack_text(Turn *turn, const json_t *event)
{
    double strikes = number_of(event, "strikes"), hits = number_of(event, "hits");
    const char *outcome = toll_text(turn, event);
    if (hits == 0) outcome = paint(DIM, "no harm done");
    if (hits > 0 && strikes > 1) outcome = format("%s of %s hit, %s", amount(hits), amount(strikes), outcome);
    return format("attacks %s: %s", name_in(turn, event, "target"), outcome);
}

static const char *failure_text(const json_t *event)
{
    char *reason = (char *)text_of(event, "reason");
    for (char *gap = strchr(reason, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    return format("%s %s (%s)", paint(YELLOW, "cannot"), text_of(event, "part"), reason);
}

/* NULL for an event that is no action. */
static const char *action_text(Turn *turn, const json_t *event)
{
    if (has_text(event, "event", "attack")) return attack_text(turn, event);
    if (has_text(event, "event", "cast"))
        return format("casts %s on %s", paint(MAGENTA, name_of(event, "spell")), space_text(part_of(event, "at")));
    if (has_text(event, "event", "defend")) return "defends";
    if (has_text(event, "event", "wait")) return turn->to ? "" : paint(DIM, "waits");
    return has_text(event, "event", "failed") ? failure_text(event) : NULL;
}

/* NULL for an event that does nothing worth telling to its target. */
static const char *consequence_text(Turn *turn, const json_t *event)
{
    double turns = number_of(event, "turns");
    if (has_text(event, "event", "blast")) return toll_text(turn, event);
    if (has_text(event, "event", "resisted")) return paint(DIM, "resists");
    if (has_text(event, "event", "healed") && number_of(event, "amount") > 0)
        return format("%s healed", amount(number_of(event, "amount")));
    if (has_text(event, "event", "enchanted"))
        return turns > 0 ? format("enchanted for %s", counted(turns, "turn")) : "enchanted";
    if (has_text(event, "event", "waned") && turns == 0)
        return paint(DIM, format("%s wears off", name_of(event, "spell")));
    return NULL;
}

static void take_in(Turn *turn, const json_t *event)
{
    if (has_text(event, "event", "turn")) turn->actor = name_in(turn, event, "actor");
    if (has_text(event, "event", "move")) {
        if (!turn->from) turn->from = part_of(event, "from");
        turn->to = part_of(event, "to");
    }
    bool needs_target = has_text(event, "event", "attack"), has_target = *text_of(event, "target");
    const char *action = has_target || !needs_target ? action_text(turn, event) : NULL;
    const char *consequence = has_target ? consequence_text(turn, event) : NULL;
    if (action) turn->action = action;
    if (!consequence) return;
    turn->consequences =
        json_equal(turn->target, part_of(event, "target"))
            ? format("%s, %s", turn->consequences, consequence)
            : format("%s\n%9s%s: %s", turn->consequences, "", name_in(turn, event, "target"), consequence);
    turn->target = part_of(event, "target");
}

static void say_turn(const Turn *turn, double round)
{
    const char *move = turn->to ? paint(DIM, format("%s → %s", space_text(turn->from), space_text(turn->to))) : "";
    say("%s  %s %s%s", paint(DIM, format("%5s", amount(round))), turn->actor, joined(move, " ", turn->action),
        turn->consequences);
}

/* From round `first_skimmed` to `last_skimmed`, it tells only the turns that wipe a unit out. */
static void tell_turns(const Roster *roster, const json_t *events, double *figures, double first_skimmed,
                       double last_skimmed)
{
    Turn fresh = {roster, .action = "", .consequences = ""};
    fresh.figures = figures;
    Turn turn = fresh;
    FOR_EACH_JSON (event, events) {
        double round = number_of(event, "round");
        const json_t *next = json_array_get(events, event_index + 1);
        take_in(&turn, event);
        if (next && number_of(next, "round") == round) continue;
        if (round == first_skimmed && round <= last_skimmed)
            say("%7s%s", "", paint(DIM, format("until turn %s, only the turning points:", amount(last_skimmed + 1))));
        if (turn.actor && (turn.wipes_out || round < first_skimmed || round > last_skimmed)) say_turn(&turn, round);
        turn = fresh;
    }
}

void tell_skirmish(const Roster *roster, const json_t *events, double *figures)
{
    double first = number_of(json_array_get(events, 0), "round");
    double last = number_of(json_array_get(events, json_array_size(events) - 1), "round");
    tell_turns(roster, events, figures, first, last - first < MOST_TURNS ? -1 : last - CLOSING_TURNS);
}

static void tell_course(const Story *story)
{
    double *figures = or_exit(calloc((size_t)story->roster.unit_count + 1, sizeof *figures));
    for (int unit = 0; unit < story->roster.unit_count; unit++) figures[unit] = story_figures(story, unit, 0);
    double turns = number_of(story->reply, "rounds");
    bool skims = !story->full && turns > MOST_TURNS;
    heading("Turns");
    tell_turns(&story->roster, part_of(story->reply, "events"), figures, OPENING_TURNS + 1,
               skims ? turns - CLOSING_TURNS : -1);
    if (skims) say("%7s%s", "", paint(DIM, "--full tells every turn"));
    free(figures);
}

const Teller SKIRMISH_TELLER = {"skirmish", .tell_course = tell_course};
