/* Drives a side's strikes through the kernel's stages, by one of two paths.
 *
 * The mixed path lets each strike pick among all the enemy's figures, as the rules do. Where strikes are many, the
 * blocked path first draws how many fall on each block of one fighter's figures, and then settles a block at a time.
 * That keeps the figures in the L1 cache and looks nothing up. No strike on one block affects another, and within a
 * block the strikers still go in order, so the distribution is the same. */
#include "battle/clash/shares.h"
#include "battle/clash/sweep.h"

enum { BLOCK = SMALL_COUNT };

/* Each striker draws a binomial or two for each block, which pays only if it then has about this many strikes there. */
enum { STRIKES_WORTH_A_DRAW = 64 };

/* One side's strikes in a round. */
typedef struct Attack {
    const Host *strikers;
    Host *targets;
    const Volley *volleys;
    const Quota *quotas; /* of those who have any strikes */
    int quota_count;
    int64_t stops;
} Attack;

/* The strikes on some targets, on their way through the batch. The slots up to `landed` are done with. */
typedef struct Salvo {
    Clash *clash;
    Kernel *kernel;
    Targets targets;
    Ground *ground;
    int dice_a_slot;
    int landed, rolled, aimed;
    int64_t unaimed; /* a guess at the strikes still to be aimed */
} Salvo;

STAGE Landing landing_of(const Arsenal *arsenal, int64_t stops)
{
    if (arsenal->tolls) return ON_PACKED;
    if (arsenal->fleet) return ON_FLEET;
    return stops > arsenal->safe_stops ? ON_ANY_SOLDIERS : ON_SOLDIERS;
}

/* Sets all that is the same for each salvo of an attack. Copying whole structs here would cost a small fight dearly. */
STAGE void salvo_prepare(Salvo *salvo, Ground *ground, Clash *clash, const Attack *attack, Mix mix)
{
    const Arsenal *arsenal = attack->strikers->army->arsenal;
    *ground = (Ground){landing_of(arsenal, attack->stops), attack->targets->health, clash->shields,
                       arsenal->tolls ? arsenal->tolls : arsenal->covers};
    salvo->clash = clash;
    salvo->kernel = clash->kernel;
    salvo->ground = ground;
    salvo->targets.mix = mix;
    salvo->targets.count = attack->targets->army->count;
    salvo->targets.starts = attack->targets->starts;
    salvo->targets.host = attack->targets;
    salvo->targets.fighters = clash->kernel->fighter;
    salvo->targets.packed = arsenal->tolls != NULL;
    salvo->targets.arsenal = arsenal;
}

STAGE const uint32_t *salvo_next_dice(Salvo *salvo)
{
    return salvo->kernel->words + (ptrdiff_t)BATCH * salvo->dice_a_slot++;
}

/* Dice are a good part of a strike's cost, so what aiming leaves of its die is used where it is enough. */
STAGE void salvo_deal_dice(Salvo *salvo)
{
    Targets *targets = &salvo->targets;
    const Arsenal *arsenal = targets->arsenal;
    const uint32_t *leftover = (const uint32_t *)salvo->kernel->leftover, **dice = targets->dice;
    bool few_figures = targets->figures <= SMALL_COUNT;
    bool few_outcomes = !arsenal->fleet && (int64_t)targets->figures * arsenal->most_rolls <= SMALL_COUNT;
    salvo->dice_a_slot = 0;
    dice[DIE_AIM] = salvo_next_dice(salvo);
    dice[DIE_COLLAPSE] = arsenal->fleet && !few_figures ? salvo_next_dice(salvo) : leftover;
    dice[DIE_ROLL] = arsenal->varies && !few_outcomes ? salvo_next_dice(salvo) : leftover;
    dice[DIE_LUCK] = arsenal->most_rolls > SMALL_COUNT ? salvo_next_dice(salvo) : NULL;
    dice[DIE_AGAIN] = arsenal->rapid && targets->mix != ONE_FIGHTER ? salvo_next_dice(salvo) : NULL;
}

