#include "realm/guilds/guilds.h"

#include "io/fold.h"
#include "match/match.h"
#include "realm/armies/troop.h"
#include "realm/world/news.h"

#include <string.h>

static void refresh_player(Context *context, const Realm *realm, Player *player)
{
    const WarPlayer *member = war_find_player(context, realm->war, player->id);
    player->guild = member ? member->guild : NULL;
    memset(player->peace, 0, sizeof player->peace);
    if (player->guild) war_peace(context, realm->war, player->id, player->peace);
}

void guilds_refresh(Context *context, Realm *realm)
{
    Arena scratch = {0};
    FOR_EACH_ITEM (Player, player, realm->players)
        refresh_player(&(Context){&scratch, context->diagnostics}, realm, player);
    context_release(context, &scratch);
}

const char *guild_id(const Guild *guild)
{
    return guild ? guild->id : NULL;
}

int guild_ranks(const Realm *realm, const Guild *guild)
{
    int ranks = 0;
    for (int i = 0; guild && i < realm->war->rules->place_count; i++)
        if (realm->war->territories[i].owner == guild) ranks += realm->war->territories[i].place->rank;
    return ranks;
}

/* Players are enrolled as they join, so each has the same number in the war as in the world. */
static Player *player_of(const Realm *realm, const WarPlayer *member)
{
    return member->number < realm->players.count ? realm->players.items[member->number] : NULL;
}

List player_allies(Arena *arena, const Realm *realm, const Player *player)
{
    List allies = {0};
    if (!player->guild) return allies;
    FOR_EACH_ITEM (WarPlayer, member, player->guild->members)
        if (member->number != player->number) list_add(&allies, arena, player_of(realm, member));
    return allies;
}

List match_humans(Arena *arena, const Realm *realm, const Match *match)
{
    List humans = {0};
    for (int side = 0; side < MATCH_SIDES; side++) {
        FOR_EACH_ITEM (WarFighter, fighter, match->sides[side]->fighters) {
            Player *player = fighter->gone ? NULL : player_of(realm, fighter->player);
            if (player && player->bot == NONE) list_add(&humans, arena, player);
        }
    }
    return humans;
}

static bool is_named(const Value *event, const char *key, const char *name)
{
    const Value *value = value_get(event, key);
    return value_is(value, VALUE_TEXT) && strcmp(value->text, name) == 0;
}

static int64_t whole_of(const Value *map, const char *key)
{
    const Value *value = value_get(map, key);
    return value_is(value, VALUE_WHOLE) ? value->whole : 0;
}

static void settle_with_player(Context *context, Realm *realm, const Value *event)
{
    const Value *id = value_get(event, "player");
    Player *player = realm_player(context->arena, realm, id ? id->text : NULL);
    if (!player) return;
    player->gold += whole_of(event, "purse");
    if (!is_named(event, "event", "rewarded")) {
        refresh_player(context, realm, player);
        if (player->guild) player->feats |= 1U << FEAT_GUILD;
        return;
    }
    player->feats |= 1U << FEAT_MATCH;
    Troop *troop = player_troop(player, (int)whole_of(value_get(event, "meta"), "unit"));
    if (troop && troop->stack->errand != ERRAND_DELVE) troop_learn(realm, troop, (double)whole_of(event, "experience"));
}

static bool is_for_someone(Context *context, const Realm *realm, const Value *event)
{
    const Value *to = value_get(event, "to");
    FOR_EACH_VALUE (id, to) {
        const Player *player = realm_player(context->arena, realm, id->text);
        if (player && is_told(realm, player)) return true;
    }
    return !to && is_told(realm, NULL);
}

/* Gold is made only by rewards, and the war counts those itself. */
static void take_events(Context *context, Realm *realm, const Value *events, int64_t rewarded_before)
{
    bool owners_changed = false;
    books_enter(&realm->books, BOOK_GOLD, CAUSE_MATCHES, realm->war->books.rewarded - rewarded_before);
    for (int i = 0; events && i < events->count; i++) {
        Value *event = events->items[i];
        settle_with_player(context, realm, event);
        realm->annals.wars += is_named(event, "event", "war_started");
        owners_changed |= is_named(event, "event", "settled") || is_named(event, "event", "owner_set") ||
                          is_named(event, "event", "match_corrected");
        if (!is_for_someone(context, realm, event)) continue;
        guilds_put_in_words(context, realm, event);
        put_value(realm->news->events, NULL, event);
    }
    if (owners_changed) guilds_refresh(context, realm);
    realm->arena.failed |= !events || events->arena->failed;
}

