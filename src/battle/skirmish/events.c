#include "battle/skirmish/events.h"

#include "battle/skirmish/ways.h"

#include <string.h>

enum { FAILED_PART, FAILED_REASON };
enum { DETAIL_SPELL, DETAIL_TURNS, CAST_MANA };

#define SPELL_FIELD                                     \
    {                                                   \
        "spell", FIELD_NAME, "Which.", .required = true \
    }

static void apply_cast(Result *result, const Event *event)
{
    result->units[event->actor].state.mana = event->details[CAST_MANA];
}

/* The target's entry for the spell, in a list of its own, or NULL. A new entry is past the end of the list. */
static Enchantment *find_entry(Result *result, const Event *event)
{
    const Roster *roster = result->scenario->plan;
    const Enchantment *brought = result->scenario->units[event->target].state.enchantments;
    UnitState *state = &result->units[event->target].state;
    int spell = (int)event->details[DETAIL_SPELL], at = 0;
    if (roster->enchantment_of[spell] == NONE) return NULL;
    if (state->enchantments == brought) {
        Enchantment *own = ARENA_NEW(result->log.arena, Enchantment, roster->enchantment_count);
        if (!own) return NULL;
        if (brought) memcpy(own, brought, (size_t)state->enchantment_count * sizeof *own);
        state->enchantments = own;
    }
    while (at < state->enchantment_count && state->enchantments[at].spell != spell) at++;
    return &state->enchantments[at];
}

static void apply_enchanted(Result *result, const Event *event)
{
    UnitState *state = &result->units[event->target].state;
    Enchantment *entry = find_entry(result, event);
    if (!entry) return;
    *entry = (Enchantment){(int)event->details[DETAIL_SPELL], (int)event->details[DETAIL_TURNS]};
    state->enchantment_count += entry == state->enchantments + state->enchantment_count;
}

static void apply_waned(Result *result, const Event *event)
{
    UnitState *state = &result->units[event->target].state;
    Enchantment *entry = find_entry(result, event);
    ptrdiff_t later = entry ? state->enchantments + state->enchantment_count - entry - 1 : NONE;
    if (later < 0) return;
    entry->turns = (int)event->details[DETAIL_TURNS];
    if (entry->turns) return;
    memmove(entry, entry + 1, (size_t)later * sizeof *entry);
    state->enchantment_count--;
}

const EventKind EVENT_TURN = {
    .name = "turn", .help = "The actor's turn begins, and it is fortified no longer.", .roles = NAMES_ACTOR};

const EventKind EVENT_FAILED = {.name = "failed",
                                .help = "The actor cannot carry out a part of its turn, which ends.",
                                .roles = NAMES_ACTOR,
                                .details = {{"part", FIELD_CHOICE, "Which it was.", .choices = PART_NAMES},
                                            {"reason", FIELD_CHOICE, "Why.", .choices = HITCH_NAMES}}};

const EventKind EVENT_ATTACK = {.name = "attack",
                                .help = "The actor attacks the target.",
                                .roles = NAMES_ACTOR | NAMES_TARGET,
                                .details = {{"strikes", FIELD_WHOLE, "How many it made.", .most = 1e9},
                                            {"hits", FIELD_WHOLE, "Those that did damage.", .most = 1e9},
                                            {"damage", FIELD_WHOLE, "In all, with none beyond a kill.", .most = 1e15}}};

const EventKind EVENT_DEFEND = {
    .name = "defend", .help = "The actor is fortified until its next turn.", .roles = NAMES_ACTOR};

const EventKind EVENT_WAIT = {.name = "wait", .help = "The actor takes no action.", .roles = NAMES_ACTOR};

const EventKind EVENT_CAST = {.name = "cast",
                              .help = "The actor casts a spell. What it does to each unit follows.",
                              .roles = NAMES_ACTOR,
                              .details = {SPELL_FIELD,
                                          SPACE_FIELD("at", "The space on which it is cast.", .required = true),
                                          {"mana", FIELD_NUMBER, "What the actor has left.", .most = 1e6}},
                              .apply = apply_cast};

