#include "battle/skirmish/memo.h"

#include "base/number.h"

#include <string.h>

enum { FEWEST_BITS = 8, MOST_BITS = 14 };

typedef struct KnownProfile {
    Posture posture;
    Profile profile; /* its hp are 0 in an empty slot */
} KnownProfile;

typedef struct KnownBlow {
    Posture striker, target;
    bool known;
    Blow blow;
} KnownBlow;

/* Each question has one slot, and takes it from whichever question had it before. */
struct Memo {
    const Scenario *scenario;
    int bits;
    KnownProfile *profiles;
    KnownBlow *blows;
    Modifier *rooms[2]; /* for those of the two units whose stats are being worked out */
};

Memo *memo_create(Arena *arena, const Scenario *scenario)
{
    const Roster *roster = scenario->plan;
    Memo *memo = ARENA_NEW(arena, Memo, 1);
    if (!memo) return NULL;
    *memo = (Memo){scenario, FEWEST_BITS};
    while (memo->bits < MOST_BITS && 1 << (memo->bits - 5) < scenario->unit_count * scenario->unit_count) memo->bits++;
    memo->profiles = ARENA_NEW(arena, KnownProfile, 1 << memo->bits);
    memo->blows = ARENA_NEW(arena, KnownBlow, 1 << memo->bits);
    for (size_t i = 0; i < COUNT_OF(memo->rooms); i++)
        memo->rooms[i] = ARENA_NEW(arena, Modifier, roster->most_modifiers);
    return memo;
}

/* The unit with the enchantments of a posture, in place of those that it came with. */
static Unit dress(const Memo *memo, Posture posture, Modifier *room)
{
    const Roster *roster = memo->scenario->plan;
    int borne[MOST_ENCHANTMENTS], count = 0;
    for (int i = 0; i < roster->enchantment_count; i++)
        if (posture.enchantments >> i & 1) borne[count++] = roster->enchantments[i];
    return unit_enchanted(memo->scenario->pack, &memo->scenario->units[posture.unit], (Numbers){borne, count}, room);
}

static Stance stance_in(const Unit *unit, Posture posture, When when, const Unit *opponent)
{
    Situation situation = {1U << when, posture.terrain};
    return (Stance){unit, posture.fortified ? situation_with(situation, WHEN_FORTIFIED) : situation, opponent};
}

static int32_t count_in(const Unit *unit, Posture posture, When when, Stat stat)
{
    Stance stance = stance_in(unit, posture, when, NULL);
    return (int32_t)round_down(stance_stat(&stance, stat));
}

static Profile work_out_profile(const Memo *memo, Posture posture)
{
    Unit unit = dress(memo, posture, memo->rooms[0]);
    return (Profile){.hp = count_in(&unit, posture, WHEN_DEFENDING, STAT_HP),
                     .moves = count_in(&unit, posture, posture.has_moved ? WHEN_ALWAYS : WHEN_FIRST_MOVE, STAT_MOVES),
                     .range = count_in(&unit, posture, WHEN_ATTACKING, STAT_RANGE),
                     .strikes = count_in(&unit, posture, WHEN_ATTACKING, STAT_STRIKES),
                     .initiative = count_in(&unit, posture, WHEN_ALWAYS, STAT_INITIATIVE)};
}

int32_t memo_hp_at_rest(Memo *memo, Posture posture)
{
    Unit unit = dress(memo, posture, memo->rooms[0]);
    posture.fortified = false;
    return count_in(&unit, posture, WHEN_ALWAYS, STAT_HP);
}

/* Steps 2 and 3 of the strike with the spell's own numbers. The caster gives it nothing but mastery. */
static Strike strike_of_spell(const Memo *memo, int spell, const Stance *caster, const Stance *target)
{
    const Pack *pack = memo->scenario->pack;
    const Roster *roster = memo->scenario->plan;
    Strike bare = strike_between(pack, &(Stance){&roster->spells[spell], NO_SITUATION}, target);
    double hold = tidy(stance_stat(caster, STAT_SPELL_MASTERY) - stance_stat(target, STAT_SPELL_RESIST)) / 100;
    return (Strike){.armed = bare.armed,
                    .hit = pack->spells[spell].resistible ? larger(0, smaller(hold, 1)) : 1,
                    .low = bare.low,
                    .high = bare.high};
}

/* Only bots ask, so the middle of a wide range of rolls may stand for all of it. */
static double mean_of_hit(Strike strike)
{
    enum { WIDE = 64 };
    if (strike.high - strike.low > WIDE) strike.low = strike.high = (strike.low + strike.high) / 2;
    strike.hit = 1;
    return strike_mean(&strike);
}

static Blow work_out_blow(const Memo *memo, Posture striker, Posture target)
{
    Unit striking = dress(memo, striker, memo->rooms[0]), struck = dress(memo, target, memo->rooms[1]);
    Stance first = stance_in(&striking, striker, WHEN_ATTACKING, &struck);
    Stance second = stance_in(&struck, target, WHEN_DEFENDING, &striking);
    Strike strike = striker.spell == NONE ? strike_between(memo->scenario->pack, &first, &second)
                                          : strike_of_spell(memo, striker.spell, &first, &second);
    return (Blow){strike, mean_of_hit(strike)};
}

static uint64_t stir(uint64_t hash, const Posture *posture)
{
    uint64_t words[2];
    memcpy(words, posture, sizeof words);
    hash = (hash ^ words[0] * UINT64_C(0xD6E8FEB86659FD93) ^ words[1]) * UINT64_C(0x9E3779B97F4A7C15);
    return (hash ^ hash >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
}

static bool same(const Posture *a, const Posture *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

Profile memo_profile(Memo *memo, Posture posture)
{
    KnownProfile *slot = &memo->profiles[stir(0, &posture) >> (64 - memo->bits)];
    if (!slot->profile.hp || !same(&slot->posture, &posture))
        *slot = (KnownProfile){posture, work_out_profile(memo, posture)};
    return slot->profile;
}

const Blow *memo_blow(Memo *memo, Posture striker, Posture target)
{
    KnownBlow *slot = &memo->blows[stir(stir(0, &striker), &target) >> (64 - memo->bits)];
    if (!slot->known || !same(&slot->striker, &striker) || !same(&slot->target, &target))
        *slot = (KnownBlow){striker, target, true, work_out_blow(memo, striker, target)};
    return &slot->blow;
}
