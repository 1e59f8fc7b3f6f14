/* Measures a whole war among 1,000 and among 10,000 guilds of four: founding, sign-up, and every result reported with
 * its rewards. It exits with 1 if ten times the guilds take over 15 times the CPU time, or 12 times the memory. */
#include "wars.h"

#include "base/number.h"

enum { MEMBERS = 4, FIRST_RANK_TERRITORIES = 10, REPEATS = 3, MOST_TIME = 15, MOST_MEMORY = 12 };

typedef struct Cost {
    double seconds, clone_seconds;
    size_t bytes;
} Cost;

static int toss(const Match *match, Dice *dice)
{
    (void)match;
    return (int)dice_below(dice, MATCH_SIDES);
}

static Cost one_war(Context *context, const WarRules *rules, int guilds)
{
    Dice dice = dice_start(1, 0, DICE_BOTS);
    double start = cpu_seconds();
    War *war = war_start(context, rules, 0);
    require(context);
    for (int guild = 0; guild < guilds; guild++) {
        add_guild(war, guild, 1000 + (int)dice_below(&dice, 1000), MEMBERS);
        for (int i = 0; i < MEMBERS; i++) sign_up(war, guild, i, &war->territories[guild % FIRST_RANK_TERRITORIES]);
    }
    size_t before_tidying = war->arena.total_size;
    fight_war(war, toss, &dice);
    double end = cpu_seconds();
    War *clone = war_clone(context, war);
    Cost cost = {end - start, cpu_seconds() - end,
                 war->arena.total_size > before_tidying ? war->arena.total_size : before_tidying};
    war_free(clone);
    war_free(war);
    return cost;
}

static Cost measure(Context *context, const WarRules *rules, int guilds)
{
    Cost least = one_war(context, rules, guilds);
    for (int i = 1; i < REPEATS; i++) {
        Cost cost = one_war(context, rules, guilds);
        least.seconds = smaller(least.seconds, cost.seconds);
        least.clone_seconds = smaller(least.clone_seconds, cost.clone_seconds);
    }
    printf("%6d guilds: %6.0f ms, %5.1f MiB; a copy takes %.1f ms\n", guilds, least.seconds * 1e3,
           (double)least.bytes / MIB, least.clone_seconds * 1e3);
    return least;
}

int main(void)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    const WarRules *rules = rules_with(&context, "");
    Cost few = measure(&context, rules, 1000), many = measure(&context, rules, 10000);
    double time = many.seconds / few.seconds, memory = (double)many.bytes / (double)few.bytes;
    bool holds = time <= MOST_TIME && memory <= MOST_MEMORY;
    printf("%s ten times the guilds take %.1f times the time and %.1f times the memory\n", holds ? "ok   " : "SHORT",
           time, memory);
    arena_free(&arena);
    return !holds;
}
