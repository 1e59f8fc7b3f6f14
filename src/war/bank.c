/* All the gold: what members pay in and are paid, and rewards with the tax on them. */
#include "base/hash.h"
#include "base/number.h"
#include "war/commands.h"

#define MOST_AT_ONCE 1e12

typedef struct Reward {
    WarPlayer *player;
    int64_t gold, experience;
} Reward;

static bool check_books(const Act *act, int64_t total)
{
    if (total > MOST_GOLD)
        refuse(act->context, act->record.map, "gold_limit", "this would take the books past the limit of 10^15 gold");
    return act_ok(act);
}

static bool check_funds(const Act *act, int64_t amount, int64_t funds, const char *holder)
{
    Arena *arena = act->context->arena;
    if (amount > funds)
        refuse(act->context, act_at(act, "amount"), "enough_gold", "that is %s gold, and the %s holds %s",
               number_text(arena, (double)amount), holder, number_text(arena, (double)funds));
    return act_ok(act);
}

static void enter(const Act *act, Guild *guild, Note note)
{
    note.balance = guild->bank += note.amount;
    act_note(act, &guild->ledger, note);
}

static void tell(const Act *act, const char *name, const Guild *guild, const WarPlayer *player, int64_t purse)
{
    Value *event = act_event(act, name, guild, player);
    put_whole(event, "purse", purse);
    event_restrict(event, guild, player, NULL);
}

static void deposit(Act *act)
{
    int64_t amount = (int64_t)record_number(&act->record, "amount");
    Guild *guild = act_own_guild(act, RANK_MEMBER);
    WarBooks *books = &act->war->books;
    if (!guild || !check_funds(act, amount, act->purse, "purse") || !check_books(act, books->deposited + amount))
        return;
    books->deposited += amount;
    enter(act, guild, (Note){NOTE_DEPOSIT, .player = act->player->id, .amount = amount});
    tell(act, "deposited", guild, act->player, -amount);
}

void bank_pay_out(const Act *act, Guild *guild, const WarPlayer *player, int64_t amount)
{
    act->war->books.paid += amount;
    enter(act, guild,
          (Note){NOTE_PAYMENT, .player = player->id, .by = act->player ? act->player->id : NULL, .amount = -amount});
    tell(act, "paid", guild, player, amount);
}

static void pay(Act *act)
{
    int64_t amount = (int64_t)record_number(&act->record, "amount");
    Guild *guild = act_own_guild(act, RANK_OFFICER);
    const WarPlayer *member = act_member(act, guild);
    if (member && check_funds(act, amount, guild->bank, "bank")) bank_pay_out(act, guild, member, amount);
}

static const Field REWARD_FIELDS[] = {PLAYER_FIELD("Who gets it."),
                                      {"gold", FIELD_WHOLE, "The gold, before tax.", .most = MOST_AT_ONCE},
                                      {"experience", FIELD_WHOLE, "The experience.", .most = MOST_AT_ONCE},
                                      {0}};
const Shape REWARD_SHAPE = {"reward", {REWARD_FIELDS}};

static Reward read_reward(const War *war, const Record *record)
{
    WarPlayer *player = known_player(record->context, war, record_get(record, "player"));
    int64_t gold = (int64_t)record_number(record, "gold");
    return (Reward){player, gold, (int64_t)record_number(record, "experience")};
}

/* The tax is rounded down, and the player keeps the rest. */
static Value *pay_reward(const Act *act, const Territory *territory, Reward reward, int64_t match)
{
    War *war = act->war;
    Guild *owner = territory->owner;
    int64_t tax = owner ? (int64_t)round_down((double)reward.gold * war->rules->tax / 100) : 0;
    war->books.rewarded += reward.gold;
    war->books.kept += reward.gold - tax;
    war->books.taxed += tax;
    if (tax)
        enter(act, owner,
              (Note){NOTE_TAX, .player = reward.player->id, .territory = territory->place->id, .amount = tax,
                     .match = match});

    Value *event = act_event(act, "rewarded", owner, reward.player);
    event_put_text(event, "territory", territory->place->id);
    if (match) put_whole(event, "match", match);
    put_whole(event, "gold", reward.gold);
    put_whole(event, "tax", tax);
    put_whole(event, "purse", reward.gold - tax);
    put_whole(event, "experience", reward.experience);
    event_restrict(event, NULL, reward.player, NULL);
    return event;
}

static void add_reward(const Act *act, List *rewards, Reward reward)
{
    Reward *added = list_add(rewards, act->context->arena, ARENA_NEW(act->context->arena, Reward, 1));
    if (added) *added = reward;
}

