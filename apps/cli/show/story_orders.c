/* Tells a battle of orders: who went where, who fired on whom, and what became of the ground. */
#include "../term/numbers.h"
#include "board.h"
#include "story.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 40, MOST_TURNING_POINTS = 12 };

typedef struct Telling {
    const Roster *roster;
    double *figures;          /* by unit, as the events go by */
    const json_t *next;       /* the event after the one being told */
    const json_t *walk_start; /* of the moves in a row that are being told as one */
} Telling;

static const char *unit_text(const Telling *telling, const json_t *event, const char *key)
{
    int unit = *text_of(event, key) ? roster_unit(telling->roster, event, key) : NOBODY;
    return unit == NOBODY ? "" : telling->roster->units[unit].name;
}

/* Takes an event's losses, and returns whether they were the last of the target's figures. */
static bool take_losses(const Telling *telling, const json_t *event)
{
    double losses = number_of(event, "losses");
    return losses > 0 && (telling->figures[roster_unit(telling->roster, event, "target")] -= losses) <= 0;
}

static const char *move_text(Telling *telling, const json_t *event)
{
    if (!telling->walk_start) telling->walk_start = part_of(event, "from");
    if (has_text(telling->next, "event", "move") &&
        json_equal(part_of(telling->next, "actor"), part_of(event, "actor")))
        return NULL;
    const char *from = space_text(telling->walk_start);
    telling->walk_start = NULL;
    return format("%s %s", unit_text(telling, event, "actor"),
                  paint(DIM, format("moves %s → %s", from, space_text(part_of(event, "to")))));
}

static const char *fire_text(const Telling *telling, const json_t *event, bool wiped_out)
{
    static const char *const VERBS[][2] = {{"attack", "attacks"},         {"focus", "fires on"},
                                           {"reaction", "fires back at"}, {"opportunity", "fires on the passing"},
                                           {"lockdown", "catches"},       {"trample", "tramples"},
                                           {"shell", "shells"},           {"bombard", "bombards"},
                                           {"gas", "gas chokes"}};
    const char *verb = "fires on", *target = unit_text(telling, event, "target");
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        if (has_text(event, "cause", VERBS[i][0]) && number_of(event, "strikes") > 0) verb = VERBS[i][1];
    double losses = number_of(event, "losses"), buildings = number_of(event, "buildings");
    if (!*target && buildings == 0) return NULL;

    const char *toll = losses > 0 ? format("%s %s", amount(losses), losses == 1 ? "falls" : "fall") : "";
    toll = joined(toll, ", ", wiped_out ? paint(BOLD, "wiped out") : "");
    toll = joined(toll, ", ", buildings > 0 ? format("%s of the cover lost", amount(buildings)) : "");
    return format("%s %s: %s", joined(unit_text(telling, event, "actor"), " ", verb),
                  *target ? target : space_text(part_of(event, "at")), *toll ? toll : paint(DIM, "nobody falls"));
}

static const char *tile_text(const Telling *telling, const json_t *event)
{
    const char *at = space_text(part_of(event, "at")), *type = name_of(event, "type");
    if (has_text(event, "change", "captured"))
        return format("%s takes the %s at %s", telling->roster->sides[roster_side(telling->roster, event, "side")].name,
                      type, at);
    if (has_text(event, "change", "built")) return format("%s is now %s", at, type);
    if (has_text(event, "change", "gassed") && number_of(event, "cloud") == 0) return format("gas leaks out at %s", at);
    return NULL;
}

static const char *order_text(const Telling *telling, const json_t *event)
{
    const char *actor = unit_text(telling, event, "actor"), *at = space_text(part_of(event, "at"));
    if (has_text(event, "order", "lockdown")) return format("%s locks down %s", actor, at);
    if (has_text(event, "order", "bomb")) return format("%s drops gas", actor);

    bool in_vain = *at && !has_text(telling->next, "event", "fire");
    return in_vain ? format("%s %s", actor, paint(DIM, format("finds nothing to fire on at %s", at))) : NULL;
}

/* NULL for an event that is not worth a line. */
static const char *event_text(Telling *telling, const json_t *event, bool wiped_out)
{
    const char *actor = unit_text(telling, event, "actor"), *target = unit_text(telling, event, "target");
    if (has_text(event, "event", "move")) return move_text(telling, event);
    if (has_text(event, "event", "fire")) return fire_text(telling, event, wiped_out);
    if (has_text(event, "event", "tile")) return tile_text(telling, event);
    if (has_text(event, "event", "order")) return order_text(telling, event);
    if (has_text(event, "event", "blocked")) return format("%s %s", actor, paint(DIM, "is blocked, and waits"));
    if (has_text(event, "event", "settled")) return format("%s settles", target);
    if (has_text(event, "event", "collision"))
        return format("%s collides with %s: %s", target, actor, paint(BOLD, "wiped out"));
    if (!has_text(event, "event", "dropped")) return NULL;
    char *reason = (char *)text_of(event, "reason");
    for (char *gap = strchr(reason, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    return format("%s: its %s order is %s (%s)", actor, text_of(event, "order"), paint(YELLOW, "dropped"), reason);
}

/* A tank that only churns up the ground is still on the same walk. */
static bool is_untold(const json_t *event)
{
    return has_text(event, "change", "destroyed") || has_text(event, "change", "damaged");
}

static void tell(Telling *telling, const json_t *events, bool only_turning_points, int most)
{
    int lines = 0;
    FOR_EACH_JSON (event, events) {
        size_t next = event_index + 1;
        while (is_untold(json_array_get(events, next))) next++;
        telling->next = json_array_get(events, next);
        bool wiped_out = take_losses(telling, event), turns = wiped_out || has_text(event, "change", "captured");
        const char *line = turns || !only_turning_points ? event_text(telling, event, wiped_out) : NULL;
        if (line && (++lines <= most || !most))
            say("  %s%s", only_turning_points ? format("in round %s, ", amount(number_of(event, "round"))) : "", line);
    }
    if (most && lines > most) say("  %s", paint(DIM, format("and %s more", amount(lines - most))));
}

void tell_orders(const Roster *roster, const json_t *events, double *figures)
{
    tell(&(Telling){roster, figures}, events, false, MOST_LINES);
}

static void tell_passage(const Story *story, const Passage *passage, bool only_turning_points, int most)
{
    Telling telling = {&story->roster, or_exit(calloc((size_t)story->roster.unit_count + 1, sizeof(double)))};
    for (int unit = 0; unit < story->roster.unit_count; unit++)
        telling.figures[unit] = story_figures(story, unit, passage->first_round - 1);
    tell(&telling, passage->events, only_turning_points, most);
    free(telling.figures);
}

static void tell_round(const Story *story, const Passage *round)
{
    tell_passage(story, round, false, story->full ? 0 : MOST_LINES);
}

static void tell_turning_points(const Story *story, const Passage *rounds)
{
    tell_passage(story, rounds, true, MOST_TURNING_POINTS);
    say("  %s", paint(DIM, "--full tells every round"));
}

const Teller ORDERS_TELLER = {"orders", tell_round, tell_turning_points};
