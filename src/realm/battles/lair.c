/* A wild lair: its skirmish, by bots or by hand, and what it gives once it is beaten. */
#include "base/hash.h"
#include "base/number.h"
#include "battle/opening.h"
#include "realm/battles/engagement.h"
#include "realm/land/land.h"
#include "realm/world/charter.h"

#include <string.h>

enum { COLUMNS = 10, ROWS = 9, PACKS = 3, COVER_IN = 5 };

/* Its own terrain lies scattered between the two sides, in the same places every time. */
static void write_board(Value *board, const Realm *realm, const Lair *lair)
{
    const Terrain *open = realm->rules->biomes[0].terrain, *own = biome_at(realm, lair->space)->terrain;
    Value *size = put_list(board, "size"), *tiles = put_list(board, "tiles");
    put_whole(size, NULL, COLUMNS);
    put_whole(size, NULL, ROWS);
    put_text(board, "fill", open->entry.name);
    Grid grid = {COLUMNS, ROWS};
    for (Space space = grid_space(grid, 0, 0); own != open && !own->closed && space; space = grid_next(grid, space)) {
        if ((hash_number(hash_number(HASH_START, lair->id), space) >> 32) % COVER_IN) continue;
        Value *tile = put_map(tiles, NULL);
        put_space(tile, "at", grid, space);
        put_text(tile, "type", own->entry.name);
    }
}

/* From the middle row outwards, and then in the next column. */
static void put_place(Value *unit, int place, bool on_the_left)
{
    int rank = place / ROWS, file = place % ROWS;
    Value *at = put_list(unit, "at");
    put_whole(at, NULL, on_the_left ? (1 + 3 * rank) % 4 : COLUMNS - 2);
    put_whole(at, NULL, ROWS / 2 + (file % 2 ? -(file + 1) / 2 : file / 2));
}

void lair_write(Value *map, const Realm *realm, const Stack *stack, const Lair *lair)
{
    if (!map) return;
    const LairKind *kind = &realm->rules->lairs[lair->kind];
    put_text(map, "mode", "skirmish");
    put_text(map, "name", label_of(kind->source));
    write_board(put_map(map, "board"), realm, lair);
    Value *sides = put_map(map, "sides"), *delvers = put_list(put_map(sides, DELVERS_SIDE), "units");
    int place = 0;
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (troop_fights(troop)) put_place(put_troop(delvers, realm, troop), place++, true);

    Value *guards = put_list(put_map(sides, LAIR_SIDE), "units");
    for (int pack = 0; pack < PACKS && pack < lair->figures; pack++) {
        Value *guard = put_map(guards, NULL);
        put_text(guard, "id", arena_format(map->arena, "guard%d", pack + 1));
        put_text(guard, "type", realm->pack->types[kind->creature].entry.name);
        put_whole(guard, "figures", (lair->figures + PACKS - 1 - pack) / PACKS);
        put_place(guard, pack ? 2 + pack : 0, false);
    }
}

double lair_threat(const Realm *realm, const Lair *lair)
{
    const Profile *profile = profile_of_type(realm, NULL, realm->rules->lairs[lair->kind].creature);
    return profile ? profile->threat * (double)lair->figures : 0;
}

const char *bar_to_delving(const Realm *realm, const Stack *stack, const Lair *lair)
{
    int64_t figures = 0;
    FOR_EACH_ITEM (Troop, troop, stack->troops) figures += troop_fights(troop) ? troop->state.figures : 0;
    if (land_distance(realm, stack->space, lair->space) > 1) return "the stack is not next to the lair";
    if (lair->owner) return "the lair has been beaten";
    if (lair->delver && lair->delver != stack) return "another stack is fighting there";
    if (stack_has_fought(stack)) return "the stack has fought in this turn already";
    if (figures > MOST_FIGURES_ON_A_BOARD_SIDE) return "a lair has no room for more than 10,000 figures";
    return figures ? NULL : "the stack has nobody who fights";
}

static void claim(Realm *realm, Lair *lair, Player *victor)
{
    const LairKind *kind = &realm->rules->lairs[lair->kind];
    int64_t gold = whole_down((double)kind->gold * (1 + victor->peace[PEACE_GOLD] / 100));
    lair->owner = victor;
    lair->figures = 0;
    lair->wakes = realm->turn + realm_int(realm, REALM_LAIR_WAKES);
    victor->gold += gold;
    books_enter(&realm->books, BOOK_GOLD, CAUSE_HOARDS, gold);
    tell(realm, victor, TIDING_LAIR_BEATEN, (Facts){victor, .lair = lair, .gold = gold},
         "%s is beaten. Its hoard was %.0f gold, and its creatures can now be tamed.", label_of(kind->source),
         (double)gold);
}

static void conclude(Engagement *engagement, Lair *lair)
{
    Player *delver = engagement->parties[ATTACKER];
    int64_t guards = 0;
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++)
        guards += fate->troop ? 0 : fate->state.figures;
    engagement->realm->annals.skirmishes++;
    delver->feats |= 1U << FEAT_LAIR;
    engagement_apply(engagement);
    lair->figures = guards;
    if (!guards) claim(engagement->realm, lair, delver);
}

