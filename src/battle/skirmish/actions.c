#include "battle/skirmish/actions.h"

#include "base/number.h"
#include "battle/skirmish/events.h"

/* The meter is read after this many strikes at most. */
enum { STRIKES_AT_A_TIME = 1 << 16 };

/* An attack. */

int32_t strikes_against(const Skirmish *skirmish, int target)
{
    int actor = skirmish->moment->actor;
    bool armed = memo_blow(skirmish->memo, posture_of(skirmish, actor), posture_of(skirmish, target))->strike.armed;
    return armed ? (int32_t)skirmish->battle.figures[actor] * skirmish->tokens[actor].profile.strikes : 0;
}

static void begin_attack(Skirmish *skirmish, int target)
{
    Moment *moment = skirmish->moment;
    moment->act =
        (Act){posture_of(skirmish, moment->actor), target, strikes_against(skirmish, target), .action = PART_ATTACK};
}

/* Strikes land on the front figure until it falls, and then on the next. Damage beyond a kill is lost. */
static int32_t land_strikes(Skirmish *skirmish, const Strike *strike, int target, int32_t most)
{
    Chance *chance = &skirmish->battle.chance;
    int32_t *wounds = wounds_of(skirmish, target), hp = skirmish->tokens[target].profile.hp, made = 0;
    int64_t figures = skirmish->battle.figures[target], hits = 0, dealt = 0;
    for (; made < most && figures; made++) {
        int32_t *front = &wounds[figures - 1];
        int64_t damage = strike_roll(strike, chance), left = hp - *front;
        bool falls = damage >= left;
        hits += damage > 0;
        dealt += falls ? left : damage;
        *front = falls ? 0 : *front + (int32_t)damage;
        figures -= falls;
    }
    Toll *toll = &skirmish->toll;
    *toll = (Toll){toll->strikes + made, toll->hits + hits, toll->damage + dealt,
                   toll->losses + skirmish->battle.figures[target] - figures};
    skirmish->battle.figures[target] = figures;
    return made;
}

static bool carry_on_attack(Skirmish *skirmish)
{
    Battle *battle = &skirmish->battle;
    Act *act = &skirmish->moment->act;
    int target = act->target;
    const Strike *strike = &memo_blow(skirmish->memo, act->posture, posture_of(skirmish, target))->strike;
    int32_t at_a_time = skirmish->plain ? 1 : STRIKES_AT_A_TIME;
    if (strike->hit <= 0 || !strike->high) {
        skirmish->toll.strikes = act->rolls_left;
        act->rolls_left = 0;
    }
    while (act->rolls_left && battle->figures[target]) {
        int32_t most = act->rolls_left < at_a_time ? act->rolls_left : at_a_time;
        int32_t made = land_strikes(skirmish, strike, target, most);
        act->rolls_left -= made;
        bool pauses = !meter_spend(&battle->meter, (uint64_t)made * WORK_OF_A_ROLL) || skirmish->plain;
        if (pauses && act->rolls_left && battle->figures[target]) return false;
    }
    const Toll *toll = &skirmish->toll;
    LOG_EVENT(battle->log, &EVENT_ATTACK, battle->round, .actor = skirmish->moment->actor, .target = target,
              .losses = toll->losses, .details = {(double)toll->strikes, (double)toll->hits, (double)toll->damage});
    if (!battle->figures[target]) skirmish_remove(skirmish, target);
    return true;
}

/* A spell. It goes through the units that it reaches as they are listed, and on each does its damage, heals, and
 * enchants. */

static void begin_cast(Skirmish *skirmish, int spell, Space at)
{
    const Battle *battle = &skirmish->battle;
    int actor = skirmish->moment->actor;
    Token *token = &skirmish->tokens[actor];
    Posture posture = posture_of(skirmish, actor);
    posture.spell = (int16_t)spell;
    token->mana = larger(0, tidy(token->mana - spell_numbered(skirmish, spell)->mana));
    skirmish->moment->act = (Act){posture, .at = at, .action = PART_CAST};
    LOG_EVENT(battle->log, &EVENT_CAST, battle->round, .actor = actor, .details = {spell, at, token->mana});
}

bool spell_reaches(const Skirmish *skirmish, int spell, Space at, int unit)
{
    const Spell *known = spell_numbered(skirmish, spell);
    return stands(skirmish, unit) && distance_to(skirmish, at, unit) <= known->radius &&
           spell_allows(skirmish, known, skirmish->moment->actor, unit);
}

/* Logs what the spell has done to the unit that it is on. */
static void log_on_target(const Skirmish *skirmish, const EventKind *kind, int64_t losses, int64_t amount)
{
    const Act *act = &skirmish->moment->act;
    LOG_EVENT(skirmish->battle.log, kind, skirmish->battle.round, .actor = act->posture.unit, .target = act->target,
              .losses = losses, .details = {act->posture.spell, (double)amount});
}

/* Rolls for the next figure, from the front. One that falls keeps its place until all have had theirs. */
static void blast_figure(Skirmish *skirmish, const Strike *strike)
{
    Act *act = &skirmish->moment->act;
    int32_t *wounds = &wounds_of(skirmish, act->target)[--act->rolls_left];
    int64_t left = skirmish->tokens[act->target].profile.hp - *wounds;
    int64_t damage = strike->low;
    if (damage < left) damage += choose_evenly(&skirmish->battle.chance, strike->high - strike->low + 1);
    if (damage > left) damage = left;
    *wounds += (int32_t)damage;
    skirmish->toll.damage += damage;
    spend(skirmish, WORK_OF_A_ROLL);
}

