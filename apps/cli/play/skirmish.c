/* How a person gives a unit its turn in a skirmish, and what they are shown to choose by. */
#include "../show/show.h"
#include "../show/story.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINE_WIDTH = 72 };

/* clang-format off */
static const char *const HELP[] = {
    "5,3",           "walk to column 5, row 3; the spaces in reach are marked +",
    "ogre",          "attack the ogre, walking into range if no move is drafted",
    "fireball 6,3",  "cast a spell on a space, likewise; an id stands for its space",
    "defend",        "be fortified until the unit's next turn; or wait",
    "5,3 ogre",      "both at once; move, attack and cast may be spelled out",
    NULL};
/* clang-format on */

static const RosterUnit *unit_named(const Play *play, const json_t *id)
{
    const json_t *number = part_of(play->roster.unit_numbers, json_string_value(id));
    return &play->roster.units[json_integer_value(number)];
}

static const RosterUnit *actor(const Play *play)
{
    return unit_named(play, json_array_get(part_of(play->view, "coming"), 0));
}

static const json_t *part_for(const Play *play, const char *key, const RosterUnit *unit)
{
    return part_of(part_of(play->view, key), json_string_value(part_of(unit->json, "id")));
}

/* Typing. */

/* The actor's spell of that name, or NULL. */
static json_t *known_spell(const Play *play, const char *word)
{
    FOR_EACH_JSON (spell, part_of(part_for(play, "states", actor(play)), "spells"))
        if (is_typed_as(json_string_value(spell), word)) return spell;
    return NULL;
}

/* The words of a line that are yet to be read, and the order that they are making. */
typedef struct Typing {
    Play *play;
    const char *const *next, *const *end;
    json_t *order;
    bool acts; /* they have named an action */
} Typing;

/* Takes the next word if it is this one. */
static bool takes(Typing *typing, const char *word)
{
    bool is_next = typing->next < typing->end && strcasecmp(*typing->next, word) == 0;
    typing->next += is_next;
    return is_next;
}

static const char *take_word(Typing *typing, const char *wanted)
{
    if (typing->next < typing->end) return *typing->next++;
    typing->play->notice = format("After \"%s\", name %s.", typing->next[-1], wanted);
    return NULL;
}

static json_t *take_space(Typing *typing)
{
    const char *word = take_word(typing, "a space such as 3,2, or a unit");
    return word ? play_space(typing->play, word) : NULL;
}

/* An action takes the place of the one in the draft. */
static void set_action(Typing *typing, const char *action, json_t *value)
{
    static const char *const KEYS[] = {"attack", "cast", "at", "defend", "wait"};
    if (typing->acts) typing->play->notice = "A turn has one action.";
    typing->acts = true;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) json_object_del(typing->order, KEYS[i]);
    json_object_set(typing->order, action, value);
}

static void read_attack(Typing *typing)
{
    const char *word = take_word(typing, "an enemy");
    const RosterUnit *target = word ? play_unit(typing->play, word) : NULL;
    if (target) set_action(typing, "attack", part_of(target->json, "id"));
    if (word && !target) typing->play->notice = format("\"%s\" is no unit, spell or command; try help.", word);
}

static void read_cast(Typing *typing)
{
    const char *word = take_word(typing, "a spell");
    json_t *spell = word ? known_spell(typing->play, word) : NULL;
    if (word && !spell) typing->play->notice = format("%s knows no spell \"%s\".", actor(typing->play)->name, word);
    if (!spell) return;
    set_action(typing, "cast", spell);
    if (!takes(typing, "on")) takes(typing, "at");
    json_object_set_new(typing->order, "at", take_space(typing));
}

static void read_part(Typing *typing)
{
    const char *word = *typing->next;
    if (takes(typing, "move") || strchr(word, ','))
        json_object_set_new(typing->order, "move", take_space(typing));
    else if (takes(typing, "defend"))
        set_action(typing, "defend", json_true());
    else if (takes(typing, "wait"))
        set_action(typing, "wait", json_true());
    else if (takes(typing, "cast") || known_spell(typing->play, word))
        read_cast(typing);
    else {
        takes(typing, "attack");
        read_attack(typing);
    }
}

