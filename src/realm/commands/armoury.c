/* The armoury. Each figure needs a piece of an item. What a type comes with is its own: it is free to put back, and is
 * never stock. */
#include "base/number.h"
#include "realm/armies/troop.h"
#include "realm/commands/decree.h"
#include "rules/load.h"
#include "rules/shapes.h"

#define MOST_PIECES INT64_C(1000000000)

double item_price(const Realm *realm, const Player *player, int item)
{
    return tidy((double)realm->rules->prices[item] * (1 - player->peace[PEACE_PRICES] / 100));
}

/* It is never more than the item costs, whatever the discount. */
int64_t item_resale(const Realm *realm, const Player *player, int item)
{
    double price = (double)realm->rules->prices[item];
    return whole_down(smaller(price * realm_share(realm, REALM_RESALE), item_price(realm, player, item)));
}

double crafting_turns(const Realm *realm, const Player *player)
{
    return tidy(larger(1, realm->settings[REALM_CRAFTING] * (1 - player->peace[PEACE_CRAFTING] / 100)));
}

static void start_craft(Decree *decree, int turns, int64_t count)
{
    Realm *realm = decree->realm;
    Craft *craft = count ? list_add(&decree->player->crafts, &realm->arena, ARENA_NEW(&realm->arena, Craft, 1)) : NULL;
    if (craft) *craft = (Craft){decree->command->item, realm->turn + turns, count};
}

static bool buy(Decree *decree)
{
    Realm *realm = decree->realm;
    Player *player = decree->player;
    const Command *command = decree->command;
    if (!check_count(decree, "items", command->count, MOST_PIECES)) return false;
    /* With 3.8 turns, a fifth of the pieces take 3 and the rest 4, so that every percent of a bonus counts. */
    double turns = crafting_turns(realm, player);
    int sooner = (int)floor(turns);
    int64_t late = whole_down((double)command->count * (turns - sooner));
    decree->ruling.turns = sooner + (late > 0);
    /* Rounding each piece would swallow a small discount on a cheap one. */
    if (!check_gold(decree, (int64_t)round_up((double)command->count * item_price(realm, player, command->item))))
        return false;
    if (player->crafts.count >= MOST_CRAFTS)
        return deny(decree, "queue_limit", "the armoury works on at most %d batches", MOST_CRAFTS);
    if (!decree_stands(decree)) return true;
    start_craft(decree, sooner, command->count - late);
    start_craft(decree, sooner + 1, late);
    pay(decree, CAUSE_GOODS);
    return true;
}

static bool sell(Decree *decree)
{
    Player *player = decree->player;
    const Command *command = decree->command;
    if (!check_count(decree, "items", command->count, fewer(player->items[command->item], MOST_PIECES))) return false;
    decree->ruling.gold = -command->count * item_resale(decree->realm, player, command->item);
    if (!decree_stands(decree)) return true;
    player->items[command->item] -= command->count;
    pay(decree, CAUSE_SALES);
    return true;
}

static bool check_fit(Decree *decree)
{
    const Command *command = decree->command;
    const Pack *pack = decree->realm->pack;
    if (command->item != NONE && pack->items[command->item].slot != command->slot)
        return deny(decree, "item_fits", "that item goes in %s", SLOT_NAMES[pack->items[command->item].slot]);
    Troop supposed = *command->unit;
    supposed.equipment[command->slot] = command->item;
    const Profile *profile = profile_supposing(decree->realm, decree->player, &supposed);
    if (!profile || profile->is_valid) return profile != NULL;
    if (unit_load(pack, &profile->unit).percent > 100)
        return deny(decree, "capacity", "that is more than it can carry");
    return deny(decree, "item_fits", "that does not fit this kind of unit");
}

static bool equip(Decree *decree)
{
    Realm *realm = decree->realm;
    Player *player = decree->player;
    Troop *troop = decree->command->unit;
    Slot slot = decree->command->slot;
    int item = decree->command->item, old = troop->equipment[slot],
        own = realm->pack->types[troop->type].equipment[slot];
    int64_t figures = troop->state.figures;
    const City *city = city_at(realm, troop->stack->space);
    if (!check_fit(decree)) return false;
    if (item == old) return deny(decree, "a_change", "it has that already");
    if (!city || city->owner != player)
        return deny(decree, "in_own_city", "the unit is not in one of the player's cities");
    if (item != NONE && item != own && player->items[item] < figures)
        return deny(decree, "enough_items", "each of its %.0f figures needs one, and the armoury has %.0f",
                    (double)figures, (double)player->items[item]);
    if (!decree_stands(decree)) return true;
    if (item != NONE && item != own) player->items[item] -= figures;
    if (old != NONE && old != own) player->items[old] += figures;
    troop->equipment[slot] = item;
    troop_refit(realm, player, troop);
    return true;
}

#define TRADE_KEYS NAME_KEY("item", "The item."), COUNT_KEY("count", "How many pieces.", .required = true)

const CommandKind COMMAND_BUY = {COMMAND_OF("buy", "Pays for items, which take turns to make.", TRADE_KEYS), buy};
const CommandKind COMMAND_SELL = {COMMAND_OF("sell", "Sells items from the armoury.", TRADE_KEYS), sell};
const CommandKind COMMAND_EQUIP = {
    COMMAND_OF("equip", "Gives each figure of a unit an item from the armoury.", UNIT_KEY,
               {"slot", FIELD_CHOICE, "Where it goes.", .required = true, .choices = SLOT_NAMES},
               {"item", FIELD_NAME, .help = "The item. With none, the slot is emptied."}),
    equip};
