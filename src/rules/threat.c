#include "rules/threat.h"

#include "base/number.h"
#include "rules/strike.h"

enum { MOST_RIVALS = 16 };

/* The fight that a unit is measured for: its turns, and the figures in each unit that a spell reaches. */
#define USUAL_TURNS 4.0
#define USUAL_FIGURES 2.0
/* Spells and initiative tell only in a skirmish, and threat is for every mode, so each counts for a share. */
#define SPELL_SHARE 0.25
#define INITIATIVE_SHARE 0.75

void threat_choose_rivals(Context *context, Pack *pack)
{
    int fighters = 0;
    for (int i = 0; i < pack->type_names.count; i++) fighters += pack->types[i].role != ROLE_WORKER;
    int wanted = fighters < MOST_RIVALS ? fighters : MOST_RIVALS;
    Unit *rivals = ARENA_NEW(context->arena, Unit, wanted);
    pack->rivals = rivals;
    for (int i = 0, passed = 0; rivals && i < pack->type_names.count; i++) {
        if (pack->types[i].role == ROLE_WORKER || passed++ * wanted < pack->rival_count * fighters) continue;
        rivals[pack->rival_count] = unit_of_type(&pack->types[i]);
        pack->rival_count += unit_assemble(context, pack, &rivals[pack->rival_count], NULL, 0);
    }
}

static Stance stance_when(When when, const Unit *unit, const Unit *opponent)
{
    return (Stance){unit, situation_with(NO_SITUATION, when), opponent, NULL};
}

static double plain_stat(const Unit *unit, Stat stat)
{
    return stance_stat(&(Stance){.unit = unit, .situation = NO_SITUATION}, stat);
}

/* The damage that fells a figure. A shield refills once or so, and a figure that may collapse falls half way there. */
static double stamina(const Unit *unit)
{
    double hp = plain_stat(unit, STAT_HP) * (1 - plain_stat(unit, STAT_COLLAPSE_BELOW) / 200);
    return hp + 2 * plain_stat(unit, STAT_SHIELD);
}

/* The part of a hit that is not overkill: a kill takes stamina / damage hits, and half a hit more. */
static double useful(double damage, double stamina)
{
    return stamina * damage / (stamina + damage / 2);
}

/* The useful damage of one strike. It is not rounded, so that every point of every stat tells. */
static double useful_strike(const Pack *pack, const Stance *striker, const Stance *target, double target_stamina)
{
    Strike strike = strike_between(pack, striker, target);
    double roll = strike_peak(&strike) * (100 + pack->settings[SETTING_ROLL_FLOOR]) / 200;
    double crits = 1 + strike.crit_chance * (strike.crit_damage / 100 - 1);
    double blocks = 1 + strike.block_chance * (strike.kept / 100 - 1);
    return strike.hit * useful(roll * crits * blocks, target_stamina);
}

static double sum_by_type(const Pack *pack, const double *values)
{
    double sum = 0;
    for (int type = 0; type < pack->damage_type_names.count; type++) sum += values[type];
    return sum;
}

/* What one figure deals with its best ability that does damage of its own, which no armour stops. */
static double barrage_against(const Pack *pack, const Unit *unit, double rival_stamina)
{
    const double *settings = pack->settings;
    double shell = useful(settings[SETTING_SHELL_DAMAGE], rival_stamina), best = 0;
    if (type_can(unit->type, ABILITY_BOMBARD)) best = shell;
    if (type_can(unit->type, ABILITY_SHELL)) best = 2 * shell;
    if (type_can(unit->type, ABILITY_BOMB))
        best = larger(best, settings[SETTING_GAS_STRIKES] * useful(settings[SETTING_GAS_DAMAGE], rival_stamina));
    return best;
}

/* What one figure deals in a turn. */
static double offence_against(const Pack *pack, const Unit *unit, const Unit *rival, double rival_stamina)
{
    Stance striking = stance_when(WHEN_ATTACKING, unit, rival), struck = stance_when(WHEN_DEFENDING, rival, unit);
    double strikes = stance_stat(&striking, STAT_STRIKES) * stance_stat(&striking, STAT_RAPID_FIRE);
    return larger(strikes * useful_strike(pack, &striking, &struck, rival_stamina),
                  barrage_against(pack, unit, rival_stamina));
}

/* The share of a rival's attack, without the effects that name this unit, that tells on it. An unarmed rival gives 1.
 */
static double exposure_to(const Pack *pack, const Unit *unit, const Unit *rival, double own_stamina)
{
    Stance striking = stance_when(WHEN_ATTACKING, rival, unit), struck = stance_when(WHEN_DEFENDING, unit, rival);
    Stance anyone = stance_when(WHEN_ATTACKING, rival, NULL);
    double attacks[MOST_DAMAGE_TYPES];
    stance_stat_by_type(&anyone, STAT_ATTACK, pack, attacks);
    double attack = sum_by_type(pack, attacks);
    return attack > 0 ? useful_strike(pack, &striking, &struck, own_stamina) / attack : 1;
}

