/* Shows a unit's sheet: what it is, its stats with their sources, and the state that it is in. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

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

static void show_makeup(const json_t *reply)
{
    Table table = {"ll"};
    add_fact(&table, "side", name_of(reply, "side"));
    add_fact(&table, "owner", name_of(reply, "owner"));
    add_fact(&table, "race", entry_name(part_of(reply, "race")));
    static const char *const WORDS[] = {"role", "mission", "formation"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) add_fact(&table, WORDS[i], text_of(reply, WORDS[i]));
    static const char *const LISTS[] = {"tags", "traits", "spells", "abilities"};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) add_fact(&table, LISTS[i], names_text(part_of(reply, LISTS[i])));

    const char *slot = NULL;
    json_t *item = NULL;
    json_object_foreach (part_of(reply, "equipment"), slot, item) {
        double weight = number_of(item, "weight");
        add_fact(&table, slot, joined(entry_name(item), ", ", weight > 0 ? format("weight %s", amount(weight)) : ""));
    }
    blank_line();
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

static const char *wounds_text(const json_t *wounds)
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
    if (number_of(state, "experience") > 0) add_fact(&table, "experience", amount(number_of(state, "experience")));
    FOR_EACH_JSON (enchantment, part_of(state, "enchantments")) {
        double turns = number_of(enchantment, "turns");
        add_fact(&table, "enchantment",
                 joined(name_of(enchantment, "spell"), ", for ", turns > 0 ? counted(turns, "turn") : ""));
    }
    add_fact(&table, "spent", names_text(part_of(state, "spent")));
    if (table.first) heading("State");
    table_print(&table);
}

void show_sheet(const json_t *reply, bool full)
{
    const json_t *type = part_of(reply, "type");
    const char *kind = part_of(type, "label") ? text_of(type, "label") : entry_name(type);
    const char *size = part_of(reply, "side") ? counted(number_of(reply, "figures"), "figure") : "";
    say("%s  %s", paint(BOLD, joined(text_of(reply, "id"), ": ", text_of(reply, "name"))),
        paint(DIM, joined(format("%s, level %s", kind, amount(number_of(reply, "level"))), ", ", size)));
    if (part_of(type, "description")) say("%s", text_of(type, "description"));
    show_makeup(reply);
    show_stats(reply, full);
    show_conditions(part_of(reply, "conditional"));
    show_state(reply);
}
