/* Advice as a reply, and as the scenario with the best tactic filled in. */
#include "lab/tactic.h"

#include "base/number.h"
#include "battle/assault/apportion.h"
#include "battle/assault/plan.h"
#include "io/fold.h"

#include <string.h>

static const AssaultPlan *plan_of(const Advice *advice)
{
    return advice->scenario->plan;
}

static const UnitType *type_of(const Advice *advice, int split)
{
    return &advice->scenario->pack->types[plan_of(advice)->split_types[split]];
}

static const Army *main_army(const Advice *advice, int side)
{
    return &plan_of(advice)->armies[side == ATTACKER ? ARMY_ATTACKER : ARMY_GARRISON];
}

static void write_splits(Value *map, const Advice *advice, const Army *army, const Split *splits)
{
    for (int split = army->first_split; split < army->first_split + army->split_count; split++)
        split_write(put_map(map, type_of(advice, split)->entry.name), &splits[split]);
}

/* The figures that the weights come to, as the army first deploys. */
static void write_deployment(Value *map, const Advice *advice, const Army *army, const Split *splits)
{
    Split placed = {0};
    for (const Pool *pool = army->pools, *end = pool + army->pool_count; pool < end; pool++) {
        int64_t figures = 0, shares[GROUP_COUNT];
        for (int i = 0; i < pool->unit_count; i++) figures += advice->scenario->units[pool->units[i]].state.figures;
        apportion(figures, splits[pool->split].weights, GROUP_COUNT, shares);
        for (GroupKind group = 0; group < GROUP_COUNT; group++) placed.weights[group] += shares[group];
        if (pool + 1 < end && pool[1].split == pool->split) continue;
        split_write(put_map(map, type_of(advice, pool->split)->entry.name), &placed);
        placed = (Split){0};
    }
}

static void write_army(Value *map, const Advice *advice, const Army *army, const Split *splits)
{
    write_splits(put_map(map, "tactic"), advice, army, splits);
    write_deployment(put_map(map, "deployment"), advice, army, splits);
}

static void write_side(Value *map, const Advice *advice, int side, const Split *splits)
{
    write_army(map, advice, main_army(advice, side), splits);
    Value *list = put_list(map, "reinforcements");
    for (int i = 0; side == DEFENDER && i < advice->field_armies; i++) {
        const Army *army = &plan_of(advice)->armies[ARMY_FIRST_OUTSIDE + i];
        Value *reinforcement = put_map(list, NULL);
        put_text(reinforcement, "id", army->leader->id);
        write_army(reinforcement, advice, army, splits);
    }
}

static void write_play(Value *map, const Advice *advice, const Play *play)
{
    const Ending *ending = &play->ending;
    int side = advice->side;
    put_text(map, "winner", winner_name(advice->scenario, ending->winner));
    put_flag(map, "sacked", ending->sacked);
    put_whole(map, "rounds", ending->rounds);
    put_whole(map, "killed", ending->dead[!side]);
    put_whole(map, "dead", ending->dead[side]);
    put_number(map, "destroyed", tidy(ending->lost[!side]));
    put_number(map, "lost", tidy(ending->lost[side]));
    put_number(map, "margin", tidy(ending_margin(ending, side)));
    write_side(put_map(map, "enemy"), advice, !side, play->splits);
}

static void write_fewest(Value *map, const Advice *advice)
{
    const Detachment *own = main_army(advice, advice->side)->leader;
    Value *start = put_whole(map, "start", 0), *figures = put_whole(map, "figures", 0), *units = put_list(map, "units");
    for (int number = own->first_unit; start && figures && number < own->first_unit + own->unit_count; number++) {
        const Unit *unit = &advice->scenario->units[number];
        if (number == plan_of(advice)->militia || !unit_fights(unit)) continue;
        Value *entry = put_map(units, NULL);
        put_text(entry, "id", unit->id);
        put_whole(entry, "start", unit->state.figures);
        put_whole(entry, "figures", advice->fewest[number]);
        start->whole += unit->state.figures;
        figures->whole += advice->fewest[number];
    }
}