/* What the rivals say of one figure, and what they are like themselves. Each is a mean over them. */
typedef struct Measure {
    double offence, exposure, rival_stamina;
} Measure;

static Measure measure(const Pack *pack, const Unit *unit)
{
    /* Nothing is proof against everything. */
    const double least_exposure = 0.01;
    Measure mean = {0};
    double own_stamina = stamina(unit);
    for (const Unit *rival = pack->rivals; rival < pack->rivals + pack->rival_count; rival++) {
        double rival_stamina = stamina(rival);
        mean.offence += offence_against(pack, unit, rival, rival_stamina) / pack->rival_count;
        mean.exposure += exposure_to(pack, unit, rival, own_stamina) / pack->rival_count;
        mean.rival_stamina += rival_stamina / pack->rival_count;
    }
    mean.exposure += least_exposure;
    return mean;
}

/* One cast, as damage. Healing is half wasted, and an enchantment is worth a tenth of each figure that it reaches. */
static double worth_of_cast(const Pack *pack, const Unit *unit, const Spell *spell, double stamina)
{
    double each = useful(sum_by_type(pack, spell->damage) + spell->heal / 2, stamina);
    if (spell->entry.effects.count) each += stamina / 10;
    double hold = spell->resistible ? smaller(plain_stat(unit, STAT_SPELL_MASTERY), 100) / 100 : 1;
    return SPELL_SHARE * each * hold * USUAL_FIGURES * sqrt(1 + smaller(spell->radius, 3));
}

/* What its best spell adds to a turn. A cast takes the place of the unit's strikes, so it adds little to great ones. */
static double spell_offence(const Pack *pack, const Unit *unit, double strikes, double stamina)
{
    double best = 0;
    for (int i = 0; i < unit->spells.count; i++) {
        const Spell *spell = &pack->spells[unit->spells.items[i]];
        double casts = spell->mana > 0 ? smaller(round_down(unit->state.mana / spell->mana), USUAL_TURNS) : USUAL_TURNS;
        double worth = worth_of_cast(pack, unit, spell, stamina);
        if (worth > 0) best = larger(best, casts / USUAL_TURNS * worth * worth / (worth + strikes));
    }
    return best;
}

static double edge_of(const Pack *pack, const Unit *unit)
{
    /* Each point of a stat above its default, up to `most`, adds so many percent. */
    static const struct {
        Stat stat;
        double most, percent;
    } EDGES[] = {
        {STAT_RANGE, 8, 4},        {STAT_MOVES, 8, 1},      {STAT_REFRESH_CHANCE, 100, 0.02}, {STAT_TERROR, 100, 0.15},
        {STAT_RESOLVE, 100, 0.05}, {STAT_RALLY, 100, 0.05}, {STAT_SPELL_RESIST, 100, 0.05}};
    const double for_morale = 0.05, most_morale = 200, for_ability = 3, for_flight = 200;

    double percent = 100 + for_morale * (smaller(unit->state.morale, most_morale) - STAT_FIELDS[STAT_MORALE].fallback);
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        double points = smaller(plain_stat(unit, EDGES[i].stat), EDGES[i].most) - STAT_FIELDS[EDGES[i].stat].fallback;
        percent += points * EDGES[i].percent;
    }
    for (unsigned able = unit->type->able; able; able &= able - 1) percent += for_ability;
    if (unit_has_tag(pack, unit, "air")) percent += for_flight;
    return percent / 100;
}

/* Its figures, each counted by the share of its hit points that it has left. */
static double figures_in_health(const Unit *unit)
{
    double figures = (double)unit->state.figures, hp = plain_stat(unit, STAT_HP);
    for (int i = 0; i < unit->state.wound_count; i++)
        figures -= (double)unit->state.wounds[i].figures * smaller(unit->state.wounds[i].amount, hp - 1) / hp;
    return larger(figures, 0);
}

Threat unit_threat(const Pack *pack, const Unit *unit)
{
    if (!unit_fights(unit) || !unit->state.figures) return (Threat){.edge = 1};
    Measure figure = measure(pack, unit);
    double strikes = (double)unit->state.figures * figure.offence;
    double tempo =
        1 + INITIATIVE_SHARE * (plain_stat(unit, STAT_INITIATIVE) / STAT_FIELDS[STAT_INITIATIVE].fallback - 1);
    Threat threat = {.offence = (strikes + spell_offence(pack, unit, strikes, figure.rival_stamina)) * tempo,
                     .toughness = figures_in_health(unit) * stamina(unit) / figure.exposure,
                     .edge = edge_of(pack, unit)};
    threat.score = sqrt(threat.offence * threat.toughness) * threat.edge;
    return threat;
}

const char *threat_word(const Pack *pack, double score)
{
    static const char *const WORDS[] = {"weak", "medium", "strong", "deadly", "epic"};
    Setting least = SETTING_THREAT_EPIC;
    while (least > SECTION_THREAT && !at_least(score, pack->settings[least])) least--;
    return WORDS[least - SECTION_THREAT];
}