const EventKind EVENT_RESISTED = {.name = "resisted",
                                  .help = "The actor's spell does not take hold of the target.",
                                  .roles = NAMES_ACTOR | NAMES_TARGET,
                                  .details = {SPELL_FIELD}};

const EventKind EVENT_BLAST = {
    .name = "blast",
    .help = "The actor's spell damages every figure of the target.",
    .roles = NAMES_ACTOR | NAMES_TARGET,
    .details = {SPELL_FIELD, {"damage", FIELD_WHOLE, "In all, with none beyond a kill.", .most = 1e15}}};

const EventKind EVENT_HEALED = {
    .name = "healed",
    .help = "The actor's spell heals the target's figures.",
    .roles = NAMES_ACTOR | NAMES_TARGET,
    .details = {SPELL_FIELD, {"amount", FIELD_WHOLE, "The wounds that they lose in all.", .most = 1e15}}};

const EventKind EVENT_ENCHANTED = {
    .name = "enchanted",
    .help = "The actor's spell enchants the target, or renews its enchantment.",
    .roles = NAMES_ACTOR | NAMES_TARGET,
    .details = {SPELL_FIELD, {"turns", FIELD_WHOLE, "For how many of the target's turns; 0 for ever.", .most = 1e6}},
    .apply = apply_enchanted};

const EventKind EVENT_WANED = {
    .name = "waned",
    .help = "The target has used up a turn of an enchantment.",
    .roles = NAMES_TARGET,
    .details = {SPELL_FIELD, {"turns", FIELD_WHOLE, "Those that are left. At 0 it is gone.", .most = 1e6}},
    .apply = apply_waned};

const EventKind *const SKIRMISH_EVENTS[] = {
    &EVENT_TURN,     &EVENT_MOVE,  &EVENT_FAILED, &EVENT_ATTACK,    &EVENT_DEFEND, &EVENT_WAIT, &EVENT_CAST,
    &EVENT_RESISTED, &EVENT_BLAST, &EVENT_HEALED, &EVENT_ENCHANTED, &EVENT_WANED,  NULL};

void log_way(const Skirmish *skirmish, Space to)
{
    const Battle *battle = &skirmish->battle;
    Ways *ways = skirmish->ways;
    int steps = ways_trace(ways, to);
    for (int step = 0; step < steps; step++)
        LOG_EVENT(battle->log, &EVENT_MOVE, battle->round, .actor = skirmish->moment->actor,
                  .details = {ways->reached[step], ways->reached[step + 1]});
}

/* A figure leaves with fewer wounds than the hp that it would bring to the same tile, so that it can be pasted. The
 * sorting is done in the bots' state, which nothing needs any more. */
void log_last_wounds(const Skirmish *skirmish)
{
    const Battle *battle = &skirmish->battle;
    int32_t *sorted = skirmish->imagined->wounds;
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        if (!stands(skirmish, unit)) continue;
        const int32_t *wounds = wounds_of(skirmish, unit);
        int32_t most = memo_hp_at_rest(skirmish->memo, posture_of(skirmish, unit)) - 1;
        int64_t figures = battle->figures[unit];
        for (int64_t figure = 0; figure < figures; figure++)
            sorted[figure] = wounds[figure] < most ? wounds[figure] : most;
        sort_wounds(sorted, figures);
        for (int64_t first = 0, end = 0; first < figures; first = end) {
            while (end < figures && sorted[end] == sorted[first]) end++;
            if (sorted[first])
                event_log_wounds(battle->log, battle->round, unit, &(Wound){sorted[first], end - first}, 1);
        }
    }
}

void skirmish_write_result(Value *reply, const Result *result)
{
    Value *list = put_list(reply, "failed");
    for (const Event *event = result->log.events; event < result->log.events + result->log.count; event++) {
        if (event->kind != &EVENT_FAILED) continue;
        Value *map = put_map(list, NULL);
        put_whole(map, "round", event->round);
        put_text(map, "unit", result->scenario->units[event->actor].id);
        hitch_write(map, (Part)event->details[FAILED_PART], (Hitch)event->details[FAILED_REASON]);
    }
}
