#include "realm/battles/engagement.h"

#include "base/number.h"
#include "battle/assault/mode.h"
#include "battle/opening.h"
#include "realm/world/charter.h"
#include "rules/level.h"

#include <string.h>

/* Full events grow with the square of the units. */
enum { MOST_UNITS_IN_FULL_DETAIL = 40 };

Value *put_troop(Value *units, const Realm *realm, const Troop *troop)
{
    Value *entry = put_map(units, NULL);
    if (!entry) return NULL;
    put_text(entry, "id", arena_format(entry->arena, "u%d", troop->id));
    put_text(entry, "owner", troop->stack->owner->id);
    troop_write(entry, realm, troop);
    return entry;
}

void put_fighters(Value *units, const Realm *realm, const Stack *stack)
{
    FOR_EACH_ITEM (Troop, troop, stack->troops)
        if (troop_fights(troop)) put_troop(units, realm, troop);
}

void put_guess(Value *units, const Realm *realm, Witness *witness, int64_t people)
{
    int militia = (int)realm->pack->settings[SETTING_MILITIA];
    witness->has_guessed = true;
    FOR_EACH_VALUE (unit, witness->guess) put_value(units, NULL, unit);
    if (witness->guess || militia == NONE) return;
    Value *entry = put_map(units, NULL);
    put_text(entry, "id", "guess");
    put_text(entry, "type", realm->pack->types[militia].entry.name);
    put_whole(entry, "figures", whole_up((double)people / (double)realm->rules->callings[militia].mouths));
}

void engagement_enlist(Engagement *engagement, const Stack *stack)
{
    FOR_EACH_ITEM (Troop, troop, stack->troops) list_add(&engagement->troops, &engagement->arena, troop);
}

Value *engagement_scenario(Engagement *engagement)
{
    return value_new(wants_reports(engagement) ? scratch_of(engagement->realm) : &engagement->arena, VALUE_MAP);
}

Troop *engagement_troop(const Engagement *engagement, const char *id)
{
    uint64_t number = 0;
    if (id[0] != 'u' || !number_parse_unsigned(id + 1, &number)) return NULL;
    FOR_EACH_ITEM (Troop, troop, engagement->troops)
        if ((uint64_t)troop->id == number) return troop;
    return NULL;
}

static bool ends_in_a_sack(Arena *arena, const Result *result)
{
    Value *own_keys = value_new(arena, VALUE_MAP);
    if (result->scenario->mode == &ASSAULT_MODE) ASSAULT_MODE.write_result(own_keys, result);
    const Value *sacked = value_get(own_keys, "sacked");
    return sacked && sacked->flag;
}

static void take_result(Engagement *engagement, const Result *result)
{
    const Scenario *scenario = result->scenario;
    engagement->mode = scenario->mode->name;
    engagement->title = scenario->name;
    engagement->winner = result->winner;
    engagement->is_sack = ends_in_a_sack(&engagement->arena, result);
    engagement->fates = ARENA_NEW(&engagement->arena, Fate, scenario->unit_count);
    for (int i = 0; engagement->fates && i < scenario->unit_count; i++) {
        const Unit *unit = &scenario->units[i];
        const UnitResult *after = &result->units[i];
        Troop *troop = engagement_troop(engagement, unit->id);
        engagement->fates[engagement->fate_count++] =
            (Fate){unit->id,      unit->type,          troop,        troop ? troop->stack->owner : NULL,
                   unit->side,    unit->state.figures, after->state, after->unit->level,
                   after->earned, after->routed,       after->absent};
    }
}

static const Value *write_battle(Arena *arena, const Result *result)
{
    Value *reply = value_new(arena, VALUE_MAP);
    Result bare = *result;
    bare.log.detailed = false;
    result_write(reply, &bare);
    opening_write(put_map(reply, "opening"), result->scenario);
    events_write(put_list(reply, "events"), result->scenario, &result->log);
    return reply;
}

bool engagement_fight(Engagement *engagement, Value *scenario, uint64_t seed)
{
    Realm *realm = engagement->realm;
    if (!scenario) return false;
    Diagnostics faults = {0};
    Context context = {scenario->arena, &faults};
    const Scenario *read = context_ok(&context) ? charter_read_scenario(&context, realm->charter, scenario) : NULL;
    bool is_read = wants_reports(engagement);
    BattleOptions options = {seed, .events = is_read && read && read->unit_count <= MOST_UNITS_IN_FULL_DETAIL};
    const Result *result = read ? battle_fight(&context, read, &options) : NULL;
    if (result) take_result(engagement, result);
    if (result && is_read)
        engagement->account = account_of(context.arena, engagement, write_battle(context.arena, result));

    if (context_status(&context) == FRAY_OUT_OF_MEMORY)
        realm->arena.failed = true;
    else if (!result)
        tell(realm, engagement->parties[ATTACKER], TIDING_HALTED, (Facts){.at = engagement->space},
             "The battle was called off: it is past what the rules can fight.");
    diagnostics_clear(&faults);
    return result && !realm->arena.failed && !engagement->arena.failed;
}

static DeedOutcome outcome_for(const Engagement *engagement, int side)
{
    if (engagement->winner == NONE) return DEED_DRAWN;
    return engagement->winner == side ? DEED_WON : DEED_LOST;
}

static void meet_fate(const Engagement *engagement, const Fate *fate)
{
    Realm *realm = engagement->realm;
    Troop *troop = fate->troop;
    int64_t losses = troop->state.figures - fate->state.figures;
    double experience = troop->state.experience;
    double earned = round_half_up(fate->earned * (100 + fate->owner->peace[PEACE_EXPERIENCE])) / 100;
    earned = smaller(earned, MOST_EXPERIENCE);
    troop->has_fought = true;
    troop_note(realm, troop,
               (Deed){DEED_BATTLE, engagement->title, .outcome = outcome_for(engagement, fate->side), .losses = losses,
                      .earned = earned});
    troop_lose(realm, troop, losses, CAUSE_BATTLE);
    if (!troop->stack) return;

    /* The state is that of the level which the battle gave. The world awards levels itself, after the peace bonus. */
    int level = troop->level;
    troop_take_state(realm, troop, &fate->state);
    troop->level = fate->level;
    const Profile *profile = profile_for(realm, fate->owner, troop);
    if (profile) troop->profile = profile;
    troop->level = level;
    troop->state.experience = experience;
    troop_learn(realm, troop, earned);
    troop_refit(realm, fate->owner, troop);
}

void engagement_apply(Engagement *engagement)
{
    send_reports(engagement);
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++) {
        Player *enemy = engagement->parties[fate->side == ATTACKER ? DEFENDER : ATTACKER];
        double slain = (double)(fate->start - fate->state.figures) * fate->type->base[STAT_COST];
        if (enemy) enemy->glory = fewer(enemy->glory + whole_down(slain), MOST_AMOUNT);
        if (fate->troop && !fate->absent) meet_fate(engagement, fate);
    }
}

void engagement_end(Engagement *engagement)
{
    engagement->realm->arena.failed |= engagement->arena.failed;
    arena_free(&engagement->arena);
}
