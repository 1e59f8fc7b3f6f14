#include "battle/skirmish/outlook.h"

#include "base/number.h"
#include "battle/skirmish/actions.h"

/* Finishing a unit also clears a space and spares a turn. */
#define FINISHING 1.25
/* Wounds that are healed may never have mattered. */
#define HEALING 0.7
/* An enchantment is counted for no more turns than this, and each tile of moves or range as this much more damage. */
#define TURNS_FORESEEN 4
#define A_TILE_OF_REACH 0.1

Seen see_unit(Skirmish *skirmish, int unit)
{
    const Token *token = &skirmish->tokens[unit];
    int64_t figures = skirmish->battle.figures[unit];
    spend(skirmish, WORK_OF_A_LOOK_UP + figures / 8);
    return (Seen){.unit = unit,
                  .token = token,
                  .posture = posture_of(skirmish, unit),
                  .figures = (double)figures,
                  .health = (double)health_of(skirmish, unit),
                  .power = (double)figures * combatant(skirmish, unit)->punch * token->profile.initiative};
}

static void join(Crowd *crowd, int unit, int distance)
{
    if (crowd->count == MOST_NEAR && distance >= crowd->units[MOST_NEAR - 1].distance) return;
    int at = crowd->count < MOST_NEAR ? crowd->count++ : MOST_NEAR - 1;
    for (; at && crowd->units[at - 1].distance > distance; at--) crowd->units[at] = crowd->units[at - 1];
    crowd->units[at] = (Seen){unit, .distance = distance};
}

static void see_crowd(Skirmish *skirmish, Crowd *crowd)
{
    for (Seen *seen = crowd->units; seen < crowd->units + crowd->count; seen++) {
        int distance = seen->distance;
        *seen = see_unit(skirmish, seen->unit);
        seen->distance = distance;
    }
}

void look_around(Skirmish *skirmish, Outlook *outlook)
{
    int actor = skirmish->moment->actor;
    outlook->skirmish = skirmish;
    outlook->friends.count = outlook->foes.count = 0;
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        if (stands(skirmish, unit))
            join(are_foes(skirmish, actor, unit) ? &outlook->foes : &outlook->friends, unit,
                 distance_to(skirmish, skirmish->tokens[actor].space, unit));
    see_crowd(skirmish, &outlook->friends);
    see_crowd(skirmish, &outlook->foes);
    spend(skirmish, 2 * (int64_t)skirmish->unit_count);
}

Seen seen_as(const Skirmish *skirmish, const Seen *seen, const Token *token)
{
    Seen changed = *seen;
    changed.token = token;
    changed.posture = posture_of_token(skirmish, seen->unit, token);
    changed.health =
        larger(seen->figures, seen->health + seen->figures * (token->profile.hp - seen->token->profile.hp));
    return changed;
}

static double worth_of_harm(const Seen *target, double harm)
{
    return target->power * (harm < target->health ? harm / target->health : FINISHING);
}

/* Damage beyond a kill is lost, so a hit counts for a figure's hp over the hits that it takes to fell it. */
double worth_of_attack(Skirmish *skirmish, const Seen *striker, const Seen *target)
{
    if (!combatant(skirmish, striker->unit)->fights) return 0;
    const Blow *blow = memo_blow(skirmish->memo, striker->posture, target->posture);
    double hp = target->token->profile.hp, hits = striker->figures * striker->token->profile.strikes * blow->strike.hit;
    spend(skirmish, WORK_OF_A_LOOK_UP);
    return blow->mean > 0 ? worth_of_harm(target, hits * hp / ceil(hp / blow->mean)) : 0;
}

static const Seen *nearest_opponent(const Outlook *outlook, const Seen *unit)
{
    const Skirmish *skirmish = outlook->skirmish;
    const Crowd *crowd = are_foes(skirmish, skirmish->moment->actor, unit->unit) ? &outlook->friends : &outlook->foes;
    const Seen *nearest = crowd->units;
    Space space = unit->token->space;
    for (const Seen *other = crowd->units; other < crowd->units + crowd->count; other++)
        if (distance_to(skirmish, space, other->unit) < distance_to(skirmish, space, nearest->unit)) nearest = other;
    return nearest;
}

/* What a unit gains on an opponent in the time of one of its turns as it is now, if it were `changed`. */
static double edge_of(Skirmish *skirmish, const Seen *unit, const Seen *changed, const Seen *opponent)
{
    const Profile *now = &unit->token->profile, *then = &changed->token->profile;
    double reach = smaller(3, larger(-3, then->moves + then->range - now->moves - now->range));
    double dealt = worth_of_attack(skirmish, changed, opponent) * (1 + reach * A_TILE_OF_REACH) * then->initiative;
    double taken = worth_of_attack(skirmish, opponent, changed) * opponent->token->profile.initiative;
    return (dealt - taken) / now->initiative;
}

/* To the unit itself. It counts only for the turns that are left once the unit has met its nearest opponent. */
static double worth_of_enchantment(const Outlook *outlook, int spell, const Seen *unit)
{
    Skirmish *skirmish = outlook->skirmish;
    Token token = *unit->token;
    token.enchantments |= UINT64_C(1) << skirmish->roster->enchantment_of[spell];
    if (token.enchantments == unit->token->enchantments) return 0;
    token.profile = memo_profile(skirmish->memo, posture_of_token(skirmish, unit->unit, &token));

    const Seen *opponent = nearest_opponent(outlook, unit);
    const Profile *its = &opponent->token->profile;
    int gap = distance_to(skirmish, token.space, opponent->unit) - (int)larger(token.profile.range, its->range);
    int wasted = gap / (1 + token.profile.moves + its->moves), lasts = spell_numbered(skirmish, spell)->turns;
    if (lasts && wasted > 1) return 0;
    Seen changed = seen_as(skirmish, unit, &token);
    double gain = edge_of(skirmish, unit, &changed, opponent) - edge_of(skirmish, unit, unit, opponent);
    return gain * (lasts ? smaller(lasts - (wasted > 0), TURNS_FORESEEN) : TURNS_FORESEEN);
}

static double worth_of_healing(Skirmish *skirmish, const Seen *unit, double heal)
{
    const int32_t *wounds = wounds_of(skirmish, unit->unit);
    double healed = 0;
    for (int64_t figure = 0; figure < (int64_t)unit->figures; figure++) healed += smaller(wounds[figure], heal);
    spend(skirmish, (int64_t)unit->figures);
    return HEALING * unit->power * healed / (unit->health + healed);
}

double worth_of_spell(const Outlook *outlook, int spell, const Seen *target)
{
    Skirmish *skirmish = outlook->skirmish;
    const Spell *known = spell_numbered(skirmish, spell);
    const Seen *caster = outlook->friends.units;
    if (!spell_allows(skirmish, known, caster->unit, target->unit)) return 0;
    Posture casting = caster->posture;
    casting.spell = (int16_t)spell;
    Blow blow = *memo_blow(skirmish->memo, casting, target->posture);
    spend(skirmish, WORK_OF_A_LOOK_UP);

    double good = -worth_of_harm(target, blow.mean * target->figures);
    if (known->heal > 0) good += worth_of_healing(skirmish, target, round_down(known->heal));
    if (known->entry.effects.count) good += worth_of_enchantment(outlook, spell, target);
    return blow.strike.hit * (are_foes(skirmish, caster->unit, target->unit) ? -good : good);
}
