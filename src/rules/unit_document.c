#include "rules/unit_document.h"

#include "base/number.h"
#include "rules/level.h"
#include "rules/shapes.h"
#include "rules/upkeep.h"

enum { POWER_RALLY, POWER_FIRST_MOVE };
static const char *const POWERS[] = {"rally", "first_move", NULL};

static const Field ENCHANTMENT_FIELDS[] = {
    {"spell", FIELD_NAME, "The spell whose effects it bears.", .required = true},
    {"turns", FIELD_WHOLE, "How many of its turns are left; 0 for ever.", .most = 1e6},
    {0}};
static const Shape ENCHANTMENT_SHAPE = {"enchantment", {ENCHANTMENT_FIELDS}};

const Field UNIT_FIELDS[] = {
    {"id", FIELD_NAME, .help = "Its name in results, which no other unit may have. The default is its type."},
    {"type", FIELD_NAME, "One of the pack's unit types.", .required = true},
    {"figures", FIELD_WHOLE, "How many there are: at least 1, or 0 in a unit pasted from a result.", .required = true,
     .most = 1e12},
    {"level", FIELD_WHOLE,
     "Each level after the first adds its type's per_level. The default follows from its experience.", .fallback = 1,
     .least = 1, .most = MOST_LEVEL},
    {"race", FIELD_NAME, .help = "Its race, if its type has none."},
    {"traits", FIELD_NAME, "Traits beside its type's. Each counts once.", .form = FORM_LIST},
    {"equipment", FIELD_RECORD, "Changes to its type's equipment, slot by slot.", .shape = &EQUIPMENT_SHAPE},
    EFFECTS_FIELD("Effects of its own."),
    {"owner", FIELD_NAME, .help = "Who it belongs to. A result totals the losses by owner."},
    {"name", FIELD_TEXT, .help = "Its name as players see it."},
    {"meta", FIELD_ANY, .help = "Your own data. Fray ignores it and hands it back."},
    {"wounds", FIELD_ANY, "Pairs of [amount, figures]. Any other figure is unhurt.", .form = FORM_LIST},
    {"morale", FIELD_PERCENT, "The morale that it has left. The default is all of it.", .most = 1e6},
    {"mana", FIELD_NUMBER, "The mana that it has left. The default is all of it.", .most = 1e6},
    {"experience", FIELD_NUMBER, "The experience that it has earned. The default is what its level takes.",
     .most = MOST_EXPERIENCE},
    {"enchantments", FIELD_ANY, "The spells on it: each a name, or {spell, turns}.", .form = FORM_LIST},
    {"spent", FIELD_CHOICE, "The once-in-a-life powers that it has used.", FORM_LIST, .choices = POWERS},
    {"chronicle", FIELD_RECORD, "What has happened to it, oldest first.", FORM_LIST, .shape = &DEED_SHAPE},
    {0}};

const Field UNIT_RESULT_FIELDS[] = {
    {"side", FIELD_NAME, .help = "From a result: the side that it fought on."},
    {"start", FIELD_WHOLE, "From a result: the figures that it brought.", .most = 1e12},
    {"routed", FIELD_FLAG, .help = "From a result: it left the field, by rout or by rally."},
    {"rank", FIELD_NAME, .help = "From a result: the name of its level."},
    {"earned", FIELD_NUMBER, "From a result: the experience that the battle added.", .most = MOST_EXPERIENCE},
    {"wages", FIELD_NUMBER, "From a rest: what it is owed for those seasons.", .most = 1e30},
    {"wounds_step", FIELD_WHOLE, "From a result: its wounds were rounded down to multiples of this.", .most = 1e12},
    {0}};

static void read_figures(const Record *record, Unit *unit)
{
    Field field = *shape_field(record->shape, "figures");
    bool pasted = record_get(record, "start") || record_get(record, "routed") || record_get(record, "wounds");
    field.least = field.fallback = pasted ? 0 : 1;
    unit->state.figures = (int64_t)read_number(record->context, record_get(record, "figures"), &field);
}

/* Either follows from the other. Where both are given, both stand: a game may award levels by rules of its own. */
static void read_level(const Record *record, const Pack *pack, Unit *unit)
{
    unit->level = record_int(record, "level");
    unit->state.experience = record_number(record, "experience");
    if (!record_get(record, "level"))
        unit->level = level_earned(pack, unit->state.experience);
    else if (!record_get(record, "experience"))
        unit->state.experience = level_experience(pack, unit->level);
}