static void close_ranks(Skirmish *skirmish, int unit)
{
    int32_t *wounds = wounds_of(skirmish, unit), hp = skirmish->tokens[unit].profile.hp;
    int64_t before = skirmish->battle.figures[unit], living = 0;
    for (int64_t figure = 0; figure < before; figure++) {
        int32_t amount = wounds[figure];
        wounds[figure] = 0;
        if (amount < hp) wounds[living++] = amount;
    }
    skirmish->battle.figures[unit] = living;
    log_on_target(skirmish, &EVENT_BLAST, before - living, skirmish->toll.damage);
    skirmish->toll.damage = 0;
    if (!living) skirmish_remove(skirmish, unit);
}

static void heal(Skirmish *skirmish, int unit, int32_t amount)
{
    int32_t *wounds = wounds_of(skirmish, unit);
    int64_t healed = 0;
    for (int64_t figure = 0; figure < skirmish->battle.figures[unit]; figure++) {
        int32_t mended = wounds[figure] < amount ? wounds[figure] : amount;
        wounds[figure] -= mended;
        healed += mended;
    }
    spend(skirmish, skirmish->battle.figures[unit]);
    log_on_target(skirmish, &EVENT_HEALED, 0, healed);
}

/* Casting it again renews it, and does not stack. */
static void enchant(Skirmish *skirmish, int unit, int spell)
{
    int enchantment = skirmish->roster->enchantment_of[spell], turns = spell_numbered(skirmish, spell)->turns;
    skirmish->tokens[unit].enchantments |= UINT64_C(1) << enchantment;
    turns_left_of(skirmish, unit)[enchantment] = turns;
    if (unit == skirmish->moment->actor) skirmish->moment->act.enchanted_itself = true;
    skirmish_reckon(skirmish, unit);
    log_on_target(skirmish, &EVENT_ENCHANTED, 0, turns);
}

/* Makes the next roll on the target: whether the spell takes hold of it, or the damage to one of its figures. Returns
 * whether the spell is done with it. */
static bool work_on_target(Skirmish *skirmish, const Strike *strike)
{
    Act *act = &skirmish->moment->act;
    const Spell *spell = spell_numbered(skirmish, act->posture.spell);
    int unit = act->target;
    if (act->rolls_left) {
        blast_figure(skirmish, strike);
    } else if (!happens(&skirmish->battle.chance, strike->hit)) {
        log_on_target(skirmish, &EVENT_RESISTED, 0, 0);
        return true;
    } else if (strike->armed) {
        act->rolls_left = (int32_t)skirmish->battle.figures[unit];
    }
    if (act->rolls_left) return false;

    if (strike->armed) close_ranks(skirmish, unit);
    if (stands(skirmish, unit) && spell->heal > 0) heal(skirmish, unit, (int32_t)round_down(spell->heal));
    if (stands(skirmish, unit) && spell->entry.effects.count) enchant(skirmish, unit, act->posture.spell);
    return true;
}

static bool carry_on_cast(Skirmish *skirmish)
{
    Act *act = &skirmish->moment->act;
    for (bool rolled = false; act->target < skirmish->unit_count; act->target++) {
        if (!spell_reaches(skirmish, act->posture.spell, act->at, act->target)) continue;
        Strike strike = memo_blow(skirmish->memo, act->posture, posture_of(skirmish, act->target))->strike;
        spend(skirmish, WORK_OF_A_LOOK_UP);
        do {
            if (rolled && skirmish->plain) return false;
            rolled = true;
        } while (!work_on_target(skirmish, &strike));
    }
    return true;
}

void wane_enchantments(Skirmish *skirmish)
{
    const Battle *battle = &skirmish->battle;
    const Act *act = &skirmish->moment->act;
    int actor = skirmish->moment->actor;
    Token *token = &skirmish->tokens[actor];
    int32_t *turns_left = turns_left_of(skirmish, actor);
    for (int i = 0; i < skirmish->roster->enchantment_count; i++) {
        int spell = skirmish->roster->enchantments[i];
        if (!turns_left[i] || (act->enchanted_itself && act->posture.spell == spell)) continue;
        if (--turns_left[i] == 0) token->enchantments &= ~(UINT64_C(1) << i);
        LOG_EVENT(battle->log, &EVENT_WANED, battle->round, .target = actor, .details = {spell, turns_left[i]});
    }
    skirmish_reckon(skirmish, actor);
}

void begin_action(Skirmish *skirmish, const Choice *choice)
{
    const Battle *battle = &skirmish->battle;
    int actor = skirmish->moment->actor;
    skirmish->toll = (Toll){0};
    switch (choice->action) {
    case PART_ATTACK: begin_attack(skirmish, choice->target); break;
    case PART_CAST: begin_cast(skirmish, choice->spell, choice->at); break;
    case PART_DEFEND:
        skirmish->tokens[actor].fortified = true;
        skirmish_reckon(skirmish, actor);
        LOG_EVENT(battle->log, &EVENT_DEFEND, battle->round, .actor = actor);
        break;
    default: LOG_EVENT(battle->log, &EVENT_WAIT, battle->round, .actor = actor);
    }
}

bool carry_on_action(Skirmish *skirmish)
{
    switch (skirmish->moment->act.action) {
    case PART_ATTACK: return carry_on_attack(skirmish);
    case PART_CAST: return carry_on_cast(skirmish);
    default: return true;
    }
}
