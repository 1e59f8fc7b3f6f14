/* Shows a unit's sheet: what it is, the state that it is in, what it has and knows, and its history. */
#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

#include <string.h>

enum { GAUGE_WIDTH = 10, PARAGRAPH_WIDTH = 80, DESCRIPTION_WIDTH = 46 };

static const char *entry_name(const json_t *entry)
{
    if (json_is_string(entry)) return short_name(json_string_value(entry));
    return name_of(entry, "name");
}

static void add_fact(Table *table, const char *title, const char *text)
{
    if (*text) TABLE_ROW(table, paint(DIM, title), text);
}

const char *unless_zero(double number, const char *suffix)
{
    return number > 0 ? format("%s%s", amount(number), suffix) : "";
}

static const char *names_text(const json_t *entries)
{
    const char *names = "";
    FOR_EACH_JSON (entry, entries) names = joined(names, ", ", entry_name(entry));
    return names;
}

/* Takes from the front of a text as many words as fit a line. */
static const char *take_line(const char **text, int width)
{
    const char *line = "";
    while (**text) {
        size_t length = strcspn(*text, " \n");
        const char *word = harmless(format("%.*s", (int)length, *text));
        if (*line && text_width(line) + 1 + text_width(word) > width) break;
        line = joined(line, " ", word);
        *text += length + ((*text)[length] != '\0');
    }
    return line;
}

static void show_paragraph(const char *indent, const json_t *object, const char *key)
{
    const char *text = json_string_value(part_of(object, key));
    while (text && *text) say("%s%s", indent, take_line(&text, PARAGRAPH_WIDTH - text_width(indent)));
}

/* Adds a row with an entry's description in that column, and further rows for what does not fit. */
static void add_described(Table *table, Row row, int column, const json_t *entry)
{
    const char *text = part_of(entry, "description") ? json_string_value(part_of(entry, "description")) : "";
    do {
        row.cells[column] = take_line(&text, DESCRIPTION_WIDTH);
        table_add(table, row);
        row = (Row){0};
    } while (*text);
}

const char *level_text(const json_t *object)
{
    const char *level = amount(number_of(object, "level"));
    return part_of(object, "rank") ? format("%s (%s)", level, name_of(object, "rank")) : level;
}

static const char *threat_text(const json_t *threat)
{
    Style style = has_text(threat, "word", "weak") || has_text(threat, "word", "medium") ? BOLD : RED;
    return format("%s, %s", paint(style, text_of(threat, "word")), fixed(number_of(threat, "score"), 1));
}

static const char *experience_text(const json_t *reply)
{
    double earned = number_of(part_of(reply, "state"), "experience");
    const json_t *next = part_of(reply, "next_level");
    if (!next) return earned > 0 ? amount(earned) : "";
    return format("%s, of %s for level %s", amount(earned), amount(number_of(next, "experience")), level_text(next));
}

static void show_makeup(const json_t *reply)
{
    Table table = {"ll"};
    add_fact(&table, "threat", threat_text(part_of(reply, "threat")));
    add_fact(&table, "experience", experience_text(reply));
    add_fact(&table, "side", name_of(reply, "side"));
    add_fact(&table, "owner", name_of(reply, "owner"));
    add_fact(&table, "race", entry_name(part_of(reply, "race")));
    add_fact(&table, "role", text_of(reply, "role"));
    if (!has_text(reply, "role", "worker"))
        add_fact(&table, "mission", joined(text_of(reply, "mission"), ", ", text_of(reply, "formation")));
    add_fact(&table, "tags", names_text(part_of(reply, "tags")));
    add_fact(&table, "abilities", names_text(part_of(reply, "abilities")));
    add_fact(&table, "spent", names_text(part_of(part_of(reply, "state"), "spent")));
    double wages = number_of(reply, "wages");
    add_fact(&table, "wages", wages > 0 ? format("%s a turn", amount(wages)) : "none");
    blank_line();
    table_print(&table);
}

static void show_traits(const json_t *traits)
{
    Table table = {"lll"};
    FOR_EACH_JSON (trait, traits) {
        Row row = {{entry_name(trait), flag_of(trait, "subclass") ? paint(DIM, "subclass") : ""}};
        add_described(&table, row, 2, trait);
    }
    if (table.first) heading("Traits");
    table_print(&table);
}

static void show_equipment(const json_t *reply)
{
    const json_t *load = part_of(reply, "load");
    Table table = {"llrl"};
    const char *slot = NULL;
    json_t *item = NULL;
    json_object_foreach (part_of(reply, "equipment"), slot, item)
        add_described(&table, (Row){{paint(DIM, slot), entry_name(item), amount(number_of(item, "weight"))}}, 3, item);
    if (!table.first) return;
    double share = number_of(load, "percent") / 100;
    const char *burden = text_of(load, "burden");
    TABLE_ROW(&table, paint(DIM, "load"), gauge(share < 1 ? share : 1, GAUGE_WIDTH, *burden ? YELLOW : GREEN),
              paint(BOLD, amount(number_of(load, "weight"))),
              joined(format("of %s", amount(number_of(load, "capacity"))), ", ", burden));
    heading("Equipment");
    table_print(&table);
}

/* The effects of an enchantment that has so many turns to run. */
static const char *enchantment_text(const json_t *spell, double turns)
{
    const char *effects = "";
    FOR_EACH_JSON (effect, part_of(spell, "effects")) effects = joined(effects, " and ", effect_text(effect));
    return joined(effects, " ", turns > 0 ? format("for %s", counted(turns, "turn")) : "until dispelled");
}

