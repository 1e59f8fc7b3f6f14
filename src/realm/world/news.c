#include "realm/world/news.h"

#include "battle/board/board.h"
#include "realm/armies/troop.h"
#include "realm/world/replies.h"

#include <string.h>

const char *const TIDING_NAMES[] = {
#define TIDING(id, name) name,
    TIDINGS(TIDING)
#undef TIDING
        NULL};

static const Field EVENT_FIELDS[] = {HAS_CHOICE("event", TIDING_NAMES, "What happened."),
                                     HAS(WHOLE, "turn", "The turn in which it did."),
                                     HAS(TEXT, "text", "A sentence that tells it."),
                                     MAY_LIST(NAME, "to", "The players who may see it. Left out, everybody may."),
                                     MAY(NAME, "player", "The player that it is about."),
                                     MAY(WHOLE, "city", "The city."),
                                     MAY(WHOLE, "stack", "The stack."),
                                     MAY(WHOLE, "unit", "The unit."),
                                     MAY(WHOLE, "lair", "The lair."),
                                     MAY_LIST(WHOLE, "at", "Where: [x, y]."),
                                     MAY(NAME, "id", "The district, type, node or item."),
                                     MAY(WHOLE, "count", "How many people, figures or items; or the level."),
                                     MAY(WHOLE, "gold", "The gold."),
                                     MAY(WHOLE, "food", "The food."),
                                     MAY(WHOLE, "report", "The report of the battle."),
                                     {0}};
const Shape REALM_EVENT_SHAPE = {"realm event", {EVENT_FIELDS}};

void note_bout(const Realm *realm, Bout bout)
{
    Arena *arena = scratch_of(realm);
    Bout *noted = realm->news->bouts ? list_add(realm->news->bouts, arena, ARENA_NEW(arena, Bout, 1)) : NULL;
    if (noted) *noted = bout;
}

bool is_told(const Realm *realm, const Player *player)
{
    return realm->news->events && (!player || player->is_human || realm->news->for_bots);
}

static Space place_of(const Facts *facts)
{
    if (facts->at) return facts->at;
    if (facts->city) return facts->city->space;
    if (facts->lair) return facts->lair->space;
    if (facts->stack) return facts->stack->space;
    return facts->troop && facts->troop->stack ? facts->troop->stack->space : NOWHERE;
}

static void put_any(Value *event, const char *key, int64_t number)
{
    if (number) put_whole(event, key, number);
}

/* An event outlives the world that made it, so it has its own copy of each text. */
static void put_copy(Value *parent, const char *key, const char *text)
{
    if (parent && text) put_text(parent, key, arena_text(parent->arena, text, strlen(text)));
}

void tell(Realm *realm, const Player *player, Tiding tiding, Facts facts, const char *pattern, ...)
{
    Value *event = is_told(realm, player) ? put_map(realm->news->events, NULL) : NULL;
    if (!event) return;
    va_list arguments;
    va_start(arguments, pattern);
    put_text(event, "event", TIDING_NAMES[tiding]);
    put_whole(event, "turn", realm->turn);
    put_text(event, "text", arena_vformat(event->arena, pattern, arguments));
    va_end(arguments);

    if (player) put_copy(put_list(event, "to"), NULL, player->id);
    if (facts.player) put_copy(event, "player", facts.player->id);
    if (facts.city) put_whole(event, "city", facts.city->id);
    if (facts.stack) put_whole(event, "stack", facts.stack->id);
    if (facts.troop) put_whole(event, "unit", facts.troop->id);
    if (facts.lair) put_whole(event, "lair", facts.lair->id);
    if (place_of(&facts)) put_space(event, "at", realm->land->grid, place_of(&facts));
    put_copy(event, "id", facts.id);
    put_any(event, "count", facts.count);
    put_any(event, "gold", facts.gold);
    put_any(event, "food", facts.food);
    put_any(event, "report", facts.report);
}

const char *troop_label(const Realm *realm, const Troop *troop)
{
    return troop->name ? troop->name : label_of(realm->pack->types[troop->type].entry.source);
}

const char *stack_label(const Realm *realm, const Stack *stack)
{
    if (stack->name) return stack->name;
    const Troop *leader = NULL;
    FOR_EACH_ITEM (Troop, troop, stack->troops) {
        bool is_named = troop->name != NULL, leader_is_named = leader && leader->name;
        if (!leader || (is_named != leader_is_named ? is_named : troop_threat(troop) > troop_threat(leader)))
            leader = troop;
    }
    return leader ? troop_label(realm, leader) : "A stack";
}