/* `fighter` is NONE for a whole side. */
STAGE void salvo_begin(Salvo *salvo, int fighter, int32_t figures, int64_t strikes)
{
    Targets *targets = &salvo->targets;
    targets->fighter = fighter;
    targets->figures = figures;
    salvo_deal_dice(salvo);
    /* It takes up the last salvo's batch, from where vectors are aligned, if that has dice enough. */
    bool batch_will_do = salvo->dice_a_slot <= salvo->kernel->dice_a_slot;
    salvo->landed = salvo->rolled = salvo->aimed =
        batch_will_do ? (salvo->kernel->next_slot + MOST_LANES - 1) & -MOST_LANES : BATCH;
    salvo->unaimed = strikes;
    brace(targets, salvo->ground);
}

STAGE void salvo_land(Salvo *salvo)
{
    land(salvo->kernel, salvo->ground, salvo->landed, salvo->rolled);
    salvo->kernel->next_slot = salvo->landed = salvo->rolled;
}

/* Aims some more slots, in a new batch if this one is used up. Returns whether the battle may go on. A slot that is
 * aimed and not used has had no effect on anything, so its dice are still good for the next salvo. */
STAGE bool salvo_aim(Salvo *salvo)
{
    Kernel *kernel = salvo->kernel;
    if (salvo->aimed == BATCH) {
        salvo_land(salvo);
        if (!meter_spend(&salvo->clash->battle.meter, 0)) return false;
        LANES_NAME(dice_fill)(&kernel->source, kernel->words, (size_t)salvo->dice_a_slot * BATCH);
        kernel->dice_a_slot = salvo->dice_a_slot;
        salvo->landed = salvo->rolled = salvo->aimed = 0;
    }
    /* When the guess has run out, aim as many again as it was short by. */
    int64_t wanted = ((salvo->unaimed < 0 ? -salvo->unaimed : salvo->unaimed) | (MOST_LANES - 1)) + 1;
    int from = salvo->aimed;
    salvo->aimed = wanted < BATCH - from ? from + (int)wanted : BATCH;
    salvo->unaimed -= salvo->aimed - from;
    aim(kernel, &salvo->clash->battle.chance.dice, &salvo->targets, from, salvo->aimed);
    return true;
}

/* One striker's strikes on a packed block all take the same row of tolls. */
STAGE void salvo_choose_tolls(Salvo *salvo, const Volley *volley)
{
    const Targets *targets = &salvo->targets;
    const int32_t *tolls = salvo->ground->table = tolls_of(targets->arsenal, volley, targets->fighter);
    bool doomed = wound_of(tolls[0]) == targets->arsenal->hp[targets->fighter];
    salvo->ground->landing = doomed ? ON_DOOMED : ON_PACKED_ALIKE;
}

/* Makes one fighter's strikes, up to its last stop. Returns whether the battle may go on. */
STAGE bool salvo_fire(Salvo *salvo, int striker, const Volley *volley, int64_t stops)
{
    Clash *clash = salvo->clash;
    bool alike = salvo->targets.mix == ONE_FIGHTER && salvo->targets.packed;
    if (alike) salvo_choose_tolls(salvo, volley);
    while (stops) {
        if (salvo->rolled == salvo->aimed && !salvo_aim(salvo)) return false;
        int from = salvo->rolled;
        if (salvo->targets.mix != ONE_FIGHTER && volley->rapid) {
            int64_t paid_for = stops;
            salvo->rolled = find_stop(&salvo->targets, volley, from, salvo->aimed, &stops);
            clash->battle.meter.spent += (uint64_t)(salvo->rolled - from - (paid_for - stops));
        } else {
            salvo->rolled = stops < salvo->aimed - from ? from + (int)stops : salvo->aimed;
            stops -= salvo->rolled - from;
        }
        if (!alike) roll(salvo->kernel, &clash->battle.chance, &salvo->targets, volley, from, salvo->rolled);
        if (alike && salvo->ground->landing != ON_DOOMED)
            roll_collapses(salvo->kernel, &salvo->targets, from, salvo->rolled);
        if (clash->scores) {
            Score *scores = clash->scores + (ptrdiff_t)striker * salvo->targets.count;
            land_and_score(salvo->kernel, salvo->ground, from, salvo->rolled, salvo->targets.fighter, scores);
            salvo->landed = salvo->rolled;
        }
    }
    if (alike) salvo_land(salvo);
    return true;
}

