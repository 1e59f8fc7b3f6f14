/* A bot's life in a guild: joining or founding one, helping its allies, and signing up for wars. It reads only those
 * parts of the war that the war's view shows to its player. */
#include "base/number.h"
#include "realm/armies/troop.h"
#include "realm/bots/bot.h"
#include "realm/guilds/guilds.h"
#include "war/state.h"

/* Bots leave the rest of a guild's places to people. */
enum { GUILD_SIZE = 6, SIGN_UP_TURNS = 3, BANK_TO_SHARE = 200 };

static Value *war_command_named(const Bot *bot, const char *name)
{
    Value *command = value_new(bot->context->arena, VALUE_MAP);
    put_text(command, "command", name);
    return command;
}

static bool found_guild(Bot *bot)
{
    static const struct {
        const char *name, *colour;
    } FIELDS[] = {{"Red", "#a8231f"},   {"Amber", "#d9661f"},  {"Green", "#1f6b3c"}, {"Teal", "#17787f"},
                  {"Azure", "#1d4e9e"}, {"Violet", "#672d84"}, {"Black", "#23211f"}, {"Rust", "#7d4a21"}};
    static const struct {
        const char *name, *symbol;
    } CHARGES[] = {{"Lions", "lion"},   {"Wolves", "wolf"},    {"Eagles", "eagle"}, {"Dragons", "dragon"},
                   {"Bears", "bear"},   {"Boars", "boar"},     {"Stags", "stag"},   {"Serpents", "snake"},
                   {"Towers", "tower"}, {"Crowns", "crown"},   {"Ravens", "raven"}, {"Hammers", "hammer"},
                   {"Stars", "star"},   {"Anchors", "anchor"}, {"Oaks", "oak"},     {"Roses", "rose"}};
    Arena *arena = bot->context->arena;
    int guilds = bot->realm->war->guilds.count;
    int field = guilds % (int)COUNT_OF(FIELDS), charge = bot_draw(bot, COUNT_OF(CHARGES));
    const char *name = arena_format(arena, "%s %s", FIELDS[field].name, CHARGES[charge].name);
    if (guilds >= (int)COUNT_OF(FIELDS))
        name = arena_format(arena, "%s of %s", name, ((City *)bot->player->cities.items[0])->name);
    Value *command = war_command_named(bot, "found");
    put_text(command, "guild", arena_format(arena, "guild%d", bot->player->number + 1));
    put_text(command, "name", name);
    put_text(command, "symbol", CHARGES[charge].symbol);
    Value *colours = put_list(command, "colours");
    put_text(colours, NULL, FIELDS[field].colour);
    put_text(colours, NULL, bot_chance(bot, 0.5) ? "#f0c24b" : "#f7f2e4");
    put_flag(command, "open", true);
    return bot_order_war(bot, command);
}

static bool apply_to(Bot *bot, const Guild *guild)
{
    Value *command = war_command_named(bot, "apply");
    put_text(command, "guild", guild->id);
    return bot_order_war(bot, command);
}

static bool has_room(const Guild *guild)
{
    return guild && guild->open && guild->members.count < GUILD_SIZE;
}

/* A neighbour's guild is best, since allies who are near can reinforce each other. */
static void seek_guild(Bot *bot)
{
    List guilds = bot->realm->war->guilds;
    FOR_EACH_ITEM (City, city, bot->survey.cities)
        if (has_room(city->owner->guild) && apply_to(bot, city->owner->guild)) return;
    bool are_too_few = guilds.count * (GUILD_SIZE - 1) < bot->realm->players.count;
    const Guild *smallest = NULL;
    FOR_EACH_ITEM (Guild, guild, guilds)
        if (has_room(guild) && (!smallest || guild->members.count < smallest->members.count)) smallest = guild;
    if (are_too_few || !smallest)
        found_guild(bot);
    else if (bot_chance(bot, 0.4))
        apply_to(bot, smallest);
}

/* It goes over to a smaller guild that invites it, so that a person who founds one late can find members. */
static void answer_invitations(Bot *bot, const WarPlayer *self)
{
    if (!self->offers || self->roster || (self->guild && self->rank == RANK_LEADER)) return;
    FOR_EACH_ITEM (Guild, guild, bot->realm->war->guilds) {
        if (!list_has(&guild->invitees, self) || (self->guild && guild->members.count >= self->guild->members.count))
            continue;
        if (self->guild) bot_order_war(bot, war_command_named(bot, "leave"));
        apply_to(bot, guild);
        return;
    }
}

