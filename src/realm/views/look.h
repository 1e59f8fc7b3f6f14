/* A view while it is written, and the pieces that views share. */
#ifndef FRAY_REALM_VIEWS_LOOK_H
#define FRAY_REALM_VIEWS_LOOK_H

#include "realm/cities/economy.h"
#include "realm/commands/decree.h"
#include "realm/land/sight.h"
#include "realm/views/view.h"
#include "realm/world/replies.h"

struct Look {
    Context *context;
    const Realm *realm;
    const Player *player; /* or NULL */
    Record request;
};

extern const View VIEW_STATUS, VIEW_SCORES, VIEW_WAR, VIEW_BOOKS, VIEW_RULES, VIEW_LAND, VIEW_CLIMATE, VIEW_MAP,
    VIEW_TILE, VIEW_HOME, VIEW_PROGRESSION, VIEW_ARMOURY, VIEW_CITY, VIEW_DRAFT, VIEW_STACK, VIEW_UNIT, VIEW_PATH,
    VIEW_FORECAST;

#define KEYS_OF(...) ((const Field[]){__VA_ARGS__, {0}})
#define HAS_TILE(key) HAS_LIST(WHOLE, key, "A tile: [x, y].")
#define HAS_AMOUNT(key, meaning) HAS_ONE(key, AMOUNT_SHAPE, meaning)
#define HAS_ACTION(key, meaning) HAS_ONE(key, ACTION_SHAPE, meaning)
#define HAS_TACTIC                                                                                            \
    {                                                                                                         \
        "tactic", FIELD_RECORD, "Its tactic, by type.", FORM_BY_NAME, .required = true, .shape = &SPLIT_SHAPE \
    }

extern const Shape AMOUNT_SHAPE, CITY_MARKER_SHAPE, STACK_MARKER_SHAPE, LAIR_MARKER_SHAPE;
extern const Field CITY_MARKER_FIELDS[], STACK_MARKER_FIELDS[];

void put_amount(Value *parent, const char *key, Sum sum);
/* What the world would say to a command of the player's. */
void put_action(const Look *look, Value *parent, const char *key, Command command);
void put_tile(const Look *look, Value *parent, const char *key, Space space);
/* A share from 0 to 1, as a percent to one decimal. */
void put_percent(Value *parent, const char *key, double share);
/* 0 is put as null. */
void put_unless_zero(Value *parent, const char *key, int64_t number);

/* Each adds a marker's keys to a map, as far as the player may know them. */
void write_city_marker(const Look *look, Value *map, const City *city);
void write_stack_marker(const Look *look, Value *map, const Stack *stack);
void write_lair_marker(const Look *look, Value *map, const Lair *lair, bool in_sight);

typedef enum Ending { ENDS_IN_ARRIVAL, ENDS_IN_CLASH, ENDS_IN_ASSAULT, ENDS_IN_LAIR, ENDS_IN_REINFORCEMENT } Ending;
/* What a march to a tile would end in, as far as the player knows. */
Ending ending_at(const Look *look, Space space);

/* The things of the player's that the request names. Returns whether there has been no error. */
bool look_read(const Look *look, Command *things);

#endif