/* Events that nobody reads need not outlast the command. */
static Value *new_events(const Context *context, const Realm *realm)
{
    return value_new(realm->news->events ? scratch_of(realm) : context->arena, VALUE_LIST);
}

/* The command with a copy of the unit that it names, which remembers whose copy it is. */
static const Value *with_own_unit(Context *context, const Realm *realm, const Player *player, const Value *command)
{
    static const Field UNIT_FIELD = {"unit", FIELD_WHOLE, .least = 1, .most = INT32_MAX};
    const Value *number = value_get(command, "unit"), *other = value_get(command, "player");
    if (!number) return command;
    const Player *named = value_is(other, VALUE_TEXT) ? realm_player(context->arena, realm, other->text) : player;
    const Player *owner = named && (!player || are_friends(player, named)) ? named : NULL;
    int id = (int)read_number(context, number, &UNIT_FIELD);
    const Troop *troop = owner ? player_troop(owner, id) : NULL;
    if (id && !troop) refuse(context, number, "own_unit", "that player has no unit %d", id);
    if (!troop) return NULL;

    Value *changed = value_new(context->arena, VALUE_MAP);
    FOR_EACH_VALUE (member, command)
        if (member != number) put_value(changed, member->name, member);
    Value *unit = put_map(changed, "unit");
    Unit copy = troop->profile->unit;
    copy.name = troop->name;
    put_text(unit, "type", copy.type->entry.name);
    unit_write(unit, realm->pack, &copy);
    put_whole(put_map(unit, "meta"), "unit", troop->id);
    return context->arena->failed ? NULL : changed;
}

static Actor actor_of(const Player *player)
{
    return player ? (Actor){player->id, player->gold} : THE_HOST;
}

bool guilds_command(Context *context, Realm *realm, Player *player, const Value *command)
{
    Value *events = new_events(context, realm);
    int64_t rewarded = realm->war->books.rewarded;
    command = with_own_unit(context, realm, player, command);
    if (!command || !events || !war_command(context, realm->war, actor_of(player), command, events)) return false;
    /* Time tidies the war, which moves its guilds. */
    if (value_get(command, "now")) guilds_refresh(context, realm);
    take_events(context, realm, events, rewarded);
    return true;
}

bool guilds_would_accept(Context *context, const Realm *realm, const Player *player, const Value *command)
{
    command = with_own_unit(context, realm, player, command);
    War *copy = command ? war_clone(context, realm->war) : NULL;
    bool accepted = copy && war_command(context, copy, actor_of(player), command, NULL);
    war_free(copy);
    return accepted;
}

bool guilds_report(Context *context, Realm *realm, const Match *match, int winner)
{
    bool by_orders = strcmp(match->territory->place->mode, "orders") == 0;
    Bout bout = {match->territory->place->mode, realm->land->territories[match->territory - realm->war->territories]};
    const Value *command = match_report(context, match, winner);
    if (!context_ok(context) || !guilds_command(context, realm, NULL, command)) return false;
    note_bout(realm, bout);
    realm->annals.orders += by_orders;
    realm->annals.skirmishes += !by_orders;
    return true;
}

/* A match that the rules cannot fight is a draw, so that its war still ends. */
static void fight_match(Realm *realm, const Match *match, uint64_t seed)
{
    Arena arena = {0};
    Diagnostics faults = {0};
    Context context = {&arena, &faults};
    const Result *result = match_fight(&context, realm->war, match, &(BattleOptions){.seed = seed});
    realm->arena.failed |= context_status(&context) == FRAY_OUT_OF_MEMORY;
    diagnostics_clear(&faults);
    realm->arena.failed |= !guilds_report(&context, realm, match, match_side_that_won(result));
    diagnostics_clear(&faults);
    arena_free(&arena);
}

void guilds_fight_matches(Realm *realm, Dice *dice)
{
    Context *context = realm->news->context;
    for (int round = 0, fought = 1; fought && !realm->arena.failed; round++) {
        List due = war_due_matches(context, realm->war);
        fought = 0;
        FOR_EACH_ITEM (Match, match, due) {
            if (match->state != MATCH_DUE || (round && match_humans(context->arena, realm, match).count)) continue;
            fight_match(realm, match, dice_long_word(dice));
            fought++;
        }
    }
}

void guilds_pass_turn(Realm *realm)
{
    Context *context = realm->news->context;
    if (!realm->war->rules->every_turns) return;
    Value *events = new_events(context, realm);
    int64_t rewarded = realm->war->books.rewarded;
    if (!events || !war_advance(context, realm->war, realm->turn, events)) return;
    guilds_refresh(context, realm);
    take_events(context, realm, events, rewarded);
}
