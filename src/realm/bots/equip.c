/* How a bot uses the armoury. Each type has one kit, an item for a slot that it leaves empty, so that its veterans and
 * its recruits come to be alike and can merge. */
#include "base/number.h"
#include "realm/armies/troop.h"
#include "realm/bots/bot.h"

#include <string.h>

/* The item that adds most threat for its price, or NONE. It is judged on a plain figure, so that research never changes
 * it. Only a rich bot wants one that adds less than that gold would in recruits. */
static int kit_for(const Bot *bot, int type)
{
    const Realm *realm = bot->realm;
    const Profile *bare = profile_of_type(realm, NULL, type);
    int best = NONE;
    double most = bare && !bot_is_rich(bot) ? bare->threat / larger(bare->cost, 1) : 0;
    for (int item = 0; bare && item < realm->pack->item_names.count; item++) {
        Troop supposed = {.type = type, .level = 1};
        memcpy(supposed.equipment, realm->pack->types[type].equipment, sizeof supposed.equipment);
        int *slot = &supposed.equipment[realm->pack->items[item].slot];
        if (*slot != NONE) continue;
        *slot = item;
        const Profile *armed = profile_supposing(realm, NULL, &supposed);
        if (!armed || !armed->is_valid || armed->moves < bare->moves) continue;
        double worth = (armed->threat - bare->threat) / larger((double)realm->rules->prices[item], 1);
        if (worth <= most) continue;
        most = worth;
        best = item;
    }
    return best;
}

static bool is_plain(const Troop *troop)
{
    return memcmp(troop->equipment, troop->profile->unit.type->equipment, sizeof troop->equipment) == 0;
}

static bool is_being_made(const Player *player, int item)
{
    FOR_EACH_ITEM (Craft, craft, player->crafts)
        if (craft->item == item) return true;
    return false;
}

static void outfit(Bot *bot, Troop *troop)
{
    const Player *player = bot->player;
    int item = kit_for(bot, troop->type);
    if (item == NONE) return;
    int64_t lacking = troop->state.figures - player->items[item];
    if (lacking <= 0) {
        bot_order(bot,
                  (Command){&COMMAND_EQUIP, .unit = troop, .item = item, .slot = bot->realm->pack->items[item].slot});
        return;
    }
    /* The unit may have grown by the time that they are made. */
    int64_t count = lacking + troop->state.figures / 4;
    int64_t price = whole_up((double)count * item_price(bot->realm, player, item));
    if (!is_being_made(player, item) && price <= bot_spare_gold(bot) / 2)
        bot_order(bot, (Command){&COMMAND_BUY, .item = item, .count = count});
}

/* It sees to one city in a turn, and sells its stock rather than leave wages unpaid. */
void bot_equip(Bot *bot)
{
    const Player *player = bot->player;
    List troops =
        bot_troops_in(bot, player->cities.items[bot_chance(bot, 0.3) ? 0 : bot_draw(bot, player->cities.count)]);
    FOR_EACH_ITEM (Troop, troop, troops)
        if (troop_fights(troop) && is_plain(troop) && !calling_of(bot->realm, troop)->is_wild) outfit(bot, troop);
    for (int item = 0; item < bot->realm->pack->item_names.count && player->gold + bot->taxes < bot->wages; item++)
        if (player->items[item]) bot_order(bot, (Command){&COMMAND_SELL, .item = item, .count = player->items[item]});
}