/* The unit that gives most threat for a match's budget, or NULL. */
static const Troop *champion_for(const Bot *bot, const WarPlace *place)
{
    const Troop *best = NULL;
    double most = 0;
    FOR_EACH_TROOP (troop, bot->player) {
        const Profile *profile = troop->profile;
        double figures =
            smaller(round_down(place->match_budget / larger(profile->cost, 1)), (double)profile->most_figures);
        double worth = figures * profile->threat * bot_taste(bot, profile->unit.type->entry.name);
        if (!troop_fights(troop) || worth <= most) continue;
        most = worth;
        best = troop;
    }
    return best;
}

static bool enter(Bot *bot, const char *name, const WarPlace *place)
{
    Value *command = war_command_named(bot, name);
    const Troop *champion = champion_for(bot, place);
    put_text(command, "territory", place->id);
    if (champion) put_whole(command, "unit", champion->id);
    return bot_order_war(bot, command);
}

/* What one more player adds to the guild's chance of a territory, times its rank. A roster's strength is taken as the
 * square of its size, and somebody is always expected to sign up yet. */
static double worth_of_joining(const War *war, const Guild *guild, const Territory *territory)
{
    double own = 0, rivals = territory->place->rank * (territory->owner && territory->owner != guild ? 1.5 : 1);
    FOR_EACH_ITEM (WarRoster, roster, territory->rosters) {
        double size = roster_strength(roster);
        if (roster->guild == guild)
            own = size;
        else
            rivals += size * size;
    }
    if (own >= war->rules->team_size || (territory->owner != guild && !guild_has_rank_for(war, guild, territory)))
        return 0;
    double with = (own + 1) * (own + 1), without = own * own;
    double gain = with / (with + rivals) - without / (without + rivals);
    return territory->place->rank * (own > 0 && own < war->rules->min_team ? 1 : gain);
}

static void sign_up(Bot *bot, const Guild *guild)
{
    const War *war = bot->realm->war;
    const Territory *best = NULL;
    double most = 0;
    FOR_EACH_TERRITORY (territory, war) {
        double worth = worth_of_joining(war, guild, territory) * (1 + dice_fraction(bot->dice) / 2);
        if (worth <= most) continue;
        most = worth;
        best = territory;
    }
    if (best) enter(bot, "sign_up", best->place);
}

/* Gold goes to an ally who has been sacked, from a leader's bank or from its own purse. */
static void relieve_allies(Bot *bot, const WarPlayer *self)
{
    FOR_EACH_ITEM (City, city, bot->survey.cities) {
        if (!are_friends(bot->player, city->owner) || !city->plague) continue;
        if (self->rank == RANK_LEADER && !bot->player->is_human && self->guild->bank >= BANK_TO_SHARE) {
            Value *command = war_command_named(bot, "pay");
            put_text(command, "player", city->owner->id);
            put_whole(command, "amount", self->guild->bank);
            bot_order_war(bot, command);
        }
        if (bot_spare_gold(bot) > bot->taxes && bot_chance(bot, bot->temper->loyalty / 8))
            bot_order(bot, (Command){&COMMAND_SEND, .ally = city->owner, .item = NONE, .gold = bot->taxes / 4});
        return;
    }
}

/* A bot that stands in for a person leaves them in the guild that they chose. */
void bot_serve_guild(Bot *bot)
{
    const War *war = bot->realm->war;
    const WarPlayer *self = war_find_player(bot->context, war, bot->player->id);
    if (!self) return;
    if (!bot->player->is_human) answer_invitations(bot, self);
    if (!bot->player->is_human && !self->guild && bot_chance(bot, 0.3)) seek_guild(bot);
    if (war->rules->place_count && bot_chance(bot, bot->temper->lairs / 40))
        enter(bot, "arena", &war->rules->places[bot_draw(bot, war->rules->place_count)]);
    if (!self->guild) return;
    relieve_allies(bot, self);
    bool is_near = !war->rules->every_turns || war->starts - war->now <= SIGN_UP_TURNS;
    if (is_near && war->phase == PHASE_OPEN && !self->roster) sign_up(bot, self->guild);
}
