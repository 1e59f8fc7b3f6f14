#include "base/secret.h"

#include "base/json.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

enum { BYTES = 24 };

static const char *encoded(const unsigned char bytes[BYTES])
{
    char text[2 * BYTES + 1];
    return printed("%s", sodium_bin2hex(text, sizeof text, bytes, BYTES));
}

const char *secret_token(void)
{
    unsigned char bytes[BYTES];
    randombytes_buf(bytes, sizeof bytes);
    return encoded(bytes);
}

const char *secret_seed(void)
{
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return printed("%" PRIu64, seed);
}

const char *secret_digest(const char *text)
{
    unsigned char bytes[BYTES];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)text, strlen(text), NULL, 0);
    return encoded(bytes);
}
