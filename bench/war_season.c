/* Plays a season of 100 wars, and shows how the twenty territories spread for several member caps. It exits with 1 if,
 * under the default cap, the strongest guild ever holds half of them.
 *
 * Guild g of n would have 120 / (g + 1) + 8 members but for the cap, and its strength falls evenly from a rating of
 * 2,000 to 1,300: so the strongest is also the largest. Results are drawn from those ratings by Elo's formula, less a
 * penalty for each empty place. Each guild defends what it has, the best first, and attacks at random with what is
 * left. Under the default cap, the strongest tries teams of every size, and its best season is the one shown. */
#include "wars.h"

#include "base/number.h"

#include <math.h>

enum { WARS = 100, STRONGEST = 2000, WEAKEST = 1300, EMPTY_PLACE = 400, TERRITORIES = 20, TEAM = 4 };

static int guild_number(const Guild *guild)
{
    return (int)strtol(guild->id + 1, NULL, 10);
}

/* No rating moves in these wars, so each stays its guild's true strength. */
static int strength_of(const WarRoster *roster)
{
    return roster->guild->rating - EMPTY_PLACE * (TEAM - roster_strength(roster));
}

static int draw_winner(const Match *match, Dice *dice)
{
    double lead = strength_of(match->sides[HOME]) - strength_of(match->sides[AWAY]);
    return dice_fraction(dice) < 1 / (1 + pow(10, -lead / 400)) ? HOME : AWAY;
}

/* NULL if there is none left that it may enter. */
static const Territory *best_target(const War *war, const Guild *guild, Dice *dice)
{
    const Territory *best = NULL;
    double most = 0;
    FOR_EACH_TERRITORY (territory, war) {
        if (guild_roster(guild, territory) || !guild_has_rank_for(war, guild, territory)) continue;
        double appeal = 1 + dice_fraction(dice) + (territory->owner == guild ? 1 + territory->place->rank : 0);
        if (appeal > most) best = territory, most = appeal;
    }
    return best;
}

static void field_teams(War *war, const Guild *guild, int team_size, Dice *dice)
{
    const Territory *target = NULL;
    for (int member = 0; member < guild->members.count; member++) {
        if (member % team_size == 0) target = best_target(war, guild, dice);
        if (target) sign_up(war, guild_number(guild), member, target);
    }
}

typedef struct Spread {
    double mean, owners; /* the strongest's territories, and the guilds that own any */
    int most;
} Spread;

static void count_owners(const War *war, Spread *spread)
{
    FOR_EACH_ITEM (const Guild, guild, war->guilds) {
        int held = 0;
        FOR_EACH_TERRITORY (territory, war) held += territory->owner == guild;
        spread->owners += held ? 1.0 / WARS : 0;
        if (guild_number(guild)) continue;
        spread->mean += (double)held / WARS;
        if (held > spread->most) spread->most = held;
    }
}

static Spread play_season(Context *context, const WarRules *rules, int guilds, int strongests_team)
{
    Spread spread = {0};
    Dice dice = dice_start(0, 0, DICE_BOTS);
    War *war = war_start(context, rules, 0);
    require(context);
    for (int guild = 0; guild < guilds; guild++)
        add_guild(war, guild, STRONGEST - (STRONGEST - WEAKEST) * guild / (guilds - 1),
                  (int)smaller(floor(120.0 / (guild + 1)) + 8, rules->member_cap));
    for (int night = 0; night < WARS; night++) {
        FOR_EACH_ITEM (const Guild, guild, war->guilds)
            field_teams(war, guild, guild_number(guild) ? TEAM : strongests_team, &dice);
        fight_war(war, draw_winner, &dice);
        count_owners(war, &spread);
    }
    war_free(war);
    return spread;
}

/* Returns the most that the strongest ever held. */
static int show_row(Context *context, const WarRules *rules, int guilds, int smallest_team)
{
    Spread best = {0};
    int best_team = 0, most = 0;
    for (int team = TEAM; team >= smallest_team; team--) {
        Spread spread = play_season(context, rules, guilds, team);
        if (spread.mean > best.mean) best = spread, best_team = team;
        if (spread.most > most) most = spread.most;
    }
    printf("%6d %10d %17d %21.1f %9d %16.1f\n", guilds, rules->member_cap, best_team, best.mean, most, best.owners);
    fflush(stdout);
    return most;
}

int main(void)
{
    static const int GUILDS[] = {12, 30}, CAPS[] = {16, 24, 32, 48, 100};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    int usual = rules_with(&context, "")->member_cap, most = -1;
    printf("guilds member cap strongest's teams its mean territories its most guilds with any\n");
    for (size_t i = 0; i < COUNT_OF(GUILDS); i++) {
        for (size_t j = 0; j < COUNT_OF(CAPS); j++) {
            const char *settings = arena_format(&arena, "\"rating_swing\": 0, \"member_cap\": %d", CAPS[j]);
            int held = show_row(&context, rules_with(&context, settings), GUILDS[i], CAPS[j] == usual ? 1 : TEAM);
            if (CAPS[j] == usual && held > most) most = held;
        }
    }
    bool holds = most >= 0 && most < TERRITORIES / 2;
    printf("%s under the default cap of %d, the strongest guild never holds half: at most %d\n",
           holds ? "ok   " : "SHORT", usual, most);
    arena_free(&arena);
    return !holds;
}