static void read_race(const Record *record, const Pack *pack, Unit *unit)
{
    int race = record_known(record, "race", &pack->race_names, "race");
    if (race == NONE || !unit->type) return;
    if (unit->race != NONE && unit->race != race)
        report(record->context, record_get(record, "race"), "the type %s is always of the race %s; remove this",
               quoted(record->context, unit->type->entry.name),
               quoted(record->context, pack->races[unit->race].entry.name));
    unit->race = race;
}

static void read_enchantments(const Record *record, const Pack *pack, UnitState *state)
{
    Context *context = record->context;
    const Value *list = record_list(record, "enchantments");
    state->enchantments = list ? ARENA_NEW(context->arena, Enchantment, list->count) : NULL;
    FOR_EACH_VALUE (value, state->enchantments ? list : NULL) {
        bool bare = value->kind != VALUE_MAP;
        Record fields = record_open(context, bare ? NULL : value, &ENCHANTMENT_SHAPE);
        int spell = read_known(context, bare ? value : record_get(&fields, "spell"), &pack->spell_names, "spell");
        int turns = record_int(&fields, "turns"), at = 0;
        if (spell == NONE) continue;
        /* An enchantment that is cast again is renewed, and does not stack. */
        while (at < state->enchantment_count && state->enchantments[at].spell != spell) at++;
        state->enchantments[at] =
            (Enchantment){spell, record_get(&fields, "turns") ? turns : pack->spells[spell].turns};
        state->enchantment_count += at == state->enchantment_count;
    }
}

void wounds_read(Context *context, const Value *value, double hp, UnitState *state)
{
    static const Field AMOUNT = {"a wound", FIELD_WHOLE, .most = 1e9}, FIGURES = {"figures", FIELD_WHOLE, .most = 1e12};
    const Value *list = read_list(context, value);
    state->wounds = list ? ARENA_NEW(context->arena, Wound, list->count) : NULL;
    int64_t wounded = 0;
    FOR_EACH_VALUE (pair, state->wounds ? list : NULL) {
        if (pair->kind != VALUE_LIST || pair->count != 2 || !value_is_scalar(pair->items[0]) ||
            !value_is_scalar(pair->items[1])) {
            report(context, pair, "each wound is a pair [amount, figures], as in wounds: [[5, 2], [12, 1]]");
            continue;
        }
        Wound wound = {(int32_t)read_number(context, pair->items[0], &AMOUNT),
                       (int64_t)read_number(context, pair->items[1], &FIGURES)};
        wounded += wound.figures;
        if (hp > 0 && wound.amount >= hp)
            report(context, pair, "a figure with %s hp has fallen at %s wounds; lower them, or leave the figure out",
                   number_text(context->arena, hp), number_text(context->arena, wound.amount));
        else if (wound.amount && wound.figures)
            state->wounds[state->wound_count++] = wound;
    }
    if (wounded > state->figures)
        report(context, list, "the wounds are of %s figures, but the unit has %s; each pair is [amount, figures]",
               number_text(context->arena, (double)wounded), number_text(context->arena, (double)state->figures));
}

static void read_state(const Record *record, double hp, UnitState *state)
{
    wounds_read(record->context, record_get(record, "wounds"), hp, state);
    if (record_get(record, "morale")) state->morale = record_number(record, "morale");
    if (record_get(record, "mana")) state->mana = record_number(record, "mana");
    state->chronicle = chronicle_read(record->context, record_list(record, "chronicle"));
    FOR_EACH_VALUE (power, record_list(record, "spent")) {
        double spent =
            read_number(record->context, power, &(Field){"power", FIELD_CHOICE, .fallback = NONE, .choices = POWERS});
        state->rally_spent |= spent == POWER_RALLY;
        state->first_move_spent |= spent == POWER_FIRST_MOVE;
    }
}

bool unit_raise(Context *context, const Pack *pack, const Posting *posting, Unit *unit)
{
    unit->side = posting->side;
    unit->situation = posting->situation;
    if (!unit_assemble(context, pack, unit, posting->around, posting->around_count)) return false;
    unit_check_limits(context, pack, unit, NULL);
    unit->state.morale = tidy(unit_stat(unit, STAT_MORALE));
    unit->state.mana = tidy(unit_stat(unit, STAT_MANA));
    return true;
}

