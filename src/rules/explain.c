#include "rules/explain.h"

#include "base/number.h"
#include "rules/strike.h"

Value *put_modifier(Value *list, const Pack *pack, const Modifier *modifier)
{
    Value *term = put_map(list, NULL);
    effect_write(term, pack, &modifier->effect);
    put_text(term, "from", modifier->kind);
    put_text(term, "source", modifier->name);
    return term;
}

static bool is_read_by_strike(Stat stat, bool striking)
{
    bool of_striker =
        stat == STAT_ATTACK || stat == STAT_ACCURACY || stat == STAT_CRIT_CHANCE || stat == STAT_CRIT_DAMAGE;
    return stat_has(stat, VERSUS) && stat != STAT_RAPID_FIRE && of_striker == striking;
}

/* A term is listed only if the strike is another without it. One that applies, but that a cap or a rounding swallows
 * or that has nothing to act on, is listed as idle. */
static void put_terms(Value *reply, const Pack *pack, const Unit *striker, const Unit *target, const Strike *strike)
{
    Value *terms = put_list(reply, "terms"), *idle = put_list(reply, "idle");
    double mean = strike_mean(strike);
    for (int whose = 0; whose < 2; whose++) {
        Stance stances[2] = {stance_of(striker, target), stance_of(target, striker)};
        const Unit *unit = stances[whose].unit;
        for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++) {
            const Modifier *modifier = &unit->modifiers[i];
            stances[whose].without = NULL;
            if (!is_read_by_strike(modifier->effect.stat, whose == 0) || !stance_counts(&stances[whose], modifier))
                continue;
            stances[whose].without = modifier;
            Strike other = strike_between(pack, &stances[0], &stances[1]);
            double other_mean = strike_mean(&other);
            bool counts =
                other.hit != strike->hit || other.high != strike->high || fabs(other_mean - mean) > slack(mean);
            Value *term = put_modifier(counts ? terms : idle, pack, modifier);
            put_text(term, "unit", unit->id);
            if (counts) put_number(term, "mean_without", tidy(other_mean));
        }
    }
}

static void put_steps(Value *steps, const Pack *pack, const Unit *striker, const Unit *target, const Strike *strike)
{
    Stance striking = stance_of(striker, target), struck = stance_of(target, striker);
    put_number(steps, "accuracy", tidy(stance_stat(&striking, STAT_ACCURACY)));
    put_number(steps, "dodge", tidy(stance_stat(&struck, STAT_DODGE)));

    PeakParts parts;
    strike_peak_parts(pack, &striking, &struck, &parts);
    Value *types = put_list(steps, "damage_types");
    for (int type = 0; type < pack->damage_type_names.count; type++) {
        if (parts.attack[type] <= 0) continue;
        Value *part = put_map(types, NULL);
        put_text(part, "type", pack->damage_type_names.items[type].spelling);
        put_flag(part, "elemental", pack->elemental[type]);
        put_number(part, "attack", tidy(parts.attack[type]));
        put_number(part, "defense", tidy(parts.defense[type]));
        put_number(part, "resist", tidy(parts.resist[type]));
        put_number(part, "damage", tidy(parts.damage[type]));
    }
    put_number(steps, "resistance", tidy(strike->resistance));
    put_number(steps, "peak", tidy(strike_peak(strike)));
    put_number(steps, "crit_chance", tidy(100 * strike->crit_chance));
    put_number(steps, "crit_damage", tidy(strike->crit_damage));
    put_number(steps, "block_chance", tidy(100 * strike->block_chance));
    put_number(steps, "block", tidy(100 - strike->kept));
    put_number(steps, "strikes", stance_stat(&striking, STAT_STRIKES));
    put_number(steps, "rapid_fire", stance_stat(&striking, STAT_RAPID_FIRE));
    put_number(steps, "hp", stance_stat(&struck, STAT_HP));
    put_number(steps, "shield", stance_stat(&struck, STAT_SHIELD));
}

void explain_strike(Value *reply, const Pack *pack, const Unit *striker, const Unit *target)
{
    Strike strike = strike_of_units(pack, striker, target);
    put_text(reply, "striker", striker->id);
    put_text(reply, "target", target->id);
    put_flag(reply, "armed", strike.armed);
    put_number(reply, "hit", strike.hit);
    put_whole(reply, "low", strike.low);
    put_whole(reply, "high", strike.high);
    put_number(reply, "mean", tidy(strike_mean(&strike)));

    Amount *amounts = NULL;
    int count = strike_list(reply->arena, &strike, &amounts);
    Value *damage = count ? put_list(reply, "damage") : NULL;
    for (int i = 0; i < count; i++) {
        Value *pair = put_list(damage, NULL);
        put_whole(pair, NULL, amounts[i].damage);
        put_number(pair, NULL, amounts[i].chance);
    }
    put_terms(reply, pack, striker, target, &strike);
    put_steps(put_map(reply, "steps"), pack, striker, target, &strike);
}
