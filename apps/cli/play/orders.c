/* How a person gives orders on the board of simultaneous turns, and how they are shown. */
#include "../show/story.h"
#include "../term/numbers.h"
#include "play.h"

#include <string.h>
#include <strings.h>

/* clang-format off */
static const char *const HELP[] = {
    "r1 5,3",           "move r1 to column 5, row 3, over as many turns as it takes",
    "r1 4,1 4,2 5,2",   "move along just these spaces",
    "r1 b2",            "move at b2 and attack it; an id can stand for any space",
    "r1 focus b2",      "every unit of yours next to b2 fires on it at once",
    "r3 lockdown 6,3",  "fire on any enemy that enters that space in this turn",
    "r6 shell b2",      "shell the next space; bombard reaches further",
    "r1 capture",       "take the tile under it; likewise dig, settle, bomb and stop",
    NULL};
/* clang-format on */

static bool is_among(const char *word, const char *const *names)
{
    while (*names && strcasecmp(word, *names) != 0) names++;
    return *names != NULL;
}

/* The engine would say this in the terms of a file. */
static const char *miscount(const RosterUnit *unit, const char *order, size_t spaces)
{
    static const char *const AIMED[] = {"focus", "lockdown", "shell", "bombard", NULL};
    static const char *const PLAIN_ORDERS[] = {"capture", "dig", "settle", "bomb", "stop", NULL};
    if (is_among(order, PLAIN_ORDERS) && spaces) return format("\"%s\" takes no space.", order);
    bool lacks_space = is_among(order, AIMED) ? spaces != 1 : strcasecmp(order, "move") == 0 && !spaces;
    return lacks_space ? format("Name one space, as in %s %s 3,2.", unit->name, order) : NULL;
}

static json_t *read_order(Play *play, const Words *words, const RosterUnit *unit)
{
    const char *second = words->items[1];
    bool names_order = !strchr(second, ',') && !play_unit(play, second);
    bool moves = !names_order || strcasecmp(second, "move") == 0;
    json_t *spaces = or_exit(json_array());
    json_t *order =
        or_exit(json_pack("{s:O, s:s}", "unit", part_of(unit->json, "id"), "order", moves ? "move" : second));
    for (int i = 1 + names_order; i < words->count && !play->notice; i++)
        json_array_append_new(spaces, play_space(play, words->items[i]));
    if (!play->notice) play->notice = miscount(unit, second, json_array_size(spaces));
    if (json_array_size(spaces) == 1) json_object_set(order, moves ? "to" : "target", json_array_get(spaces, 0));
    if (json_array_size(spaces) > 1) json_object_set(order, "path", spaces);
    json_decref(spaces);
    return order;
}

/* A unit's new order takes the place of its last in the draft, so that changing one's mind costs none of the turn's. */
static json_t *add_order(Play *play, const Words *words)
{
    const RosterUnit *unit = play_unit(play, words->items[0]);
    if (!unit || words->count < 2) {
        play->notice = unit ? format("Say what %s is to do; \"options %s\" lists what it can.", unit->name, unit->name)
                            : format("\"%s\" is no unit and no command; \"help\" lists them.", words->items[0]);
        return NULL;
    }
    json_t *order = read_order(play, words, unit), *draft = play->notice ? NULL : or_exit(json_array());
    FOR_EACH_JSON (earlier, draft ? play->draft : NULL)
        if (!json_equal(part_of(earlier, "unit"), part_of(order, "unit"))) json_array_append(draft, earlier);
    json_array_append_new(draft, order);
    return draft;
}

static const char *order_text(const json_t *order)
{
    const json_t *path = part_of(order, "path"), *end = json_array_get(path, json_array_size(path) - 1);
    if (!path) return joined(text_of(order, "order"), " ", space_text(part_of(order, "target")));
    if (*text_of(order, "attacks")) return format("attack %s", name_of(order, "attacks"));
    const json_t *lands = part_of(order, "lands");
    if (lands && !json_equal(lands, end)) return format("move %s then %s", space_text(lands), space_text(end));
    return format("move %s", space_text(end));
}

static void mark_order(const Play *play, const json_t *order)
{
    const RosterUnit *unit = &play->roster.units[roster_unit(&play->roster, order, "unit")];
    Style style = side_style(unit->side);
    Point from = point_of(part_of(unit->json, "at"));
    FOR_EACH_JSON (space, part_of(order, "path")) {
        Point to = point_of(space);
        const char *arrow = to.x > from.x ? "→" : to.x < from.x ? "←" : to.y > from.y ? "↓" : "↑";
        canvas_spot(&play->canvas, from = to)->mark = paint(style, arrow);
    }
    if (part_of(order, "target"))
        canvas_spot(&play->canvas, point_of(part_of(order, "target")))->mark = paint(style, "×");
}

static const char *status_text(const Play *play)
{
    const json_t *view = play->view;
    const char *sides = "";
    FOR_EACH_JSON (side, part_of(view, "sequence")) {
        double tiles = number_of(part_of(view, "tiles_owned"), json_string_value(side));
        sides =
            joined(sides, " before ", format("%s (%s)", short_name(json_string_value(side)), counted(tiles, "tile")));
    }
    return format("turn %s of %s, %s", amount(number_of(view, "round") + 1), amount(number_of(view, "max_turns")),
                  sides);
}

const Dialect ORDERS_DIALECT = {.mode = "orders",
                                .hint = "Type UNIT COLUMN,ROW to move, or UNIT ENEMY to attack; then go. Or help.",
                                .help = HELP,
                                .add_order = add_order,
                                .order_text = order_text,
                                .mark_order = mark_order,
                                .status_text = status_text,
                                .tell = tell_orders};
