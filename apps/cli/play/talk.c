#include "talk.h"

#include "../input.h"
#include "../output.h"
#include "../paths.h"
#include "../term/numbers.h"
#include "../term/table.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Brackets, and spaces after a comma, mean nothing, so that [3, 2] can be typed as a file has it. */
bool read_words(const Play *play, const char *prompt, Words *words)
{
    char *line = NULL;
    size_t size = 0;
    if (!play->quiet) fputs(prompt, stdout);
    bool read = fflush(stdout) == 0 && getline(&line, &size, stdin) >= 0;
    char *text = read ? (char *)harmless(format("%.*s", (int)strcspn(line, "\r\n"), line)) : lasting(1, 1), *end = text;
    free(line);
    if (!play->quiet && (!read || !isatty(STDIN_FILENO))) say("%s", text);
    for (const char *at = text; *at; at++)
        if (!strchr("[]", *at) && !(*at == ' ' && end > text && end[-1] == ',')) *end++ = *at;
    *end = '\0';
    words->count = 0;
    for (char *word = strtok_r(text, " ", &end); word && words->count < MOST_WORDS; word = strtok_r(NULL, " ", &end))
        words->items[words->count++] = word;
    return read;
}

bool is_typed_as(const char *name, const char *word)
{
    for (; *name && *word; name++, word++)
        if (strncasecmp(name, word, 1) != 0 && !(*name == ' ' && *word == '_')) return false;
    return !*name && !*word;
}

const RosterUnit *play_unit(const Play *play, const char *word)
{
    for (const RosterUnit *unit = play->roster.units; unit < play->roster.units + play->roster.unit_count; unit++)
        if (is_typed_as(json_string_value(part_of(unit->json, "id")), word)) return unit;
    return NULL;
}

json_t *play_space(Play *play, const char *word)
{
    const RosterUnit *unit = play_unit(play, word);
    if (unit && part_of(unit->json, "at")) return json_incref(part_of(unit->json, "at"));
    json_t *space = json_loads(format("[%s]", word), 0, NULL);
    if (json_array_size(space) == 2 && json_is_integer(json_array_get(space, 0)) &&
        json_is_integer(json_array_get(space, 1)))
        return space;
    json_decref(space);
    play->notice = format("\"%s\" is no space; type a column and a row, as in 3,2, or a living unit's id.", word);
    return NULL;
}

/* Takes a list of orders, and makes it the draft if all of them are legal. */
static bool set_draft(Play *play, json_t *draft)
{
    json_t *reply =
        draft ? play_ask(play, "game_check", json_pack("{s:s, s:O}", "seat", play->seat, "orders", draft)) : NULL;
    FOR_EACH_JSON (verdict, part_of(reply, "orders"))
        if (!flag_of(verdict, "legal"))
            play->notice = format("Not for %s: %s.", name_of(verdict, "unit"), text_of(verdict, "message"));
    bool legal = flag_of(reply, "legal");
    if (legal) {
        json_decref(play->draft);
        json_decref(play->verdicts);
        play->draft = json_incref(draft);
        play->verdicts = json_incref(part_of(reply, "orders"));
    }
    json_decref(draft);
    json_decref(reply);
    return legal;
}

/* The commands. Each returns whether the screen is to be drawn again. */

typedef struct Talk {
    Play *play;
    Words words;
    json_t *history; /* the earlier drafts */
    Resolve resolve;
} Talk;

static bool change_draft(Talk *talk, json_t *draft)
{
    json_t *before = json_incref(talk->play->draft);
    bool changed = set_draft(talk->play, draft);
    if (changed) json_array_append(talk->history, before);
    json_decref(before);
    return changed;
}

static bool go(Talk *talk)
{
    talk->resolve = COMMITS;
    return false;
}

static bool quit(Talk *talk)
{
    talk->resolve = QUITS;
    return false;
}

static bool undo(Talk *talk)
{
    size_t count = json_array_size(talk->history);
    if (!count) {
        talk->resolve = TAKES_BACK;
        return false;
    }
    set_draft(talk->play, json_incref(json_array_get(talk->history, count - 1)));
    json_array_remove(talk->history, count - 1);
    return true;
}

static bool hint(Talk *talk)
{
    json_t *reply =
        play_ask(talk->play, "game_suggest", json_pack("{s:s, s:s}", "seat", talk->play->seat, "bot", "smart"));
    bool changed = change_draft(talk, json_incref(part_of(reply, "orders")));
    json_decref(reply);
    return changed;
}