void advice_write(Value *reply, const Advice *advice)
{
    int side = advice->side;
    scenario_write_heading(reply, advice->scenario);
    put_text(reply, "side", advice->scenario->sides[side].name);
    put_flag(reply, "robust", advice->robust);
    put_text(reply, "measure", advice->by_size ? "size" : "cost");
    put_whole(reply, "assaults", (int64_t)advice->assaults);
    write_side(reply, advice, side, advice->best.splits);
    write_play(put_map(reply, "best"), advice, &advice->best);
    write_play(put_map(reply, "written"), advice, &advice->written);
    put_flag(reply, "improved", ending_beats(&advice->best.ending, &advice->written.ending, side));
    put_number(reply, "gain",
               tidy(ending_margin(&advice->best.ending, side) - ending_margin(&advice->written.ending, side)));
    if (advice->fewest)
        write_fewest(put_map(reply, "fewest"), advice);
    else
        put_null(reply, "fewest");
}

/* A copy of a list or a map that shares its items, all but `old`, whose place `fresh` takes. With no `old`, it is
 * added at the end. */
static Value *replacing(Arena *arena, const Value *container, const Value *old, Value *fresh)
{
    Value *copy = value_new(arena, container->kind);
    if (!copy || !fresh) return NULL;
    copy->key = container->key;
    copy->name = container->name;
    FOR_EACH_VALUE (item, container) value_append(copy, item == old ? fresh : value_alias(arena, item));
    if (!old) value_append(copy, fresh);
    return copy;
}

/* The mapping of an army's leader with its new tactic. What the old one said of other types stays. */
static Value *with_tactic(Arena *arena, const Advice *advice, const Army *army)
{
    const Value *source = army->leader->source, *old = value_member(source, "tactic");
    Value *tactic = value_new(arena, VALUE_MAP);
    if (!tactic) return NULL;
    tactic->key = tactic->name = "tactic";
    write_splits(tactic, advice, army, advice->best.splits);
    FOR_EACH_VALUE (line, old) {
        int type = names_find(&advice->scenario->pack->type_names, line->name), split = army->first_split;
        while (split < army->first_split + army->split_count && plan_of(advice)->split_types[split] != type) split++;
        if (split == army->first_split + army->split_count) put_value(tactic, line->key, line);
    }
    return replacing(arena, source, old, tactic);
}

static Value *side_with_tactics(Arena *arena, const Advice *advice)
{
    const AssaultPlan *plan = plan_of(advice);
    Value *side = with_tactic(arena, advice, main_army(advice, advice->side));
    if (!side || advice->side == ATTACKER || !advice->field_armies) return side;
    const Value *old = value_get(side, "reinforcements");
    Value *list = replacing(arena, old, old->items[0], value_alias(arena, old->items[0]));
    for (int i = 0; i < advice->field_armies && !arena->failed; i++) {
        const Army *army = &plan->armies[ARMY_FIRST_OUTSIDE + i];
        list->items[army->leader - plan->reinforcements] = with_tactic(arena, advice, army);
    }
    return replacing(arena, side, old, list);
}

/* Whether the way in which a document gives its pack means the same anywhere. */
static bool needs_no_file(Arena *arena, const Library *library, const Value *rules)
{
    if (!rules) return true;
    if (rules->kind == VALUE_MAP)
        return !value_is_scalar(value_get(rules, "units")) &&
               needs_no_file(arena, library, value_get(rules, "extends"));
    const char *key = value_is_scalar(rules) ? fold_name(arena, rules->text) : "";
    for (const LoadedPack *loaded = library->loaded; loaded; loaded = loaded->older)
        if (strcmp(loaded->key, key) == 0) return false;
    return library_has_pack(library, key);
}

void advice_write_scenario(Value *map, const Advice *advice, const Library *library)
{
    if (!map) return;
    Arena *arena = map->arena;
    Scenario scenario = *advice->scenario;
    Pack pack = *scenario.pack;
    const Value *sides = value_get(scenario.document, "sides"), *rules = value_get(scenario.document, "rules");
    if (needs_no_file(arena, library, rules)) pack.document = rules;
    scenario.pack = &pack;
    scenario.document =
        replacing(arena, scenario.document, sides,
                  replacing(arena, sides, scenario.sides[advice->side].source, side_with_tactics(arena, advice)));
    if (!arena->failed) scenario_write_whole(map, &scenario);
}
