/* A campaign file: the rules of a world, and the bots that play it. */
#ifndef FRAY_REALM_CAMPAIGN_FILE_H
#define FRAY_REALM_CAMPAIGN_FILE_H

#include "io/record.h"
#include "rules/library.h"

struct Realm;

extern const Shape CAMPAIGN_FILE_SHAPE;

bool is_campaign_file(const Value *document);

/* Begins the world of a campaign file or of a pack, or with NULL the default one, with a bot on every start. Unless the
 * file sets its last turn, the world lasts for at least `turns`. */
struct Realm *campaign_start(Context *context, const Library *library, const Value *document, uint64_t seed, int turns);

/* Seats the next bot, as "bot7" if it is the seventh player. Its race may be NONE, and its name NULL. A refusal is
 * reported at `place`. */
void realm_seat_bot(Context *context, struct Realm *realm, const Value *place, int bot, int race, const char *name);

#endif
