/* Shows a war night: each bracket, who owns what, and the guilds. Or it shows the calendar. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "bracket.h"
#include "show.h"

static bool has_owner(const json_t *territory, const char *key)
{
    return json_is_string(part_of(territory, key));
}

static const char *verdict_of(const json_t *territory)
{
    const char *owner = paint(BOLD, name_of(territory, "owner"));
    const json_t *matches = part_of(territory, "matches");
    const json_t *final = json_array_get(matches, json_array_size(matches) - 1);
    const char *how = final ? "" : " unopposed";
    if (!flag_of(territory, "settled")) return "It is not settled yet.";
    if (final && !has_owner(final, "winner"))
        return has_owner(territory, "owner") ? format("Nobody wins, so it stays with %s.", owner) : "Nobody wins.";
    if (json_equal(part_of(territory, "owner"), part_of(territory, "owner_before")))
        return format("Held%s by %s, for a tenure of %s.", how, owner, amount(number_of(territory, "tenure")));
    if (!has_owner(territory, "owner_before")) return format("Taken%s by %s.", how, owner);
    return format("Taken%s by %s from %s.", how, owner, name_of(territory, "owner_before"));
}

static void show_bracket(const json_t *territory, bool full)
{
    say("\n%s %s", paint(BOLD, name_of(territory, "label")),
        paint(DIM, format("rank %s, %s", amount(number_of(territory, "rank")), text_of(territory, "mode"))));
    if (json_array_size(part_of(territory, "matches"))) bracket_print(part_of(territory, "matches"), full);
    say("  %s", verdict_of(territory));
}

static const char *bonus_text(const json_t *bonuses)
{
    const char *text = "", *key = NULL;
    json_t *percent = NULL;
    json_object_foreach (part_of(bonuses, "peace"), key, percent) {
        double sign = key[0] == 'c' || key[0] == 'p' ? -1 : 1;
        if (json_number_value(percent) > 0)
            text = joined(text, ", ", format("%s%% %s", signed_amount(sign * json_number_value(percent)), key));
    }
    return text;
}

static void show_owners(const json_t *territories)
{
    Table table = {"lrlrl"};
    int unowned = 0;
    TABLE_TITLES(&table, "", "rank", "owner", "tenure", "peace bonus");
    FOR_EACH_JSON (territory, territories) {
        unowned += !has_owner(territory, "owner");
        if (has_owner(territory, "owner"))
            TABLE_ROW(&table, name_of(territory, "label"), amount(number_of(territory, "rank")),
                      name_of(territory, "owner"), amount(number_of(territory, "tenure")),
                      bonus_text(part_of(territory, "bonuses")));
    }
    heading("Territories");
    if (table.first->next) table_print(&table);
    if (unowned) say("  %s", paint(DIM, format("%s %s no owner", amount(unowned), unowned == 1 ? "has" : "have")));
}

static void show_guilds(const json_t *guilds, bool full)
{
    enum { MOST_LISTED = 20 };
    Table table = {"llrrrr"};
    int hidden = 0;
    TABLE_TITLES(&table, "", "name", "members", "territories", "rating", "change");
    FOR_EACH_JSON (guild, guilds) {
        size_t owned = json_array_size(part_of(guild, "territories"));
        double rating = number_of(guild, "rating"), change = rating - number_of(guild, "rating_before");
        if (!full && !owned && json_array_size(guilds) > MOST_LISTED) {
            hidden++;
            continue;
        }
        TABLE_ROW(&table, name_of(guild, "id"),
                  json_equal(part_of(guild, "id"), part_of(guild, "name")) ? "" : name_of(guild, "name"),
                  amount((double)json_array_size(part_of(guild, "members"))), amount((double)owned), amount(rating),
                  change != 0 ? signed_amount(change) : "");
    }
    if (!json_array_size(guilds)) return;
    heading("Guilds");
    table_print(&table);
    if (hidden) say("  %s", paint(DIM, format("--full shows %s that own nothing", amount(hidden))));
}

void show_war(const json_t *reply, bool full)
{
    const char *how = has_text(reply, "results", "favourites") ? "the better seed wins" : "results as listed";
    if (part_of(reply, "seed")) how = format("fought by bots, seed %s", text_of(reply, "seed"));
    say("%s %s", paint(BOLD, part_of(reply, "name") ? text_of(reply, "name") : "War night"),
        paint(DIM, format("(%s)", how)));
    FOR_EACH_JSON (roster, part_of(reply, "dropped"))
        say("%s for %s is no entry: it breaks the rule %s.", name_of(roster, "guild"), name_of(roster, "territory"),
            text_of(roster, "reason"));
    FOR_EACH_JSON (territory, part_of(reply, "territories"))
        if (json_array_size(part_of(territory, "seeds"))) show_bracket(territory, full);
    show_owners(part_of(reply, "territories"));
    show_guilds(part_of(reply, "guilds"), full);
}

void show_calendar(const json_t *reply, bool full)
{
    (void)full;
    const json_t *starts = part_of(reply, "wars"), *local = part_of(reply, "local");
    Table table = {"ll"};
    if (local) TABLE_TITLES(&table, text_of(reply, "zone"), "UTC");
    for (size_t i = 0; i < json_array_size(starts); i++) {
        const json_t *start = json_array_get(starts, i);
        if (local)
            TABLE_ROW(&table, json_string_value(json_array_get(local, i)), json_string_value(start));
        else
            TABLE_ROW(&table, format("turn %s", amount(json_number_value(start))));
    }
    say("%s", paint(BOLD, "The next wars"));
    table_print(&table);
}
