/* Shows the numbers on a unit's sheet: attack and defense by damage type, and each stat with its sources. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

#include <string.h>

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

/* A stat with no sources is left out if the table of damage types has it, or if it is a default of little interest. */
static bool goes_without_saying(const char *name, const json_t *stat)
{
    static const char *const ALWAYS[] = {"accuracy", "moves", "initiative"};
    for (size_t i = 0; i < COUNT_OF(ALWAYS); i++)
        if (strcmp(name, ALWAYS[i]) == 0) return false;
    return strchr(name, '.') || number_of(stat, "value") == number_of(stat, "default");
}

static void show_sources(const json_t *reply, bool full)
{
    Table table = {"lrrll"};
    TABLE_TITLES(&table, "", "value", "base", "effect", "from");
    const char *name = NULL;
    json_t *stat = NULL;
    json_object_foreach (part_of(reply, "stats"), name, stat) {
        const json_t *sources = part_of(stat, "sources"), *first = json_array_get(sources, 0);
        double value = number_of(stat, "value"), base = number_of(stat, "base");
        if (!full && !first && goes_without_saying(name, stat)) continue;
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

void show_sheet_stats(const json_t *reply, bool full)
{
    show_damage_types(reply, full);
    show_sources(reply, full);
    show_conditions(part_of(reply, "conditional"));
}