const char *spell_text(const json_t *spell)
{
    const char *text = "", *type = NULL;
    json_t *damage = NULL;
    json_object_foreach (part_of(spell, "damage"), type, damage)
        text = joined(text, ", ", format("%s %s", amount(json_number_value(damage)), short_name(type)));
    text = joined(text, ", ", unless_zero(number_of(spell, "heal"), " healed"));
    if (json_array_size(part_of(spell, "effects")))
        text = joined(text, ", ", enchantment_text(spell, number_of(spell, "turns")));
    return joined(text, "; ", flag_of(spell, "resistible") ? "resistible" : "");
}

static void show_spells(const json_t *spells)
{
    if (!json_array_size(spells)) return;
    Table table = {"lrrrll"};
    TABLE_TITLES(&table, "", "mana", "range", "radius", "on", "");
    FOR_EACH_JSON (spell, spells)
        TABLE_ROW(&table, entry_name(spell), amount(number_of(spell, "mana")), amount(number_of(spell, "range")),
                  unless_zero(number_of(spell, "radius"), ""), text_of(spell, "target"), spell_text(spell));
    heading("Spells");
    table_print(&table);
}

static void show_enchantments(const json_t *enchantments)
{
    Table table = {"ll"};
    FOR_EACH_JSON (spell, enchantments)
        TABLE_ROW(&table, entry_name(spell), enchantment_text(spell, number_of(spell, "turns_left")));
    if (table.first) heading("Enchantments");
    table_print(&table);
}

typedef struct Hurt {
    double figures, wounds;
} Hurt;

static Hurt hurt_of(const json_t *wounds)
{
    Hurt hurt = {0};
    FOR_EACH_JSON (pair, wounds) {
        double bearers = json_number_value(json_array_get(pair, 1));
        hurt.figures += bearers;
        hurt.wounds += bearers * json_number_value(json_array_get(pair, 0));
    }
    return hurt;
}

const char *wounds_text(const json_t *wounds)
{
    Hurt hurt = hurt_of(wounds);
    return hurt.figures > 0 ? format("%s, on %s", amount(hurt.wounds), counted(hurt.figures, "figure")) : "";
}

static double stat_of(const json_t *reply, const char *name)
{
    return number_of(part_of(part_of(reply, "stats"), name), "value");
}

static void add_gauge(Table *table, const char *title, double left, double all, const char *note)
{
    if (left == 0 && all == 0) return;
    const char *meter = gauge(left < all ? left / all : 1, GAUGE_WIDTH, 2 * left < all ? YELLOW : GREEN);
    TABLE_ROW(table, paint(DIM, title), meter, paint(BOLD, amount(left)),
              joined(format("of %s", amount(all)), ", ", note));
}

/* Health is the hit points of all the figures together. */
static void show_condition(const json_t *reply)
{
    const json_t *state = part_of(reply, "state");
    Hurt hurt = hurt_of(part_of(state, "wounds"));
    double figures = number_of(reply, "figures"), health = figures * stat_of(reply, "hp");
    Table table = {"llrl"};
    add_gauge(&table, "health", health - hurt.wounds, health,
              figures > 1 && hurt.figures > 0 ? format("%s wounded", counted(hurt.figures, "figure")) : "");
    add_gauge(&table, "morale", number_of(state, "morale"), stat_of(reply, "morale"), "");
    add_gauge(&table, "mana", number_of(state, "mana"), stat_of(reply, "mana"), "");
    blank_line();
    table_print(&table);
}

static const char *deed_text(const json_t *deed)
{
    const char *text = text_of(deed, "text");
    if (has_text(deed, "event", "raised")) return joined("raised", ": ", text);
    if (has_text(deed, "event", "level"))
        return joined(format("reached level %s", amount(number_of(deed, "level"))), ", ", text);
    if (!has_text(deed, "event", "battle")) return text;

    double losses = number_of(deed, "losses");
    text = joined(*text ? text : "a battle", ": ", text_of(deed, "outcome"));
    text = joined(text, ", ", losses > 0 ? format("%s fell", counted(losses, "figure")) : "");
    return joined(text, ", ", unless_zero(number_of(deed, "earned"), " experience"));
}

static void show_history(const json_t *reply, bool full)
{
    const json_t *type = part_of(reply, "type"), *race = full ? part_of(reply, "race") : NULL;
    const json_t *chronicle = part_of(part_of(reply, "state"), "chronicle");
    bool has_lore = part_of(type, "lore") || part_of(race, "lore");
    if (has_lore || chronicle) heading("History");
    show_paragraph("  ", race, "lore");
    show_paragraph("  ", type, "lore");
    if (has_lore && chronicle) blank_line();
    Table table = {"rl"};
    FOR_EACH_JSON (deed, chronicle) {
        const char *turn = part_of(deed, "turn") ? format("turn %s", amount(number_of(deed, "turn"))) : "";
        TABLE_ROW(&table, *turn ? paint(DIM, turn) : "", deed_text(deed));
    }
    table_print(&table);
}

void show_sheet(const json_t *reply, bool full)
{
    const json_t *type = part_of(reply, "type");
    const char *kind = part_of(type, "label") ? text_of(type, "label") : entry_name(type);
    const char *size = part_of(reply, "side") ? counted(number_of(reply, "figures"), "figure") : "";
    say("%s  %s", paint(BOLD, joined(text_of(reply, "id"), ": ", text_of(reply, "name"))),
        paint(DIM, joined(format("%s, level %s", kind, level_text(reply)), ", ", size)));
    show_paragraph("", type, "description");
    show_condition(reply);
    show_makeup(reply);
    show_sheet_stats(reply, full);
    show_traits(part_of(reply, "traits"));
    show_equipment(reply);
    show_spells(part_of(reply, "spells"));
    show_enchantments(part_of(reply, "enchantments"));
    show_history(reply, full);
}