STAGE bool strike_mixed(Clash *clash, const Attack *attack, Mix mix)
{
    if (!meter_spend(&clash->battle.meter, (uint64_t)attack->stops)) return false;
    Salvo salvo;
    Ground ground;
    salvo_prepare(&salvo, &ground, clash, attack, mix);
    if (mix == MANY_FIGHTERS) kernel_post_signs(clash->kernel, attack->targets);
    int64_t guess = attack->stops + (salvo.targets.arsenal->rapid ? attack->stops / 2 : 0);
    salvo_begin(&salvo, NONE, host_figures(attack->targets), guess);
    for (const Quota *quota = attack->quotas; quota < attack->quotas + attack->quota_count; quota++)
        if (!salvo_fire(&salvo, quota->striker, &attack->volleys[quota->striker], quota->stops)) return false;
    salvo_land(&salvo);
    sweep_side(attack->targets);
    return true;
}

/* `left` counts the fighter's figures from this block on. */
STAGE bool strike_block(Salvo *salvo, const Attack *attack, const Sharing *sharing, int32_t left)
{
    for (const Quota *quota = attack->quotas; quota < attack->quotas + attack->quota_count; quota++) {
        int64_t strikes = sharing_take(sharing, quota->striker, salvo->targets.figures, left);
        if (strikes && !salvo_fire(salvo, quota->striker, &attack->volleys[quota->striker], strikes)) return false;
    }
    salvo_land(salvo);
    return true;
}

static bool strike_in_blocks(Clash *clash, const Attack *attack)
{
    Host *host = attack->targets;
    Sharing sharing = {&clash->battle.chance.dice, attack->strikers, host, attack->volleys, clash->kernel->shares};
    if (!meter_spend(&clash->battle.meter, sharing_begin(&sharing))) return false;
    Salvo salvo;
    Ground ground;
    salvo_prepare(&salvo, &ground, clash, attack, ONE_FIGHTER);
    int32_t *standing = host->health;
    for (int fighter = 0; fighter < host->army->count; fighter++) {
        sharing_reach(&sharing, fighter);
        for (int32_t left = host_fielded(host, fighter); left > 0; left -= BLOCK) {
            int32_t figures = left < BLOCK ? left : BLOCK;
            salvo_begin(&salvo, fighter, figures, INT64_MAX / 2);
            if (!strike_block(&salvo, attack, &sharing, left)) return false;
            standing = sweep_block(host, standing, ground.health, figures);
            ground.health += figures;
        }
        host->starts_now[fighter + 1] = (int32_t)(standing - host->health);
    }
    return true;
}

static bool blocks_pay(const Attack *attack)
{
    int64_t worth_a_block = (int64_t)STRIKES_WORTH_A_DRAW * (attack->quota_count + 1), blocks = 0;
    if (attack->stops < worth_a_block) return false;
    for (int target = 0; target < attack->targets->army->count; target++)
        blocks += (host_fielded(attack->targets, target) + BLOCK - 1) / BLOCK;
    return attack->stops >= worth_a_block * blocks;
}

bool LANES_NAME(kernel_strike)(Clash *clash, const Host *strikers, Host *targets, bool superior)
{
    Quota *quotas = clash->kernel->quotas;
    Attack attack = {strikers, targets, strikers->army->arsenal->volleys[superior], quotas};
    for (int striker = 0; striker < strikers->army->count; striker++) {
        int64_t stops = host_stops(strikers, striker);
        quotas[attack.quota_count] = (Quota){striker, stops};
        attack.quota_count += stops > 0;
        attack.stops += stops;
    }
    if (!attack.stops) return true;
    if (blocks_pay(&attack)) return strike_in_blocks(clash, &attack);
    if (LANES > 4 && targets->army->count <= 4) return strike_mixed(clash, &attack, FOUR_FIGHTERS);
    if (targets->army->count <= LANES) return strike_mixed(clash, &attack, FEW_FIGHTERS);
    if (targets->army->count <= 2 * LANES) return strike_mixed(clash, &attack, SOME_FIGHTERS);
    return strike_mixed(clash, &attack, MANY_FIGHTERS);
}
