#include "battle/clash/shares.h"

#include "base/binomial.h"

/* A fighter's figures, times the faces of the die on which a strike at it goes again. */
static uint64_t again_weight(const Sharing *sharing, int striker, int target)
{
    int32_t again = *volley_entry(&sharing->volleys[striker], COLUMN_AGAIN, target);
    return (uint64_t)host_fielded(sharing->targets, target) * (uint64_t)again;
}

uint64_t sharing_begin(const Sharing *sharing)
{
    const Host *strikers = sharing->strikers, *targets = sharing->targets;
    uint64_t whole = (uint64_t)host_figures(targets) * DIE_FACES, total = 0;
    for (int striker = 0; striker < strikers->army->count; striker++) {
        Share *share = &sharing->shares[striker];
        *share = (Share){.stops = {host_stops(strikers, striker), whole}};
        if (share->stops.strikes && sharing->volleys[striker].rapid) {
            for (int target = 0; target < targets->army->count; target++)
                share->agains.weight += again_weight(sharing, striker, target);
            share->stops.weight -= share->agains.weight;
            share->agains.strikes = draw_failures(sharing->dice, share->stops.strikes, share->stops.weight, whole);
        }
        total += (uint64_t)(share->stops.strikes + share->agains.strikes);
    }
    return total;
}

static int64_t take(Dice *dice, Heap *heap, uint64_t weight)
{
    int64_t taken = heap->strikes && weight ? draw_binomial(dice, heap->strikes, weight, heap->weight) : 0;
    heap->strikes -= taken;
    heap->weight -= weight;
    return taken;
}

void sharing_reach(const Sharing *sharing, int target)
{
    uint64_t whole = (uint64_t)host_fielded(sharing->targets, target) * DIE_FACES;
    for (int striker = 0; striker < sharing->strikers->army->count; striker++) {
        Share *share = &sharing->shares[striker];
        if (!share->stops.strikes && !share->agains.strikes) continue;
        uint64_t again = again_weight(sharing, striker, target);
        share->on_fighter = take(sharing->dice, &share->stops, whole - again);
        share->on_fighter += take(sharing->dice, &share->agains, again);
    }
}

int64_t sharing_take(const Sharing *sharing, int striker, int32_t block, int32_t left)
{
    Share *share = &sharing->shares[striker];
    Heap heap = {share->on_fighter, (uint64_t)left};
    int64_t taken = take(sharing->dice, &heap, (uint64_t)block);
    share->on_fighter = heap.strikes;
    return taken;
}
