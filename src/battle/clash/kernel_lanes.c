/* Drives a side's strikes through the kernel's stages, by one of two paths.
 *
 * The mixed path lets each strike pick among all the enemy's figures, as the rules do. Where strikes are many, the
 * blocked path first draws how many fall on each block of one fighter's figures, and then settles a block at a time.
 * That keeps the figures in the L1 cache and looks nothing up. No strike on one block affects another, and within a
 * block the strikers still go in order, so the distribution is the same. */
#include "battle/clash/shares.h"
#include "battle/clash/stages.h"

#include <string.h>

enum { BLOCK = 4096 };

/* Each striker draws a binomial or two for each block, which pays only if it then has about this many strikes there. */
enum { STRIKES_WORTH_A_DRAW = 128 };

/* The strikes on some targets, on their way through the batch. The slots up to `landed` are done with. */
typedef struct Salvo {
    Clash *clash;
    Kernel *kernel;
    Targets targets;
    int landed, rolled, aimed;
    int64_t unaimed; /* a guess at the strikes still to be aimed */
} Salvo;

STAGE Salvo salvo_begin(Clash *clash, Targets targets, int64_t strikes)
{
    int slot = clash->kernel->next_slot;
    if (targets.arsenal->fleet) memset(clash->shields, FULL_SHIELD, (size_t)targets.figures);
    return (Salvo){clash, clash->kernel, targets, slot, slot, slot, strikes};
}

STAGE void salvo_land(Salvo *salvo)
{
    land(salvo->kernel, salvo->clash->shields, &salvo->targets, salvo->landed, salvo->rolled);
    salvo->kernel->next_slot = salvo->landed = salvo->rolled;
}

/* Aims some more slots, in a new batch if this one is used up. Returns whether the battle may go on. A slot that is
 * aimed and not used has had no effect on anything, so its dice are still good for the next salvo. */
STAGE bool salvo_aim(Salvo *salvo, bool mixed)
{
    Kernel *kernel = salvo->kernel;
    if (salvo->aimed == BATCH) {
        salvo_land(salvo);
        if (!meter_spend(&salvo->clash->battle.meter, 0)) return false;
        LANES_NAME(dice_fill)
        (&kernel->source, kernel->words, kernel->word_count + (mixed && kernel->rapid ? BATCH : 0));
        salvo->landed = salvo->rolled = salvo->aimed = 0;
    }
    /* When the guess has run out, aim as many again as it was short by. */
    int64_t wanted = ((salvo->unaimed < 0 ? -salvo->unaimed : salvo->unaimed) | (MOST_LANES - 1)) + 1;
    int from = salvo->aimed;
    salvo->aimed = wanted < BATCH - from ? from + (int)wanted : BATCH;
    salvo->unaimed -= salvo->aimed - from;
    aim(kernel, &salvo->clash->chance.dice, &salvo->targets, mixed, from, salvo->aimed);
    return true;
}

/* Makes one fighter's strikes, up to its last stop. Returns whether the battle may go on. */
STAGE bool salvo_fire(Salvo *salvo, bool mixed, int striker, const Volley *volley, int64_t stops)
{
    Clash *clash = salvo->clash;
    while (stops) {
        if (salvo->rolled == salvo->aimed && !salvo_aim(salvo, mixed)) return false;
        int from = salvo->rolled;
        if (mixed && volley->rapid) {
            int64_t paid_for = stops;
            salvo->rolled = find_stop(salvo->kernel, &salvo->targets, volley, from, salvo->aimed, &stops);
            clash->battle.meter.spent += (uint64_t)(salvo->rolled - from - (paid_for - stops));
        } else {
            salvo->rolled = stops < salvo->aimed - from ? from + (int)stops : salvo->aimed;
            stops -= salvo->rolled - from;
        }
        roll(salvo->kernel, &clash->chance, &salvo->targets, mixed, volley, from, salvo->rolled);
        if (clash->scores) {
            Score *scores = clash->scores + (ptrdiff_t)striker * salvo->targets.count;
            land_and_score(salvo->kernel, clash->shields, &salvo->targets, from, salvo->rolled, scores);
            salvo->landed = salvo->rolled;
        }
    }
    return true;
}

