/* The kernel's stages: aim, find the stop, roll, land and sweep. Each works on a run of slots in the batch. */
#ifndef FRAY_BATTLE_CLASH_STAGES_H
#define FRAY_BATTLE_CLASH_STAGES_H

#include "battle/clash/kernel.h"

/* The callers pass constants for `mixed`, so each stage is compiled twice and neither copy tests it. */
#define STAGE static inline __attribute__((always_inline))

/* The figures under fire: all of a side, `mixed`, or one block of one fighter. */
typedef struct Targets {
    const Arsenal *arsenal;
    int32_t *health;
    int32_t figures;
    const int32_t *starts; /* if mixed */
    int count;             /* the fighters of the side */
    int fighter;           /* if not mixed */
} Targets;

/* The entry of a table for each lane's fighter. */
STAGE Lanes entry(const Targets *targets, bool mixed, const int32_t *table, Lanes fighters)
{
    return mixed ? lanes_look_up(table, targets->count, fighters) : lanes_all(table[targets->fighter]);
}

STAGE Lanes multiply(Lanes amounts, Lanes whole, Lanes part)
{
    return lanes_add(lanes_multiply_low(amounts, whole), lanes_multiply_high(amounts, part));
}

static Lanes scale_with_care(Dice *spare, const uint32_t *words, Lanes counts, unsigned doubtful, Lanes scaled)
{
    int32_t count[LANES], result[LANES];
    lanes_store(count, counts);
    lanes_store(result, scaled);
    for (; doubtful; doubtful &= doubtful - 1) {
        int lane = __builtin_ctz(doubtful);
        result[lane] = (int32_t)dice_scale(spare, words[lane], (uint32_t)count[lane]);
    }
    return lanes_load(result);
}

/* dice_scale on the first `used` lanes. The rare word that may have to be drawn again is handed to it. */
STAGE Lanes scale(Dice *spare, const uint32_t *words, Lanes counts, int used)
{
    Lanes dice = lanes_load(words), scaled = lanes_multiply_high(dice, counts);
    unsigned doubtful = lanes_bits(lanes_less_unsigned(lanes_multiply_low(dice, counts), counts)) & lanes_first(used);
    return __builtin_expect(doubtful, 0) ? scale_with_care(spare, words, counts, doubtful, scaled) : scaled;
}

/* A binary search for the last fighter that starts at or before each figure. */
STAGE Lanes fighters_of(const Targets *targets, Lanes figures)
{
    int reach = 1 << (32 - __builtin_clz((unsigned)targets->count * 2 - 1) - 1);
    Lanes fighters = lanes_all(0);
    for (int step = reach / 2; step; step /= 2) {
        Lanes further = lanes_add(fighters, lanes_all(step));
        fighters = lanes_select(lanes_less(figures, lanes_look_up(targets->starts, reach, further)), fighters, further);
    }
    return fighters;
}

/* Picks each strike's figure, and rolls for its collapse. A figure with h hit points left should fall with chance
 * 1 - h / hp, which is the chance that h is below a roll from 1 to hp; so the roll can be made before h is known. */
STAGE void aim(Kernel *kernel, Dice *spare, const Targets *targets, bool mixed, int from, int to)
{
    const Arsenal *arsenal = targets->arsenal;
    for (int slot = from; slot < to; slot += LANES) {
        Lanes figures = scale(spare, kernel->dice[DIE_AIM] + slot, lanes_all(targets->figures), to - slot);
        Lanes fighters = mixed ? fighters_of(targets, figures) : lanes_all(targets->fighter);
        lanes_store(kernel->figure + slot, figures);
        lanes_store(kernel->fighter + slot, fighters);
        if (!arsenal->fleet) continue;
        Lanes hp = entry(targets, mixed, arsenal->hp, fighters);
        Lanes roll = lanes_add(lanes_multiply_high(lanes_load(kernel->dice[DIE_COLLAPSE] + slot), hp), lanes_all(1));
        lanes_store(kernel->fragile + slot, lanes_min(roll, entry(targets, mixed, arsenal->collapse_under, fighters)));
    }
    /* Later stages read a little past `to`, and must not look up a fighter that is left from the other side. */
    if (mixed) lanes_store(kernel->fighter + to, lanes_all(0));
}

