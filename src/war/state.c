/* The questions that anyone can ask of a war. */
#include "war/state.h"

#include "base/number.h"
#include "io/fold.h"
#include "io/json.h"

#include <string.h>

const char *const GUILD_RANK_NAMES[] = {"member", "officer", "leader", NULL};
const char *const WAR_PHASE_NAMES[] = {"open", "locked", "fighting", NULL};
const char *const MATCH_SIDE_NAMES[] = {"home", "away", NULL};
const char *const MATCH_STATE_NAMES[] = {"waiting", "due", "begun", "done", NULL};
const char *const MATCH_OUTCOME_NAMES[] = {"won", "draw", "forfeit", "absent", "bye", NULL};
const char *const NOTE_KIND_NAMES[] = {"deposit", "payment", "tax", "taken", "freed", "set", "corrected", NULL};

WarPlayer *war_find_player(Context *context, const War *war, const char *id)
{
    return id ? index_find(&war->players_by_id, fold_name(context->arena, id)) : NULL;
}

Guild *war_find_guild(Context *context, const War *war, const char *id)
{
    return id ? index_find(&war->guilds_by_id, fold_name(context->arena, id)) : NULL;
}

Match *war_find_match(const War *war, int64_t number)
{
    FOR_EACH_TERRITORY (territory, war) {
        const Bracket *bracket = &territory->bracket;
        int64_t place = bracket->size > 1 ? number - bracket->matches[0].number : NONE;
        if (place >= 0 && place < bracket->size - 1) return &bracket->matches[place];
    }
    for (int i = war->arena_matches.count; i--;) {
        Match *match = war->arena_matches.items[i];
        if (match->number == number) return match;
    }
    return NULL;
}

List war_due_matches(Context *context, const War *war)
{
    List due = {0};
    FOR_EACH_TERRITORY (territory, war)
        FOR_EACH_MATCH (match, &territory->bracket)
            if (match_is_open(match)) list_add(&due, context->arena, match);
    FOR_EACH_ITEM (Match, match, war->arena_matches)
        if (match_is_open(match)) list_add(&due, context->arena, match);
    return due;
}

bool guild_has_rank_for(const War *war, const Guild *guild, const Territory *territory)
{
    int needed = territory->place->rank - 1;
    if (!needed) return true;
    FOR_EACH_TERRITORY (held, war)
        if (held->owner == guild && held->place->rank >= needed) return true;
    return false;
}

WarRoster *guild_roster(const Guild *guild, const Territory *territory)
{
    FOR_EACH_ITEM (const WarPlayer, member, guild->members)
        if (member->roster && member->roster->territory == territory) return member->roster;
    return NULL;
}

int roster_strength(const WarRoster *roster)
{
    int strength = 0;
    FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters) strength += !fighter->gone;
    return strength;
}

WarFighter *roster_fighter(const WarRoster *roster, const WarPlayer *player)
{
    FOR_EACH_ITEM (WarFighter, fighter, roster->fighters)
        if (fighter->player == player) return fighter;
    return NULL;
}

const Value *fighter_unit(Context *context, const WarFighter *fighter)
{
    if (!fighter || !fighter->unit) return NULL;
    return json_read(context, (Source){.bytes = fighter->unit, .size = strlen(fighter->unit)}, DOCUMENT_LIMITS);
}

double tenure_scale(const WarRules *rules, int tenure)
{
    return 1 + smaller(tenure, rules->tenure_cap) * rules->tenure_bonus / 100;
}

void territory_write_combat(Value *list, const War *war, const Territory *territory, int tenure)
{
    double scale = tenure_scale(war->rules, tenure);
    for (int i = 0; i < territory->place->combat.count; i++) {
        Effect effect = territory->place->combat.items[i];
        effect.add = tidy(effect.add * scale);
        effect.percent = tidy(effect.percent * scale);
        effect_write(put_map(list, NULL), war->rules->pack, &effect);
    }
}

void war_peace(Context *context, const War *war, const char *player, double percents[PEACE_COUNT])
{
    const WarPlayer *member = war_find_player(context, war, player);
    for (Peace kind = 0; kind < PEACE_COUNT; kind++) {
        double sum = 0;
        FOR_EACH_TERRITORY (territory, war)
            if (member && member->guild && territory->owner == member->guild)
                sum += territory->place->peace[kind] * tenure_scale(war->rules, territory->tenure);
        bool is_discount = kind == PEACE_CRAFTING || kind == PEACE_PRICES;
        percents[kind] = tidy(is_discount ? smaller(sum, war->rules->discount_cap) : sum);
    }
}

int64_t war_banked(const War *war)
{
    return war->books.deposited + war->books.taxed - war->books.paid;
}
