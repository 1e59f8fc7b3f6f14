/* Cities, stacks and lairs as they stand on one player's map. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/guilds/guilds.h"
#include "realm/views/look.h"
#include "rules/shapes.h"
#include "rules/threat.h"

static const char *const RELATIONS[] = {"own", "ally", "foreign", NULL};
static const char *const ERRANDS[] = {"hold", "move", "return", "settle", "delve", NULL};
static const char *const THREAT_WORDS[] = {"weak", "medium", "strong", "deadly", "epic", NULL};

#define OWNER_FIELDS                                                                               \
    HAS_TILE("at"), HAS(NAME, "owner", "Its owner's id."), HAS(TEXT, "owner_name", "Their name."), \
        MAY(NAME, "guild", "Their guild."), HAS_CHOICE("relation", RELATIONS, "What they are to the viewer.")

const Field CITY_MARKER_FIELDS[] = {
    HAS(WHOLE, "city", "Its number."),
    HAS(TEXT, "name", "Its name."),
    OWNER_FIELDS,
    HAS(FLAG, "in_sight", "It is seen now, and not only remembered. The rest needs this."),
    MAY(WHOLE, "population", "Its townsfolk."),
    MAY(FLAG, "walled", "Its garrison fights fortified."),
    MAY(FLAG, "protected", "It cannot be attacked."),
    MAY(FLAG, "plagued", "It has the plague."),
    MAY_LIST(WHOLE, "garrison", "Its soldiers are [least, most] people."),
    {0}};
const Shape CITY_MARKER_SHAPE = {"city marker", {CITY_MARKER_FIELDS}};

static const Shape UNIT_MARKER_SHAPE = SHAPE_OF(
    "unit marker", HAS(WHOLE, "unit", "Its number."), HAS(NAME, "type", "Its type."),
    HAS(TEXT, "name", "Its name, or its type's label."), HAS(WHOLE, "figures", "Its figures."),
    HAS(WHOLE, "level", "Its level."), HAS(WHOLE, "threat", "Its threat."),
    HAS_CHOICE("threat_word", THREAT_WORDS, "The same as a word."), HAS_LIST(NAME, "enchantments", "The spells on it."),
    MAY_CHOICE("job", JOB_NAMES, "For friends: its standing order."),
    MAY(NUMBER, "health", "For friends: the percent of its hit points that it has."),
    MAY(NUMBER, "morale", "For friends: the percent of its morale."));

const Field STACK_MARKER_FIELDS[] = {HAS(WHOLE, "stack", "Its number."),
                                     HAS(TEXT, "name", "Its name, or that of the unit that leads it."),
                                     OWNER_FIELDS,
                                     HAS(FLAG, "fortified", "It has held its ground."),
                                     HAS_CHOICE("formation", FORMATION_NAMES, "That of its units."),
                                     HAS(WHOLE, "threat", "The sum of theirs."),
                                     HAS_MANY("units", UNIT_MARKER_SHAPE, "Its units."),
                                     MAY(WHOLE, "home", "For friends: the city that feeds it."),
                                     MAY_CHOICE("order", ERRANDS, "For friends: what it is doing."),
                                     MAY_LIST(WHOLE, "to", "For friends: where it is going."),
                                     {0}};
const Shape STACK_MARKER_SHAPE = {"stack marker", {STACK_MARKER_FIELDS}};

const Shape LAIR_MARKER_SHAPE = SHAPE_OF(
    "lair marker", HAS(WHOLE, "lair", "Its number."), HAS(NAME, "kind", "Its kind."),
    HAS(TEXT, "label", "That kind's label."), HAS_TILE("at"), HAS(WHOLE, "tier", "How dangerous it is said to be."),
    HAS(FLAG, "in_sight", "It is seen now, or is the viewer's. The rest needs this."),
    MAY(NAME, "owner", "Who has beaten it; null while it is wild."),
    MAY(NAME, "creature", "The type that lives there."),
    MAY(WHOLE, "figures", "Its guards, or those that can be tamed."), MAY(WHOLE, "threat", "Their threat."),
    MAY(WHOLE, "gold", "Its hoard, while it is wild."));

static void put_owner(const Look *look, Value *map, const Player *owner, Space space)
{
    put_tile(look, map, "at", space);
    put_text(map, "owner", owner->id);
    put_text(map, "owner_name", owner->name);
    put_text(map, "guild", guild_id(owner->guild));
    put_text(map, "relation", RELATIONS[(owner != look->player) + !are_friends(owner, look->player)]);
}

void write_city_marker(const Look *look, Value *map, const City *city)
{
    const Realm *realm = look->realm;
    bool in_sight = are_friends(look->player, city->owner) || player_sees(realm, look->player, city->space);
    put_whole(map, "city", city->id);
    put_text(map, "name", city->name);
    put_owner(look, map, city->owner, city->space);
    put_flag(map, "in_sight", in_sight);
    if (!in_sight) return;
    Economy economy = economy_of(realm, city, 0);
    Rumour rumour = garrison_rumour(realm, city);
    put_whole(map, "population", city->people);
    put_flag(map, "walled", economy_yield(&economy, YIELD_FORTIFICATION).total > 0);
    put_flag(map, "protected", is_protected(realm, city->owner));
    put_flag(map, "plagued", city->plague > 0);
    Value *garrison = put_list(map, "garrison");
    put_whole(garrison, NULL, rumour.least);
    put_whole(garrison, NULL, rumour.most);
}

static void write_unit_marker(const Look *look, Value *map, const Troop *troop, bool for_a_friend)
{
    const Pack *pack = look->realm->pack;
    put_whole(map, "unit", troop->id);
    put_text(map, "type", pack->types[troop->type].entry.name);
    put_text(map, "name", troop_label(look->realm, troop));
    put_whole(map, "figures", troop->state.figures);
    put_whole(map, "level", troop->level);
    put_whole(map, "threat", whole_down(troop_threat(troop) + 0.5));
    put_text(map, "threat_word", threat_word(pack, troop_threat(troop)));
    Value *enchantments = put_list(map, "enchantments");
    for (int i = 0; i < troop->state.enchantment_count; i++)
        put_text(enchantments, NULL, pack->spells[troop->state.enchantments[i].spell].entry.name);
    if (!for_a_friend) return;
    put_text(map, "job", JOB_NAMES[troop->job]);
    put_percent(map, "health", troop_health(troop));
    put_percent(map, "morale", troop->profile->morale > 0 ? troop->state.morale / troop->profile->morale : 1);
}

void write_stack_marker(const Look *look, Value *map, const Stack *stack)
{
    bool for_a_friend = are_friends(look->player, stack->owner);
    put_whole(map, "stack", stack->id);
    put_text(map, "name", stack_label(look->realm, stack));
    put_owner(look, map, stack->owner, stack->space);
    put_flag(map, "fortified", stack->fortified);
    put_text(map, "formation", FORMATION_NAMES[stack_formation(stack)]);
    put_whole(map, "threat", whole_down(stack_threat(stack) + 0.5));
    Value *units = put_list(map, "units");
    FOR_EACH_ITEM (Troop, troop, stack->troops) write_unit_marker(look, put_map(units, NULL), troop, for_a_friend);
    if (!for_a_friend) return;
    put_whole(map, "home", stack->home->id);
    put_text(map, "order", ERRANDS[stack->errand]);
    if (stack->errand != ERRAND_HOLD) put_tile(look, map, "to", stack->to);
}

void write_lair_marker(const Look *look, Value *map, const Lair *lair, bool in_sight)
{
    const Realm *realm = look->realm;
    const LairKind *kind = &realm->rules->lairs[lair->kind];
    in_sight |= lair->owner == look->player;
    put_whole(map, "lair", lair->id);
    put_text(map, "kind", kind->name);
    put_text(map, "label", label_of(kind->source));
    put_tile(look, map, "at", lair->space);
    put_whole(map, "tier", kind->tier);
    put_flag(map, "in_sight", in_sight);
    if (!in_sight) return;
    put_text(map, "owner", lair->owner ? lair->owner->id : NULL);
    put_text(map, "creature", realm->pack->types[kind->creature].entry.name);
    put_whole(map, "figures", lair->figures);
    put_whole(map, "threat", whole_down(lair_threat(realm, lair) + 0.5));
    if (!lair->owner) put_whole(map, "gold", kind->gold);
}
