/* Shows a campaign: its story, and then how the world, its players and its guilds stand. */
#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "chronicle.h"
#include "show.h"

enum { MOST_LISTED = 10, CURVE_WIDTH = 50, BAR_WIDTH = 12 };

/* A key of the census over the years, as a line of blocks. A running total is drawn by what each stretch adds. */
static const char *curve_of(const json_t *census, const char *key, bool is_total)
{
    static const char *const BLOCKS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    size_t years = json_array_size(census) - 1, step = (years + CURVE_WIDTH - 1) / CURVE_WIDTH, width = years / step;
    double heights[CURVE_WIDTH], most = 1;
    for (size_t i = 0; i < width; i++) {
        heights[i] = number_of(json_array_get(census, (i + 1) * step), key);
        if (is_total) heights[i] -= number_of(json_array_get(census, i * step), key);
        if (heights[i] > most) most = heights[i];
    }
    const char *curve = "";
    for (size_t i = 0; i < width; i++)
        curve = format("%s%s", curve, BLOCKS[heights[i] > 0 ? 1 + (int)(7 * heights[i] / most + 0.5) : 0]);
    return curve;
}

static void show_world(const json_t *reply)
{
    enum { FEWEST_YEARS = 5 };
    static const struct {
        const char *key;
        bool is_total;
        Style style;
    } LINES[] = {{"people", false, GREEN}, {"drafted", false, BLUE}, {"sacks", true, RED}, {"famines", true, YELLOW}};
    const json_t *census = part_of(reply, "census"), *battles = part_of(reply, "battles");
    const json_t *last = json_array_get(census, json_array_size(census) - 1);
    Table table = {"lrl"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        TABLE_ROW(&table, LINES[i].key, amount(number_of(last, LINES[i].key)),
                  json_array_size(census) > FEWEST_YEARS
                      ? paint(LINES[i].style, curve_of(census, LINES[i].key, LINES[i].is_total))
                      : "");
    heading("The world");
    table_print(&table);
    say("  Battles by mode: %s clash, %s assault, %s orders, %s skirmish. The guilds fought %s.",
        amount(number_of(battles, "clash")), amount(number_of(battles, "assault")),
        amount(number_of(battles, "orders")), amount(number_of(battles, "skirmish")),
        counted(number_of(reply, "wars"), "war"));
    if (number_of(reply, "famines") > 0)
        say("  Of the famines, %s came where the climate drifts fast.", amount(number_of(reply, "fast_drift_famines")));
}

static const char *guild_name(const json_t *reply, const json_t *id)
{
    FOR_EACH_JSON (guild, part_of(reply, "guilds"))
        if (json_equal(part_of(guild, "id"), id)) return name_of(guild, "name");
    return "";
}

static void show_players(const json_t *reply, bool full)
{
    const json_t *players = part_of(reply, "players");
    double best = number_of(json_array_get(players, 0), "score");
    size_t count = json_array_size(players);
    Table table = {"rllllrrrl"};
    TABLE_TITLES(&table, "", "", "bot", "race", "guild", "cities", "people", "score", " ");
    FOR_EACH_JSON (player, players) {
        if (!full && player_index >= MOST_LISTED) break;
        double score = number_of(player, "score");
        TABLE_ROW(&table, amount((double)player_index + 1), name_of(player, "name"), text_of(player, "bot"),
                  name_of(player, "race"), guild_name(reply, part_of(player, "guild")),
                  amount(number_of(player, "cities")), amount(number_of(player, "people")), amount(score),
                  bar(best > 0 ? score / best : 0, BAR_WIDTH, CYAN));
    }
    heading(flag_of(reply, "over") ? "Final standings" : "Standings");
    table_print(&table);
    if (!full && count > MOST_LISTED)
        say("  %s", paint(DIM, format("--full shows the other %s, and the whole story",
                                      amount((double)(count - MOST_LISTED)))));
}

static void show_guilds(const json_t *reply, bool full)
{
    Table table = {"lrrrl"};
    TABLE_TITLES(&table, "", "members", "rating", "territories", "the greatest");
    FOR_EACH_JSON (guild, part_of(reply, "guilds")) {
        const json_t *greatest = NULL;
        int held = 0;
        FOR_EACH_JSON (territory, part_of(reply, "territories")) {
            if (!json_equal(part_of(territory, "owner"), part_of(guild, "id"))) continue;
            held++;
            if (number_of(territory, "rank") > number_of(greatest, "rank")) greatest = territory;
        }
        if (held || full || json_array_size(part_of(reply, "guilds")) <= MOST_LISTED)
            TABLE_ROW(&table, name_of(guild, "name"), amount(number_of(guild, "members")),
                      amount(number_of(guild, "rating")), amount(held),
                      held ? format("%s, rank %s", name_of(greatest, "label"), amount(number_of(greatest, "rank")))
                           : "");
    }
    if (!table.first->next) return;
    heading("Guilds");
    table_print(&table);
}

void show_campaign(const json_t *reply, bool full)
{
    say("%s %s", paint(BOLD, part_of(reply, "name") ? text_of(reply, "name") : "A campaign"),
        paint(DIM, format("(%s, %s, seed %s, hash %s)",
                          counted((double)json_array_size(part_of(reply, "players")), "player"),
                          counted(number_of(reply, "turns"), "turn"), text_of(reply, "seed"), text_of(reply, "hash"))));
    if (json_array_size(part_of(reply, "census")) == 1) say("This world has ended, and takes no more turns.");
    chronicle_print(reply, full);
    show_world(reply);
    show_players(reply, full);
    show_guilds(reply, full);
}