static Engagement engage(Realm *realm, Stack *stack, const Lair *lair)
{
    Engagement engagement = {realm, lair->space, .parties = {stack->owner}};
    engagement_enlist(&engagement, stack);
    return engagement;
}

static void stand_down(Stack *stack, Lair *lair)
{
    if (lair->delver == stack) lair->delver = NULL;
    stack_send(stack, ERRAND_HOLD, NOWHERE);
}

void fight_lair(Realm *realm, Stack *stack, Lair *lair, uint64_t seed)
{
    const char *bar = bar_to_delving(realm, stack, lair);
    stand_down(stack, lair);
    if (bar) {
        tell(realm, stack->owner, TIDING_HALTED, (Facts){.stack = stack}, "%s halted: %s.", stack_label(realm, stack),
             bar);
        return;
    }
    Engagement engagement = engage(realm, stack, lair);
    Value *scenario = engagement_scenario(&engagement);
    lair_write(scenario, realm, stack, lair);
    if (engagement_fight(&engagement, scenario, seed)) conclude(&engagement, lair);
    engagement_end(&engagement);
}

static Fate read_fate(Context *context, const Engagement *engagement, const Unit *before, const Value *value)
{
    static const Shape UNIT_SHAPE = {"unit of a result", {UNIT_FIELDS, PLACE_FIELDS, UNIT_RESULT_FIELDS}};
    Record record = record_open(context, value, &UNIT_SHAPE);
    Unit after = {0};
    Troop *troop = engagement_troop(engagement, before->id);
    if (!unit_read(&record, engagement->realm->pack, &(Posting){.situation = NO_SITUATION}, &after)) return (Fate){0};
    if (strcmp(after.id, before->id) != 0 || after.type != before->type ||
        after.state.figures > before->state.figures || record_number(&record, "start") != (double)before->state.figures)
        refuse(context, value, "own_result", "this is not how %s of this fight can have ended",
               quoted(context, before->id));
    return (Fate){before->id,
                  before->type,
                  troop,
                  troop ? troop->stack->owner : NULL,
                  before->side,
                  before->state.figures,
                  after.state,
                  after.level,
                  record_number(&record, "earned")};
}

static void read_result(Context *context, Engagement *engagement, const Scenario *scenario, const Value *result)
{
    const Value *units = value_get(result, "units"), *winner = value_get(result, "winner");
    if (!value_is(units, VALUE_LIST) || units->count != scenario->unit_count || !value_is(winner, VALUE_TEXT)) {
        refuse(context, result, "own_result", "this is not what game_result gives for this fight");
        return;
    }
    Names sides = scenario_side_names(context->arena, scenario);
    engagement->mode = scenario->mode->name;
    engagement->title = scenario->name;
    engagement->winner = strcmp(winner->text, "draw") == 0 ? NONE : read_known(context, winner, &sides, "side");
    engagement->fates = ARENA_NEW(context->arena, Fate, units->count);
    for (int i = 0; engagement->fates && i < units->count; i++)
        engagement->fates[engagement->fate_count++] =
            read_fate(context, engagement, &scenario->units[i], units->items[i]);
}

/* Events cannot be drawn without one. */
static const Value *with_opening(Arena *arena, const Value *result, const Scenario *scenario)
{
    if (!value_get(result, "events") || value_get(result, "opening")) return result;
    Value *whole = value_new(arena, VALUE_MAP);
    FOR_EACH_VALUE (member, result) put_value(whole, member->name, member);
    opening_write(put_map(whole, "opening"), scenario);
    return whole;
}

bool finish_lair(Context *context, Realm *realm, Lair *lair, const Value *result, bool only_check)
{
    Stack *stack = lair->delver;
    Engagement engagement = engage(realm, stack, lair);
    Value *document = value_new(context->arena, VALUE_MAP);
    lair_write(document, realm, stack, lair);
    const Scenario *scenario = context_ok(context) ? charter_read_scenario(context, realm->charter, document) : NULL;
    if (scenario) read_result(context, &engagement, scenario, result);
    bool fits = scenario && context_ok(context);
    if (fits && !only_check) {
        engagement.account = account_of(context->arena, &engagement, with_opening(context->arena, result, scenario));
        stand_down(stack, lair);
        conclude(&engagement, lair);
    }
    engagement_end(&engagement);
    return fits;
}

void lairs_pass_season(Realm *realm)
{
    for (Lair *lair = realm->lairs; lair < realm->lairs + realm->lair_count; lair++) {
        const LairKind *kind = &realm->rules->lairs[lair->kind];
        int64_t regained = whole_up((double)kind->figures * realm_share(realm, REALM_LAIR_REGROWTH));
        lair->figures = fewer(kind->figures, lair->figures + regained);
        if (!lair->owner || realm->turn < lair->wakes) continue;
        tell(realm, lair->owner, TIDING_LAIR_WOKE, (Facts){.lair = lair}, "%s is wild again.", label_of(kind->source));
        *lair = (Lair){lair->id, lair->kind, lair->space, kind->figures};
    }
}