static bool is_legal(Play *play, json_t *order)
{
    json_t *reply = play_ask(play, "game_check", json_pack("{s:s, s:[O]}", "seat", play->seat, "orders", order));
    bool legal = flag_of(reply, "legal");
    json_decref(reply);
    return legal;
}

static json_t *ask_options(Play *play)
{
    return play_ask(play, "game_options", json_pack("{s:s}", "seat", play->seat));
}

/* From the actor, along rows and columns. */
static int blocks_to(const Play *play, const json_t *stand)
{
    Point from = point_of(part_of(actor(play)->json, "at")), to = point_of(part_of(stand, "at"));
    return abs(to.x - from.x) + abs(to.y - from.y);
}

/* To the cheapest space from which the order is legal, and of equals the straightest. If none will do, the order stays
 * as it was typed, to be refused. */
static void walk_into_range(Play *play, json_t *order)
{
    if (is_legal(play, order)) return;
    json_t *options = ask_options(play);
    const json_t *best = NULL;
    FOR_EACH_JSON (stand, part_of(options, "reach")) {
        if (best &&
            (number_of(stand, "cost") > number_of(best, "cost") || blocks_to(play, stand) >= blocks_to(play, best)))
            continue;
        json_object_set(order, "move", part_of(stand, "at"));
        if (is_legal(play, order)) best = stand;
    }
    if (best)
        json_object_set(order, "move", part_of(best, "at"));
    else
        json_object_del(order, "move");
    json_decref(options);
}

/* A line changes only the parts of the drafted turn that it names. It may begin with the actor's id. */
static json_t *add_order(Play *play, const Words *words)
{
    json_t *drafted = json_array_get(play->draft, 0), *order = or_exit(drafted ? json_copy(drafted) : json_object());
    Typing typing = {play, words->items, words->items + words->count, order};
    if (words->count > 1 && play_unit(play, words->items[0]) == actor(play)) typing.next++;
    while (typing.next < typing.end && !play->notice) read_part(&typing);
    if (!play->notice && !part_of(order, "move")) walk_into_range(play, order);
    json_t *draft = play->notice ? NULL : or_exit(json_pack("[O]", order));
    json_decref(order);
    return draft;
}

/* Showing. */

/* As it could be typed. */
static const char *order_text(const json_t *order)
{
    const char *move = part_of(order, "move") ? format("move %s", space_text(part_of(order, "move"))) : "";
    const char *action = flag_of(order, "defend") ? "defend" : *move ? "" : "wait";
    if (part_of(order, "attack")) action = format("attack %s", name_of(order, "attack"));
    if (part_of(order, "cast")) action = format("cast %s %s", name_of(order, "cast"), space_text(part_of(order, "at")));
    return joined(move, " ", action);
}

