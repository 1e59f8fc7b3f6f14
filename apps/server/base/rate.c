#include "base/rate.h"

#include "base/clock.h"

#include <math.h>
#include <string.h>

void rates_begin(Rates *rates)
{
    crypto_shorthash_keygen(rates->key);
}

static double *slot_of(Rates *rates, const char *name)
{
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const unsigned char *)name, strlen(name), rates->key);
    return &rates->clear_at[(hash[0] | hash[1] << 8) % RATE_SLOTS];
}

int64_t rate_take(Rates *rates, const char *name, int64_t a_minute, int64_t now)
{
    double *clear_at = slot_of(rates, name), each = MINUTE / (double)a_minute;
    double after = fmax(*clear_at, (double)now) + each, excess = after - (double)(now + MINUTE);
    /* Sums of thirds and sevenths are a hair off. */
    if (excess > each / 1000) return (int64_t)ceil(excess);
    *clear_at = after;
    return 0;
}

void rate_give_back(Rates *rates, const char *name, int64_t a_minute)
{
    *slot_of(rates, name) -= MINUTE / (double)a_minute;
}
