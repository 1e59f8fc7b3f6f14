/* What a world shows. A view changes nothing, and holds no seed and nothing that its player cannot see. Each is
 * described by a Shape, which stands beside the code that writes it. */
#ifndef FRAY_REALM_VIEWS_VIEW_H
#define FRAY_REALM_VIEWS_VIEW_H

#include "io/record.h"
#include "realm/world/state.h"

typedef struct Look Look;

typedef enum Audience { FOR_ANYONE, FOR_A_PLAYER, FOR_THE_HOST } Audience;

typedef struct View {
    const char *name;
    const char *help;
    Audience audience;
    const Field *keys; /* of its requests; it may be NULL */
    const Shape *reply;
    void (*write)(const Look *look, Value *reply);
} View;

extern const View *const REALM_VIEWS[]; /* ended by NULL */
extern const Shape STATUS_SHAPE, ACTION_SHAPE;
extern const Field STATUS_FIELDS[];

/* Adds the view that a request names to a map, or reports why not. `common` are the keys that any request may have. The
 * player is NULL for the host. The view shares the world's texts. */
void realm_view(Context *context, Value *reply, const Realm *realm, const Player *player, const Value *request,
                const Field *common);

void realm_write_status(Context *context, Value *map, const Realm *realm);

struct Ruling;
/* Adds the keys of ACTION_SHAPE to a map. */
void ruling_write(Value *map, const struct Ruling *ruling);

#endif
