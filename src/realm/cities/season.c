/* What a season does to a player's cities, research and crafting. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/cities/city.h"
#include "realm/cities/projects.h"
#include "realm/land/land.h"
#include "realm/world/news.h"

/* Hunters on one tile share its game, so what they bring in is known only as they take it. */
static int64_t hunt(Realm *realm, const City *city)
{
    int64_t food = 0;
    FOR_EACH_TROOP (troop, city->owner) {
        int64_t taken = troop->stack->home == city ? troop_hunts(realm, troop) : 0;
        land_hunt(realm, troop->stack->space, taken);
        food += taken;
    }
    return food;
}

static int64_t starve_units(Realm *realm, const City *city, double share)
{
    List troops = {0};
    FOR_EACH_TROOP (troop, city->owner)
        if (troop->stack->home == city) list_add(&troops, scratch_of(realm), troop);
    int64_t people = 0;
    FOR_EACH_ITEM (Troop, troop, troops) {
        int64_t dead = (int64_t)round_half_up((double)troop->state.figures * share);
        people += dead * calling_of(realm, troop)->people;
        troop_lose(realm, troop, dead, CAUSE_FAMINE);
    }
    return people;
}

static void starve(Realm *realm, City *city, double unfed)
{
    double share = unfed * realm_share(realm, REALM_FAMINE);
    int64_t townsfolk = whole_up((double)city->people * share), dead = townsfolk + starve_units(realm, city, share);
    city_lose_people(realm, city, townsfolk, CAUSE_FAMINE);
    realm->annals.famines += !city->starving;
    realm->annals.fast_famines += !city->starving && region_at(realm, city->space)->drifts_fast;
    tell(realm, city->owner, TIDING_FAMINE, (Facts){city->owner, city, .count = dead}, "Famine killed %.0f in %s.",
         (double)dead, city->name);
}

static void feed_and_grow(Realm *realm, City *city, const Economy *economy)
{
    int64_t eaten = economy_eaten(economy).total, growth = economy_growth(economy).total;
    int64_t left = city->food + economy_harvest(economy, realm->turn).total - eaten;
    city->food = left < 0 ? 0 : fewer(left, economy_granary(economy));
    if (left < 0) {
        starve(realm, city, (double)-left / (double)eaten);
    } else {
        city->people += growth;
        books_enter(&realm->books, BOOK_PEOPLE, growth > 0 ? CAUSE_BIRTHS : CAUSE_DECLINE, growth);
    }
    city->starving = left < 0;
}

static void suffer_plague(Realm *realm, City *city)
{
    int64_t dead = whole_down((double)city->people * realm_share(realm, REALM_PLAGUE));
    city->plague--;
    city_lose_people(realm, city, dead, CAUSE_PLAGUE);
    tell(realm, city->owner, TIDING_PLAGUE, (Facts){city->owner, city, .count = dead}, "Plague killed %.0f in %s.",
         (double)dead, city->name);
}

static void pass_season(Realm *realm, City *city, double draft)
{
    Player *owner = city->owner;
    Economy economy = economy_of(realm, city, draft);
    if (economy.hunted) economy.hunted = hunt(realm, city);
    int64_t taxes = fewer(economy_yield(&economy, YIELD_GOLD).total, MOST_AMOUNT - fewer(owner->gold, MOST_AMOUNT));
    owner->gold += taxes;
    books_enter(&realm->books, BOOK_GOLD, CAUSE_TAXES, taxes);
    owner->points = fewer(owner->points + economy_yield(&economy, YIELD_RESEARCH).total, MOST_AMOUNT);
    /* The city eats and works as its owner saw it, so what is finished in this turn counts from the next. */
    City before = *city;
    economy.city = &before;
    feed_and_grow(realm, city, &economy);
    city_work(realm, city, &economy);
    if (city->plague) suffer_plague(realm, city);
}

int player_studying(const Realm *realm, const Player *player)
{
    Nodes left = player->goal == NONE ? 0 : realm->rules->nodes[player->goal].path & ~player->nodes;
    return left ? __builtin_ctzll(left) : NONE;
}

static void study(Realm *realm, Player *player)
{
    Nodes before = player->nodes;
    for (int next = 0; (next = player_studying(realm, player)) != NONE;) {
        const Node *node = &realm->rules->nodes[next];
        if (player->points < node->cost) break;
        player->points -= node->cost;
        player->nodes |= node_bit(next);
        tell(realm, player, TIDING_RESEARCHED, (Facts){player, .id = node->name}, "Research is done: %s.",
             label_of(node->source));
    }
    if (player->nodes == before) return;
    if (player_studying(realm, player) == NONE) player->goal = NONE;
    FOR_EACH_TROOP (troop, player) troop_refit(realm, player, troop);
    if (player->fallen) troop_refit(realm, player, player->fallen);
}

static void finish_crafts(Realm *realm, Player *player)
{
    int kept = 0;
    FOR_EACH_ITEM (Craft, craft, player->crafts) {
        const Entry *item = &realm->pack->items[craft->item].entry;
        if (craft->ready > realm->turn + 1) {
            player->crafts.items[kept++] = craft;
            continue;
        }
        player->items[craft->item] += craft->count;
        tell(realm, player, TIDING_CRAFTED, (Facts){.id = item->name, .count = craft->count},
             "The armoury has made %.0f: %s.", (double)craft->count, label_of(item->source));
    }
    player->crafts.count = kept;
}

void cities_pass_season(Realm *realm, Player *player)
{
    double draft = player_manpower(realm, player).draft;
    FOR_EACH_ITEM (City, city, player->cities) pass_season(realm, city, draft);
    study(realm, player);
    finish_crafts(realm, player);
    for (int i = player->cities.count - 1; i >= 0; i--) {
        City *city = player->cities.items[i];
        if (city->people < realm_int(realm, REALM_RUIN_BELOW)) city_abandon(realm, city);
    }
}