static bool options(Talk *talk)
{
    Play *play = talk->play;
    const RosterUnit *unit = play_unit(play, talk->words.items[1]);
    json_t *reply = unit ? play_ask(play, "game_options", json_pack("{s:s}", "seat", play->seat)) : NULL;
    const char *text = "", *last = "";
    FOR_EACH_JSON (option, part_of(reply, "options")) {
        if (!unit || !json_equal(part_of(option, "unit"), part_of(unit->json, "id"))) continue;
        /* Those that differ only in their last word share a line. */
        const char *order = play->dialect->order_text(option), *rest = strrchr(order, ' ');
        const char *kind = rest ? format("%.*s", (int)(rest - order), order) : order;
        text = rest && strcmp(kind, last) == 0 ? format("%s%s", text, rest) : joined(text, "\n", order);
        last = kind;
    }
    play->notice = *text ? text : format("\"%s\" is no living unit of yours.", talk->words.items[1]);
    json_decref(reply);
    return false;
}

static bool look(Talk *talk)
{
    Play *play = talk->play;
    json_t *space = play_space(play, talk->words.items[1]);
    const Spot *spot = space ? canvas_spot(&play->canvas, point_of(space)) : NULL;
    if (space)
        play->notice =
            format("%s: %s", space_text(space), spot ? canvas_describe(&play->canvas, spot) : "off the board");
    for (int air = 0; spot && air < 2; air++) {
        const RosterUnit *unit = air ? spot->air : spot->ground;
        if (unit)
            play->notice = format("%s\n%s: %s's %s, %s of %s hp", play->notice, unit->name, name_of(unit->json, "seat"),
                                  name_of(unit->json, "type"), counted(number_of(unit->json, "figures"), "figure"),
                                  amount(number_of(unit->json, "hp")));
        if (unit && play->dialect->state_text)
            play->notice = format("%s; in all %s", play->notice, play->dialect->state_text(play, unit));
    }
    if (spot) play->canvas.centre = point_of(space);
    json_decref(space);
    return spot != NULL;
}

static bool save(Talk *talk)
{
    Play *play = talk->play;
    const char *path = "";
    for (int i = 1; i < talk->words.count; i++) path = joined(path, " ", talk->words.items[i]);
    if (input_was_read(path) && !is_same_file(path, play->loaded)) {
        play->notice = "That is the scenario or its rules; save to a file of its own, such as game.json.";
        return false;
    }
    json_t *reply = play_ask(play, "game_save", NULL);
    if (reply && output_save(path, json_text(part_of(reply, "save"), JSON_COMPACT)))
        play->notice = format("Saved%s. Go on with: fray play %s",
                              json_array_size(play->draft) ? ", without the orders not yet committed" : "", path);
    json_decref(reply);
    return false;
}

static bool help(Talk *talk);

typedef struct Verb {
    const char *name, *operand, *help;
    bool (*run)(Talk *talk);
} Verb;

static const Verb VERBS[] = {{"go", "", "commit your orders", go},
                             {"undo", "", "take back the last order; or, against bots, the last turn", undo},
                             {"hint", "", "let the bot draft your orders", hint},
                             {"options", "UNIT", "list what a unit can do", options},
                             {"look", "SPACE", "describe a space, and centre a large board on it", look},
                             {"save", "FILE", "save the game", save},
                             {"help", "", "show this", help},
                             {"quit", "", "leave", quit}};

static bool help(Talk *talk)
{
    Table table = {"ll"};
    for (const char *const *pair = talk->play->dialect->help; *pair; pair += 2)
        TABLE_ROW(&table, paint(BOLD, pair[0]), pair[1]);
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        TABLE_ROW(&table, paint(BOLD, joined(verb->name, " ", verb->operand)), verb->help);
    if (!talk->play->quiet) table_print(&table);
    return false;
}

static bool obey(Talk *talk)
{
    const Words *words = &talk->words;
    if (!words->count) return true;
    bool is_order = words->count > 1 && play_unit(talk->play, words->items[0]);
    for (const Verb *verb = VERBS; !is_order && verb < VERBS + COUNT_OF(VERBS); verb++) {
        if (strcasecmp(words->items[0], verb->name) != 0) continue;
        if ((words->count > 1) == (*verb->operand != '\0')) return verb->run(talk);
        talk->play->notice = format("Type it as: %s", joined(verb->name, " ", verb->operand));
        return false;
    }
    return change_draft(talk, talk->play->dialect->add_order(talk->play, words));
}

Resolve talk(Play *play)
{
    Talk talk = {play, .history = or_exit(json_array())};
    set_draft(play, or_exit(json_array()));
    for (bool redraw = true; talk.resolve == GOES_ON;) {
        if (redraw) screen_draw(play);
        if (play->notice) (play->quiet ? warn : say)("%s", play->notice);
        play->notice = NULL;
        if (read_words(play, format("%s> ", paint(BOLD, short_name(play->seat))), &talk.words))
            redraw = obey(&talk);
        else
            talk.resolve = QUITS;
    }
    json_decref(talk.history);
    return talk.resolve;
}
