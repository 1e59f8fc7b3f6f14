/* A bot's turn, and what its duties share. */
#include "realm/bots/bots.h"

#include "base/hash.h"
#include "realm/armies/upkeep.h"
#include "realm/bots/bot.h"
#include "realm/guilds/guilds.h"

const char *const TEMPERAMENTS[] = {
#define TEMPERAMENT(name, ...) name,
#include "realm/bots/temperaments.def"
#undef TEMPERAMENT
    NULL};

static const Temper TEMPERS[] = {
#define TEMPERAMENT(name, ...) {__VA_ARGS__},
#include "realm/bots/temperaments.def"
#undef TEMPERAMENT
};

int temperament_count(void)
{
    return COUNT_OF(TEMPERS);
}

bool bot_order(Bot *bot, Command command)
{
    return !realm_order(bot->context, bot->realm, bot->player, &command).rule;
}

/* The wars report a refusal, which must not be held against the next command. */
bool bot_order_war(Bot *bot, const Value *command)
{
    Diagnostics refusals = {0};
    Context context = {bot->context->arena, &refusals};
    bool accepted = context_ok(&context) && guilds_command(&context, bot->realm, bot->player, command);
    if (context_status(&context) == FRAY_OUT_OF_MEMORY) report_no_memory(bot->context);
    diagnostics_clear(&refusals);
    return accepted;
}

double bot_taste(const Bot *bot, const char *thing)
{
    uint64_t hash = hash_text(hash_text(HASH_START, thing), bot->player->name);
    return 0.8 + 0.4 * (double)((hash >> 16) % 101) / 100;
}

int64_t bot_spare_gold(const Bot *bot)
{
    return bot->player->gold - bot->wages;
}

bool bot_is_rich(const Bot *bot)
{
    enum { TURNS_OF_TAXES = 4 };
    return bot_spare_gold(bot) > TURNS_OF_TAXES * bot->taxes;
}

Space bot_draw_tile(Bot *bot, Space centre, int reach)
{
    Grid grid = bot->realm->land->grid;
    Window near = window_around(grid, centre, reach);
    int x = near.left + bot_draw(bot, near.right - near.left);
    return grid_space(grid, x, near.top + bot_draw(bot, near.bottom - near.top));
}

List bot_troops_in(const Bot *bot, const City *city)
{
    List troops = {0};
    FOR_EACH_STACK_AT (stack, bot->realm, city->space)
        if (stack->owner == bot->player && stack->errand == ERRAND_HOLD)
            FOR_EACH_ITEM (Troop, troop, stack->troops) list_add(&troops, bot->context->arena, troop);
    return troops;
}

void bot_play(Context *context, Realm *realm, Player *player, Dice *dice)
{
    Bot bot = {context, realm, player, dice, &TEMPERS[player->bot]};
    /* Where and as what a person starts again is for them to choose. */
    if (!player->cities.count && (player->is_human || !bot_order(&bot, (Command){&COMMAND_RESTART, .race = NONE})))
        return;
    bot.manpower = player_manpower(realm, player);
    bot.taxes = player_yield(realm, player, YIELD_GOLD).total;
    bot.wages = player_wages(player);
    bot_study(&bot);
    bot_build(&bot);
    if (player->bot == STEWARD) return;

    bot.survey = player_survey(context->arena, realm, player, true);
    bot_employ(&bot);
    bot_settle(&bot);
    bot_muster(&bot);
    bot_equip(&bot);
    bot_march(&bot);
    bot_serve_guild(&bot);
}