static int64_t with_bonus(double amount, double percent)
{
    return (int64_t)smaller(round_half_up(amount * (1 + percent / 100)), MOST_AT_ONCE);
}

/* Fray's own rewards go by the territory's rank, and then by each player's peace bonus. */
static void add_payout(const Act *act, List *rewards, const WarRoster *side, bool won)
{
    const WarRules *rules = act->war->rules;
    double share = side->territory->place->rank * (won ? 1 : rules->loser_share / 100), peace[PEACE_COUNT];
    FOR_EACH_ITEM (const WarFighter, fighter, side->fighters) {
        if (fighter->gone) continue;
        war_peace(act->context, act->war, fighter->player->id, peace);
        add_reward(act, rewards,
                   (Reward){fighter->player, with_bonus(share * rules->match_gold, peace[PEACE_GOLD]),
                            with_bonus(share * rules->match_experience, peace[PEACE_EXPERIENCE])});
    }
}

List rewards_read(const Act *act, const Match *match, MatchOutcome outcome, int winner)
{
    List rewards = {0};
    bool pays = record_flag(&act->record, "payout");
    for (int side = 0; pays && side < MATCH_SIDES; side++)
        if (side == winner || outcome == MATCH_WON || outcome == MATCH_DRAW)
            add_payout(act, &rewards, match->sides[side], side == winner);
    FOR_EACH_VALUE (value, record_list(&act->record, "rewards")) {
        Record record = record_open(act->context, value, &REWARD_SHAPE);
        add_reward(act, &rewards, read_reward(act->war, &record));
    }
    int64_t total = act->war->books.rewarded;
    FOR_EACH_ITEM (const Reward, reward, rewards)
        if (total <= MOST_GOLD) total += reward->gold;
    check_books(act, total);
    return rewards;
}

void rewards_pay(const Act *act, const Match *match, const List *rewards)
{
    FOR_EACH_ITEM (const Reward, reward, *rewards) {
        Value *event = pay_reward(act, match->territory, *reward, match->number);
        for (int side = 0; event && side < MATCH_SIDES; side++) {
            const WarFighter *fighter = roster_fighter(match->sides[side], reward->player);
            const Value *unit = fighter_unit(&(Context){event->arena, act->context->diagnostics}, fighter);
            put_value(event, "meta", value_get(unit, "meta"));
        }
    }
}

static void reward_once(Act *act)
{
    War *war = act->war;
    const char *id = record_name(&act->record, "id");
    const Territory *territory = act_territory(act);
    Reward reward = read_reward(war, &act->record);
    if (!act_ok(act)) return;
    uint64_t digest = hash_text(hash_number(HASH_START, reward.player->number), territory->place->id);
    digest = hash_number(hash_number(digest, reward.gold), reward.experience);

    const Receipt *earlier = index_find(&war->receipts_by_id, id);
    if (earlier && earlier->digest != digest)
        refuse(act->context, act_at(act, "id"), "one_reward", "%s was the id of another reward; give this one its own",
               quoted(act->context, id));
    if (earlier || !check_books(act, war->books.rewarded + reward.gold)) return;
    war_add_receipt(war, id, digest);
    pay_reward(act, territory, reward, 0);
}

static const Field AMOUNT_FIELDS[] = {
    {"amount", FIELD_WHOLE, "The gold.", .required = true, .least = 1, .most = MOST_AT_ONCE}, {0}};
static const Field PAYEE_FIELDS[] = {PLAYER_FIELD("The member who is paid."), {0}};
static const Field RECEIPT_FIELDS[] = {
    {"id", FIELD_NAME, "Your id for it. Giving it again pays nothing.", .required = true}, TERRITORY_FIELD, {0}};

const WarCommand WAR_DEPOSIT = {"deposit",
                                "A member pays in to the guild's bank.",
                                BY_PLAYER,
                                {"deposit command", {COMMAND_FIELDS, AMOUNT_FIELDS}},
                                deposit};
const WarCommand WAR_PAY = {"pay",
                            "An officer pays a member from the bank.",
                            BY_EITHER,
                            {"pay command", {OFFICER_FIELDS, PAYEE_FIELDS, AMOUNT_FIELDS}},
                            pay};
const WarCommand WAR_REWARD = {"reward",
                               "Pays a reward from a territory, less its owner's tax.",
                               BY_HOST,
                               {"reward command", {COMMAND_FIELDS, RECEIPT_FIELDS, REWARD_FIELDS}},
                               reward_once};