static void strike_mixed(Clash *clash, const Host *strikers, Host *targets, const Volley *volleys, int64_t stops)
{
    const Arsenal *arsenal = strikers->army->arsenal;
    if (!meter_spend(&clash->battle.meter, (uint64_t)stops)) return;
    Targets all = {arsenal, targets->health, targets->figures, targets->starts, targets->army->count, NONE};
    Salvo salvo = salvo_begin(clash, all, arsenal->rapid ? stops + stops / 2 : stops);
    for (int striker = 0; striker < strikers->army->count; striker++)
        if (!salvo_fire(&salvo, true, striker, &volleys[striker], host_stops(strikers, striker))) return;
    salvo_land(&salvo);

    int32_t *standing = targets->health;
    for (int target = 0; target < all.count; target++) {
        int32_t figures = targets->in_field[target];
        if (!figures) continue;
        targets->standing[target] = sweep(standing, targets->health + targets->starts[target], figures);
        standing += targets->standing[target];
    }
}

/* Returns whether the battle may go on. `left` counts the fighter's figures from this block on. */
static bool strike_block(Clash *clash, const Sharing *sharing, Targets block, int32_t left)
{
    Salvo salvo = salvo_begin(clash, block, INT64_MAX / 2);
    for (int striker = 0; striker < sharing->strikers->army->count; striker++) {
        int64_t strikes = sharing_take(sharing, striker, block.figures, left);
        if (!salvo_fire(&salvo, false, striker, &sharing->volleys[striker], strikes)) return false;
    }
    salvo_land(&salvo);
    return true;
}

static void strike_in_blocks(Clash *clash, const Host *strikers, Host *targets, const Volley *volleys)
{
    Sharing sharing = {&clash->chance.dice, strikers, targets, volleys, clash->kernel->shares};
    if (!meter_spend(&clash->battle.meter, sharing_begin(&sharing))) return;
    Targets block = {strikers->army->arsenal, targets->health, .count = targets->army->count};
    int32_t *standing = targets->health;
    for (block.fighter = 0; block.fighter < block.count; block.fighter++) {
        const int32_t *first = standing;
        sharing_reach(&sharing, block.fighter);
        for (int32_t left = targets->in_field[block.fighter]; left; left -= block.figures) {
            block.figures = left < BLOCK ? left : BLOCK;
            if (!strike_block(clash, &sharing, block, left)) return;
            standing += sweep(standing, block.health, block.figures);
            block.health += block.figures;
        }
        targets->standing[block.fighter] = (int32_t)(standing - first);
    }
    /* This path draws no dice for going again, so the other cannot take up its batch. */
    clash->kernel->next_slot = BATCH;
}

static bool blocks_pay(const Host *strikers, const Host *targets, int64_t stops)
{
    if (stops < STRIKES_WORTH_A_DRAW) return false;
    int64_t volleys = 0, blocks = 0;
    for (int striker = 0; striker < strikers->army->count; striker++) volleys += host_stops(strikers, striker) > 0;
    for (int target = 0; target < targets->army->count; target++)
        blocks += (targets->in_field[target] + BLOCK - 1) / BLOCK;
    return stops >= STRIKES_WORTH_A_DRAW * (volleys + 1) * blocks;
}

void LANES_NAME(kernel_strike)(Clash *clash, const Host *strikers, Host *targets, bool superior)
{
    const Volley *volleys = strikers->army->arsenal->volleys[superior];
    int64_t stops = 0;
    for (int striker = 0; striker < strikers->army->count; striker++) stops += host_stops(strikers, striker);
    if (!stops) return;
    if (blocks_pay(strikers, targets, stops))
        strike_in_blocks(clash, strikers, targets, volleys);
    else
        strike_mixed(clash, strikers, targets, volleys, stops);
}
