/* Limits on how often something may be done, in a table of fixed size.
 *
 * Each name, such as an address, counts in one slot, which a secret key picks. Names that share a slot share a limit.
 */
#ifndef FRAY_SERVER_RATE_H
#define FRAY_SERVER_RATE_H

#include <sodium.h>
#include <stdbool.h>
#include <stdint.h>

enum { RATE_SLOTS = 1 << 14 };

typedef struct Rates {
    unsigned char key[crypto_shorthash_KEYBYTES];
    double clear_at[RATE_SLOTS]; /* when all that a slot has used will have been forgotten */
} Rates;

void rates_begin(Rates *rates);

/* Counts one use and returns 0, or returns the seconds until there is room for one. A minute's worth may come at once.
 */
int64_t rate_take(Rates *rates, const char *name, int64_t a_minute, int64_t now);
void rate_give_back(Rates *rates, const char *name, int64_t a_minute);

#endif
