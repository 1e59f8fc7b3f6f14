/* Shows a unit's sheet: what it is, its stats with their sources, the state that it is in, and its history. */
#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

#include <string.h>

enum { GAUGE_WIDTH = 10, PARAGRAPH_WIDTH = 80 };

static const char *entry_name(const json_t *entry)
{
    if (json_is_string(entry)) return short_name(json_string_value(entry));
    return name_of(entry, "name");
}

static void add_fact(Table *table, const char *title, const char *text)
{
    if (*text) TABLE_ROW(table, paint(DIM, title), text);
}

static const char *names_text(const json_t *entries)
{
    const char *names = "";
    FOR_EACH_JSON (entry, entries) names = joined(names, ", ", entry_name(entry));
    return names;
}

/* Fills lines with the words of a text. */
static void show_paragraph(const char *indent, const json_t *object, const char *key)
{
    const char *text = json_string_value(part_of(object, key)), *line = "";
    while (text && *text) {
        size_t length = strcspn(text, " \n");
        const char *word = harmless(format("%.*s", (int)length, text));
        if (*line && text_width(indent) + text_width(line) + 1 + text_width(word) > PARAGRAPH_WIDTH) {
            say("%s%s", indent, line);
            line = "";
        }
        line = joined(line, " ", word);
        text += length + (text[length] != '\0');
    }
    if (*line) say("%s%s", indent, line);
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
    static const char *const WORDS[] = {"role", "mission", "formation"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) add_fact(&table, WORDS[i], text_of(reply, WORDS[i]));
    static const char *const LISTS[] = {"tags", "traits", "abilities"};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) add_fact(&table, LISTS[i], names_text(part_of(reply, LISTS[i])));
    double wages = number_of(reply, "wages");
    add_fact(&table, "wages", wages > 0 ? format("%s a turn", amount(wages)) : "none");
    blank_line();
    table_print(&table);
}

static const char *unless_zero(double number, const char *suffix)
{
    return number > 0 ? format("%s%s", amount(number), suffix) : "";
}

/* Defense is green where it is better than against the other physical types. */
static void show_damage_types(const json_t *reply, bool full)
{
    double usual_defense = number_of(part_of(part_of(reply, "stats"), "defense"), "value");
    Table table = {"lrrr"};
    TABLE_TITLES(&table, "", "attack", "defense", "resist");
    FOR_EACH_JSON (type, part_of(reply, "damage_types")) {
        double attack = number_of(type, "attack"), defense = number_of(type, "defense"),
               resist = number_of(type, "resist");
        if (!full && attack + defense + resist == 0) continue;
        TABLE_ROW(&table, name_of(type, "type"), attack > 0 ? paint(BOLD, amount(attack)) : "",
                  defense > usual_defense ? paint(GREEN, amount(defense)) : unless_zero(defense, ""),
                  unless_zero(resist, "%"));
    }
    if (table.first == table.last) return;
    heading("Attack and defense");
    table_print(&table);
}

static void show_equipment(const json_t *reply)
{
    const json_t *load = part_of(reply, "load");
    Table table = {"llrl"};
    const char *slot = NULL;
    json_t *item = NULL;
    json_object_foreach (part_of(reply, "equipment"), slot, item)
        TABLE_ROW(&table, paint(DIM, slot), entry_name(item), amount(number_of(item, "weight")));
    if (!table.first) return;
    double share = number_of(load, "percent") / 100;
    const char *burden = text_of(load, "burden");
    TABLE_ROW(&table, paint(DIM, "load"), gauge(share < 1 ? share : 1, GAUGE_WIDTH, *burden ? YELLOW : GREEN),
              paint(BOLD, amount(number_of(load, "weight"))),
              joined(format("of %s", amount(number_of(load, "capacity"))), ", ", burden));
    heading("Equipment");
    table_print(&table);
}

static const char *spell_text(const json_t *spell)
{
    const char *text = "", *effects = "", *type = NULL;
    json_t *damage = NULL;
    json_object_foreach (part_of(spell, "damage"), type, damage)
        text = joined(text, ", ", format("%s %s", amount(json_number_value(damage)), short_name(type)));
    text = joined(text, ", ", unless_zero(number_of(spell, "heal"), " healed"));
    FOR_EACH_JSON (effect, part_of(spell, "effects")) effects = joined(effects, " and ", effect_text(effect));
    double turns = number_of(spell, "turns");
    if (*effects) text = joined(text, ", ", joined(effects, " for ", turns > 0 ? counted(turns, "turn") : "good"));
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

static void show_stats(const json_t *reply, bool full)
{
    Table table = {"lrrll"};
    TABLE_TITLES(&table, "", "value", "base", "effect", "from");
    const char *name = NULL;
    json_t *stat = NULL;
    json_object_foreach (part_of(reply, "stats"), name, stat) {
        const json_t *sources = part_of(stat, "sources"), *first = json_array_get(sources, 0);
        double value = number_of(stat, "value"), base = number_of(stat, "base");
        if (!full && !first && value == number_of(stat, "default")) continue;
        TABLE_ROW(&table, short_name(name), paint(BOLD, amount(value)), first ? amount(base) : "",
                  first ? effect_text(first) : "", effect_origin(first));
        FOR_EACH_JSON (source, sources)
            if (source != first) TABLE_ROW(&table, [3] = effect_text(source), effect_origin(source));
    }
    heading("Stats");
    table_print(&table);
}

static void show_conditions(const json_t *effects)
{
    if (!json_array_size(effects)) return;
    Table table = {"ll"};
    FOR_EACH_JSON (effect, effects) TABLE_ROW(&table, effect_text(effect), effect_origin(effect));
    heading("Effects that depend on the opponent or the situation");
    table_print(&table);
}

const char *wounds_text(const json_t *wounds)
{
    double figures = 0, total = 0;
    FOR_EACH_JSON (pair, wounds) {
        double bearers = json_number_value(json_array_get(pair, 1));
        figures += bearers;
        total += bearers * json_number_value(json_array_get(pair, 0));
    }
    return figures > 0 ? format("%s, on %s", amount(total), counted(figures, "figure")) : "";
}

/* Only what differs from a fresh unit's. */
static void show_state(const json_t *reply)
{
    static const char *const SPENDABLE[] = {"morale", "mana"};
    const json_t *state = part_of(reply, "state");
    Table table = {"ll"};
    add_fact(&table, "wounds", wounds_text(part_of(state, "wounds")));
    for (size_t i = 0; i < COUNT_OF(SPENDABLE); i++) {
        double left = number_of(state, SPENDABLE[i]),
               all = number_of(part_of(part_of(reply, "stats"), SPENDABLE[i]), "value");
        if (left != all) add_fact(&table, SPENDABLE[i], format("%s of %s", amount(left), amount(all)));
    }
    FOR_EACH_JSON (enchantment, part_of(state, "enchantments")) {
        double turns = number_of(enchantment, "turns");
        add_fact(&table, "enchantment",
                 joined(name_of(enchantment, "spell"), ", for ", turns > 0 ? counted(turns, "turn") : ""));
    }
    add_fact(&table, "spent", names_text(part_of(state, "spent")));
    if (table.first) heading("State");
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
    show_makeup(reply);
    show_damage_types(reply, full);
    show_stats(reply, full);
    show_conditions(part_of(reply, "conditional"));
    show_equipment(reply);
    show_spells(part_of(reply, "spells"));
    show_state(reply);
    show_history(reply, full);
}