/* Whether a strike goes again depends only on whom it picked, so all of a fighter's strikes are one stream that ends
 * at its last stop. Returns the slot after that stop, or `to`, and counts off the stops that it passed. */
STAGE int find_stop(const Kernel *kernel, const Targets *targets, const Volley *volley, int from, int to,
                    int64_t *stops)
{
    const int32_t *again = volley_column(targets->arsenal, volley, COLUMN_AGAIN);
    for (int slot = from; slot < to; slot += LANES) {
        Lanes dice = lanes_halve(lanes_load(kernel->dice[DIE_AGAIN] + slot));
        Lanes bounds = entry(targets, true, again, lanes_load(kernel->fighter + slot));
        unsigned stopping = ~lanes_bits(lanes_less(dice, bounds)) & lanes_first(to - slot);
        int count = __builtin_popcount(stopping);
        if (count >= *stops) {
            int last = lanes_find_bit(stopping, (int)*stops - 1);
            *stops = 0;
            return slot + last + 1;
        }
        *stops -= count;
    }
    return to;
}

#define COLUMN(name) entry(targets, mixed, volley_column(targets->arsenal, volley, COLUMN_##name), fighters)

STAGE void roll_fixed(Kernel *kernel, const Targets *targets, bool mixed, const Volley *volley, int from, int to)
{
    for (int slot = from; slot < to; slot += LANES) {
        Lanes fighters = lanes_load(kernel->fighter + slot);
        lanes_store(kernel->damage + slot, COLUMN(LOW));
        lanes_store(kernel->drain + slot, COLUMN(DRAIN));
    }
}

STAGE void roll_varying(Kernel *kernel, Dice *spare, const Targets *targets, bool mixed, const Volley *volley, int from,
                        int to)
{
    for (int slot = from; slot < to; slot += LANES) {
        Lanes fighters = lanes_load(kernel->fighter + slot);
        Lanes luck = lanes_halve(lanes_load(kernel->dice[DIE_LUCK] + slot));
        Lanes damage = lanes_add(COLUMN(LOW), scale(spare, kernel->dice[DIE_ROLL] + slot, COLUMN(ROLLS), to - slot));

        Lanes crit = multiply(damage, COLUMN(CRIT_WHOLE), COLUMN(CRIT_PART));
        damage = lanes_select(lanes_less(COLUMN(LAST_BLOCKED_CRIT), luck), damage, crit);
        Lanes kept = lanes_multiply_high(damage, COLUMN(KEPT_PART));
        kept = lanes_select(lanes_less(COLUMN(LAST_BLOCK), luck), damage, kept);
        damage = lanes_select(lanes_less(COLUMN(LAST_CRIT), luck), kept, damage);
        lanes_store(kernel->damage + slot, lanes_select(lanes_less(COLUMN(LAST_MISS), luck), damage, lanes_all(0)));
    }
}

#undef COLUMN

static void roll_one_by_one(Kernel *kernel, Chance *chance, const Volley *volley, int from, int to)
{
    for (int slot = from; slot < to; slot++) {
        int64_t damage = strike_roll(&volley->strikes[kernel->fighter[slot]], chance);
        kernel->damage[slot] = (int32_t)(damage < INT32_MAX ? damage : INT32_MAX);
    }
}

