#include "battle/assault/apportion.h"

#include "base/wide.h"

static int largest(const int64_t *numbers, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (numbers[i] > numbers[best]) best = i;
    return best;
}

void apportion(int64_t amount, const int64_t *weights, int count, int64_t *shares)
{
    int64_t remainders[MOST_SHARES], total = 0, left = amount;
    for (int i = 0; i < count; i++) total += weights[i];
    for (int i = 0; i < count; i++) {
        Wide product = (Wide)(uint64_t)amount * (uint64_t)weights[i];
        /* Most weights are nothing or everything, and those need no division. */
        shares[i] = weights[i] == total ? amount : weights[i] ? (int64_t)(product / (uint64_t)total) : 0;
        remainders[i] = (int64_t)(product - (Wide)(uint64_t)shares[i] * (uint64_t)total);
        left -= shares[i];
    }
    for (; left > 0; left--) {
        int next = largest(remainders, count);
        shares[next]++;
        remainders[next] = 0;
    }
}