static void check_size(const Record *record, const Unit *unit)
{
    Context *context = record->context;
    double most = unit_stat(unit, STAT_MAX_FIGURES);
    if (most > 0 && (double)unit->state.figures > most)
        report(context, record_get(record, "figures"), "a unit of %s has at most %s figures, its max_figures; split it",
               quoted(context, unit->type->entry.name), number_text(context->arena, most));
}

bool unit_read(const Record *record, const Pack *pack, const Posting *posting, Unit *unit)
{
    Context *context = record->context;
    int type = record_known(record, "type", &pack->type_names, "unit type");
    *unit = type == NONE ? (Unit){0} : unit_of_type(&pack->types[type]);
    unit->source = record->map;
    const char *id = record_name(record, "id");
    if (id) unit->id = id;
    unit->owner = record_name(record, "owner");
    unit->name = record_text(record, "name");
    unit->meta = record_get(record, "meta");
    read_figures(record, unit);
    read_level(record, pack, unit);
    read_race(record, pack, unit);
    unit->own_traits = numbers_read(context, record_get(record, "traits"), &pack->trait_names, "trait");
    equipment_read(context, pack, record_get(record, "equipment"), unit->equipment);
    unit->own_effects = effects_read(context, pack, record_get(record, "effects"));
    read_enchantments(record, pack, &unit->state);

    bool whole = type != NONE && unit_raise(context, pack, posting, unit);
    /* A result's wounds may have been taken with more hp, behind a wall or under a side's effects. */
    bool from_result = record_get(record, "start") != NULL;
    read_state(record, whole && !from_result ? unit_stat(unit, STAT_HP) : 0, &unit->state);
    if (whole && from_result) unit_heal(context->arena, unit, 0);
    if (whole) check_size(record, unit);
    return whole;
}

void unit_write(Value *map, const Pack *pack, const Unit *unit)
{
    if (unit->name) put_text(map, "name", unit->name);
    if (unit->owner) put_text(map, "owner", unit->owner);
    if (unit->race != unit->type->race) put_text(map, "race", pack->races[unit->race].entry.name);
    put_whole(map, "level", unit->level);
    if (level_rank(pack, unit->level)) put_text(map, "rank", level_rank(pack, unit->level));
    Value *traits = put_list(map, "traits");
    for (int i = 0; i < unit->own_traits.count; i++)
        put_text(traits, NULL, pack->traits[unit->own_traits.items[i]].entry.name);
    Value *equipment = put_map(map, "equipment");
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        int item = unit->equipment[slot];
        if (item != unit->type->equipment[slot])
            put_text(equipment, SLOT_NAMES[slot], item == NONE ? NULL : pack->items[item].entry.name);
    }
    Value *effects = put_list(map, "effects");
    for (int i = 0; i < unit->own_effects.count; i++)
        effect_write(put_map(effects, NULL), pack, &unit->own_effects.items[i]);
    put_value(map, "meta", unit->meta);
}

void unit_write_state(Value *map, const Pack *pack, const UnitState *state)
{
    Value *wounds = put_list(map, "wounds");
    for (int i = 0; i < state->wound_count; i++) {
        Value *pair = put_list(wounds, NULL);
        put_whole(pair, NULL, state->wounds[i].amount);
        put_whole(pair, NULL, state->wounds[i].figures);
    }
    put_number(map, "morale", state->morale);
    put_number(map, "mana", state->mana);
    put_number(map, "experience", state->experience);
    Value *enchantments = put_list(map, "enchantments");
    for (int i = 0; i < state->enchantment_count; i++) {
        Value *enchantment = put_map(enchantments, NULL);
        put_text(enchantment, "spell", pack->spells[state->enchantments[i].spell].entry.name);
        put_whole(enchantment, "turns", state->enchantments[i].turns);
    }
    Value *spent = put_list(map, "spent");
    if (state->rally_spent) put_text(spent, NULL, POWERS[POWER_RALLY]);
    if (state->first_move_spent) put_text(spent, NULL, POWERS[POWER_FIRST_MOVE]);
    if (state->chronicle.count) chronicle_write(put_list(map, "chronicle"), state->chronicle);
}