/* 100 * damage / shield with no division. The product is at most 1 too large, which leaves a remainder below 0. */
STAGE void work_out_drain(Kernel *kernel, const Targets *targets, bool mixed, int from, int to)
{
    const Arsenal *arsenal = targets->arsenal;
    for (int slot = from; slot < to; slot += LANES) {
        Lanes fighters = lanes_load(kernel->fighter + slot);
        Lanes shield = entry(targets, mixed, arsenal->shield, fighters);
        Lanes taken = lanes_min(lanes_load(kernel->damage + slot), shield);
        Lanes drain = multiply(taken, entry(targets, mixed, arsenal->drain_whole, fighters),
                               entry(targets, mixed, arsenal->drain_part, fighters));
        Lanes remainder =
            lanes_subtract(lanes_multiply_low(taken, lanes_all(FULL_SHIELD)), lanes_multiply_low(drain, shield));
        drain = lanes_select(lanes_less(remainder, lanes_all(0)), lanes_subtract(drain, lanes_all(1)), drain);
        lanes_store(kernel->drain + slot, drain);
    }
}

STAGE void roll(Kernel *kernel, Chance *chance, const Targets *targets, bool mixed, const Volley *volley, int from,
                int to)
{
    if (!volley->varies) {
        roll_fixed(kernel, targets, mixed, volley, from, to);
        return;
    }
    if (volley->strikes)
        roll_one_by_one(kernel, chance, volley, from, to);
    else
        roll_varying(kernel, &chance->dice, targets, mixed, volley, from, to);
    if (targets->arsenal->fleet) work_out_drain(kernel, targets, mixed, from, to);
}

/* Landing has no branch, since none could be predicted. A strike at the fallen leaves them at 0. */
STAGE void land_on_soldiers(const Kernel *restrict kernel, int32_t *restrict health, int from, int to)
{
#pragma GCC unroll 2
    for (int slot = from; slot < to; slot++) {
        int32_t left = health[kernel->figure[slot]] - kernel->damage[slot];
        health[kernel->figure[slot]] = left > 0 ? left : 0;
    }
}

/* One formula covers both kinds of hit. A hit less than the shield wounds by nothing, and any other drains at least
 * the percent that was left. */
STAGE void land_on_fleet(const Kernel *restrict kernel, int32_t *restrict health, uint8_t *restrict shields,
                         Cover *restrict covers, int from, int to)
{
    for (int slot = from; slot < to; slot++) {
        uint32_t figure = (uint32_t)kernel->figure[slot];
        int32_t percent = shields[figure], drained = percent - kernel->drain[slot];
        int32_t wound = kernel->damage[slot] - covers[(uint32_t)kernel->fighter[slot]][percent];
        int32_t left = health[figure] - (wound > 0 ? wound : 0);
        shields[figure] = (uint8_t)(drained > 0 ? drained : 0);
        health[figure] = left & -(left >= kernel->fragile[slot]);
    }
}

STAGE void land(const Kernel *kernel, uint8_t *shields, const Targets *targets, int from, int to)
{
    if (targets->arsenal->fleet)
        land_on_fleet(kernel, targets->health, shields, targets->arsenal->covers, from, to);
    else
        land_on_soldiers(kernel, targets->health, from, to);
}

/* The same, and counts it all up by the fighter that is struck. */
static void land_and_score(const Kernel *kernel, uint8_t *shields, const Targets *targets, int from, int to,
                           Score *scores)
{
    for (int slot = from; slot < to; slot++) {
        const int32_t *health = &targets->health[kernel->figure[slot]];
        bool stood = *health > 0;
        land(kernel, shields, targets, slot, slot + 1);
        scores[kernel->fighter[slot]].strikes++;
        scores[kernel->fighter[slot]].kills += stood && !*health;
    }
}

/* Moves the figures that still stand to `to`, which is at or before `from`, and returns how many they are. */
STAGE int32_t sweep(int32_t *to, const int32_t *from, int32_t figures)
{
    int32_t standing = 0, done = 0;
    do {
        Lanes health = lanes_load(from + done);
        unsigned stand = lanes_bits(lanes_less(lanes_all(0), health)) & lanes_first(figures - done);
        lanes_store_chosen(to + standing, figures - done, health, stand);
        standing += __builtin_popcount(stand);
        done += LANES;
    } while (done < figures);
    return standing;
}

#endif
