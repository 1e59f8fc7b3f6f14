/* Tokens, seeds and digests. The database holds only the digest of a token, so a copy of it lets nobody in. */
#ifndef FRAY_SERVER_SECRET_H
#define FRAY_SERVER_SECRET_H

/* 192 random bits, fit for a URL or a cookie. */
const char *secret_token(void);
/* 64 random bits, as the engine takes a seed. */
const char *secret_seed(void);
const char *secret_digest(const char *text);

#endif
