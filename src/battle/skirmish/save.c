#include "battle/skirmish/save.h"

#include "battle/skirmish/turn.h"
#include "battle/skirmish/view.h"

static const Field TOKEN_FIELDS[] = {
    {"time", FIELD_WHOLE, "Of its next turn, in ticks from now.", .required = true, .most = (double)(TICKS + TIE)},
    {"planned", FIELD_WHOLE, "The turns of its plan that it has taken.", .most = 1e9},
    {"fortified", FIELD_FLAG, .help = "It defended in its last turn."},
    {"moved", FIELD_FLAG, .help = "It has made its first move."},
    {"wounds", FIELD_ANY, "Pairs of [amount, figures], from its front figure back.", .form = FORM_LIST},
    {0}};
static const Shape TOKEN_SHAPE = {"living unit", {TOKEN_FIELDS}};

static const Field STATE_FIELDS[] = {
    {"actor", FIELD_NAME, .help = "Whose turn comes next, unless the battle is over."},
    {"units", FIELD_RECORD, "Each living unit.", FORM_BY_NAME, .required = true, .shape = &TOKEN_SHAPE},
    {0}};
static const Shape STATE_SHAPE = {"state", {STATE_FIELDS}};

void skirmish_save(Value *state, const Battle *battle)
{
    const Skirmish *skirmish = (const Skirmish *)battle;
    if (!battle->over) put_text(state, "actor", battle->scenario->units[skirmish->moment->actor].id);
    Value *units = put_map(state, "units");
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        if (!stands(skirmish, unit)) continue;
        const Token *token = &skirmish->tokens[unit];
        Value *map = put_map(units, battle->scenario->units[unit].id);
        put_whole(map, "time", token->time);
        put_whole(map, "planned", token->planned);
        put_flag(map, "fortified", token->fortified);
        put_flag(map, "moved", token->has_moved);
        write_line(put_list(map, "wounds"), skirmish, unit);
    }
}

/* A scenario's pairs are in no order and leave out the unhurt. Here both count, so they are only checked as those are.
 */
static void restore_line(Context *context, Skirmish *skirmish, int unit, const Value *pairs)
{
    static const Field NUMBER = {"a wound", FIELD_WHOLE, .most = 1e12};
    UnitState checked = {skirmish->battle.figures[unit]};
    wounds_read(context, pairs, skirmish->tokens[unit].profile.hp, &checked);
    int32_t *figure = wounds_of(skirmish, unit) + checked.figures;
    FOR_EACH_VALUE (pair, context_ok(context) ? pairs : NULL) {
        int32_t amount = (int32_t)read_number(context, pair->items[0], &NUMBER);
        for (int64_t left = (int64_t)read_number(context, pair->items[1], &NUMBER); left; left--) *--figure = amount;
    }
}

static void restore_token(const Record *record, Skirmish *skirmish, int unit, const UnitResult *after)
{
    Context *context = record->context;
    if (!skirmish->roster->costs[after->space] || unit_on(skirmish, after->space) != NONE)
        report(context, record->map, "the events leave this unit where it cannot be");
    if (!context_ok(context)) return;
    Token *token = &skirmish->tokens[unit];
    skirmish_deploy(skirmish, unit, after->space, &after->state);
    token->time = (int64_t)record_number(record, "time");
    token->planned = record_int(record, "planned");
    token->fortified = record_flag(record, "fortified");
    token->has_moved = record_flag(record, "moved");
    skirmish_reckon(skirmish, unit);
    restore_line(context, skirmish, unit, record_list(record, "wounds"));
}

static void restore_actor(const Record *state, Skirmish *skirmish)
{
    const Battle *battle = &skirmish->battle;
    int actor = record_known(state, "actor", &battle->scenario->unit_ids, "unit");
    if (battle->over || !context_ok(state->context)) return;
    if (skirmish_is_decided(skirmish))
        report(state->context, state->map, "the events go on past the end of the battle");
    else if (actor == NONE || !stands(skirmish, actor) || skirmish->tokens[actor].time >= TIE)
        report(state->context, state->map, "the \"actor\" must be a living unit whose time has come");
    else
        skirmish->moment->actor = actor;
}

void skirmish_restore(Context *context, Battle *battle, const Result *so_far, const Value *value)
{
    Skirmish *skirmish = (Skirmish *)battle;
    const Scenario *scenario = battle->scenario;
    Record state = record_open(context, value, &STATE_SHAPE);
    skirmish_clear(skirmish);
    FOR_EACH_VALUE (member, record_map(&state, "units")) {
        int unit = read_known_key(context, member, &scenario->unit_ids, "unit");
        Record record = record_open(context, member, &TOKEN_SHAPE);
        if (unit != NONE && battle->figures[unit]) restore_token(&record, skirmish, unit, &so_far->units[unit]);
    }
    for (int unit = 0; unit < scenario->unit_count && context_ok(context); unit++)
        if (battle->figures[unit] && !stands(skirmish, unit))
            report(context, value, "the events leave %s alive, but it is not among the \"units\"",
                   quoted(context, scenario->units[unit].id));
    restore_actor(&state, skirmish);
}