static void mark_order(const Play *play, const json_t *order)
{
    static const char *const ARROWS[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    Point from = point_of(part_of(actor(play)->json, "at")), centre = point_of(part_of(order, "at"));
    const json_t *spell = part_of(part_of(play->view, "spells"), json_string_value(part_of(order, "cast")));
    int radius = spell ? (int)number_of(spell, "radius") : -1;
    for (int y = 0; y < play->canvas.height; y++)
        for (int x = 0; x < play->canvas.width; x++)
            if (abs(x - centre.x) <= radius && abs(y - centre.y) <= radius)
                canvas_spot(&play->canvas, (Point){x, y})->mark = paint(MAGENTA, "×");
    FOR_EACH_JSON (space, part_of(order, "path")) {
        Point to = point_of(space);
        const char *arrow = ARROWS[1 + to.y - from.y][1 + to.x - from.x];
        canvas_spot(&play->canvas, from = to)->mark = paint(BOLD, paint(side_style(actor(play)->side), arrow));
    }
}

static void mark_choices(Play *play)
{
    json_t *options = ask_options(play);
    FOR_EACH_JSON (stand, part_of(options, "reach"))
        canvas_spot(&play->canvas, point_of(part_of(stand, "at")))->mark = paint(side_style(actor(play)->side), "+");
    json_decref(options);
}

static const char *status_text(const Play *play)
{
    return format("turn %s of %s, %s to act", amount(number_of(play->view, "round") + 1),
                  amount(number_of(play->view, "max_turns")), actor(play)->name);
}

/* "52/72 hp, 15 mana, haste 2". */
static const char *state_text(const Play *play, const RosterUnit *unit)
{
    const json_t *state = part_for(play, "states", unit);
    double full = number_of(unit->json, "figures") * number_of(state, "hp"), health = full;
    FOR_EACH_JSON (wound, part_for(play, "wounds", unit))
        health -= json_number_value(json_array_get(wound, 0)) * json_number_value(json_array_get(wound, 1));
    const char *text = health < full ? format("%s/%s hp", amount(health), amount(full)) : format("%s hp", amount(full));
    if (json_array_size(part_of(state, "spells"))) text = format("%s, %s mana", text, amount(number_of(state, "mana")));
    if (flag_of(state, "fortified")) text = format("%s, fortified", text);
    FOR_EACH_JSON (enchantment, part_of(state, "enchantments")) {
        double turns = number_of(enchantment, "turns");
        text = format("%s, %s", text,
                      paint(MAGENTA, joined(name_of(enchantment, "spell"), " ", turns > 0 ? amount(turns) : "")));
    }
    return text;
}

static void tell_coming(const Play *play)
{
    const char *line = "";
    FOR_EACH_JSON (id, part_of(play->view, "coming"))
        if (id_index && text_width(line) < LINE_WIDTH - 12) line = joined(line, ", ", unit_named(play, id)->name);
    if (*line) say("Then: %s", line);
}

static void tell_spells(const Play *play, const json_t *state)
{
    Table table = {"lll"};
    FOR_EACH_JSON (name, part_of(state, "spells")) {
        const json_t *spell = part_of(part_of(play->view, "spells"), json_string_value(name));
        const char *reach =
            format("%s mana, range %s", amount(number_of(spell, "mana")), amount(number_of(spell, "range")));
        if (number_of(spell, "radius") > 0) reach = format("%s, radius %s", reach, amount(number_of(spell, "radius")));
        if (number_of(spell, "mana") <= number_of(state, "mana"))
            TABLE_ROW(&table, paint(MAGENTA, name_of(spell, "name")), reach, spell_text(spell));
    }
    table_print(&table);
}

/* "ogre: 4 strikes, 80% for 6–12". */
static const char *target_text(const Play *play, const json_t *target)
{
    double low = number_of(target, "low"), high = number_of(target, "high");
    const char *text =
        part_of(target, "strikes") ? format("%s at ", counted(number_of(target, "strikes"), "strike")) : "";
    text = format("%s: %s%s", unit_named(play, part_of(target, "id"))->name, text, percent(number_of(target, "hit")));
    if (high == 0) return text;
    return format("%s for %s", text, low < high ? format("%s–%s", amount(low), amount(high)) : amount(high));
}

static void tell_choices(const Play *play)
{
    const json_t *state = part_for(play, "states", actor(play)), *verdict = json_array_get(play->verdicts, 0);
    tell_coming(play);
    if (!verdict) {
        say("%s has %s and a range of %s.", actor(play)->name, counted(number_of(state, "moves"), "move"),
            amount(number_of(state, "range")));
        tell_spells(play, state);
        return;
    }
    say("%s will: %s", actor(play)->name, paint(BOLD, order_text(verdict)));
    FOR_EACH_JSON (target, part_of(verdict, "targets")) say("  %s", target_text(play, target));
    if (part_of(verdict, "cast") && !json_array_size(part_of(verdict, "targets")))
        say("  %s", paint(YELLOW, "It reaches nobody."));
}

const Dialect SKIRMISH_DIALECT = {.mode = "skirmish",
                                  .hint =
                                      "Type COLUMN,ROW to walk; an ENEMY, SPELL TARGET or defend; then go. Or help.",
                                  .help = HELP,
                                  .add_order = add_order,
                                  .order_text = order_text,
                                  .mark_order = mark_order,
                                  .status_text = status_text,
                                  .tell = tell_skirmish,
                                  .actor = actor,
                                  .mark_choices = mark_choices,
                                  .state_text = state_text,
                                  .tell_choices = tell_choices};
