/* Units from battle to battle, and from mode to mode. */
#include "fixture.h"

#define TEXT(...) arena_format(context->arena, __VA_ARGS__)

static const Value *fight_text(Context *context, const char *text)
{
    return reply_of(context, fight(context, scenario_of(context, text), (BattleOptions){1, .events = true}));
}

/* A unit of a result as it stands, with a plan added. */
static const char *pasted(Context *context, const Value *reply, int unit, const char *plan)
{
    return TEXT("{plan: [%s], %s, ", plan, json_of(context, part_at(reply, "units")->items[unit]) + 1);
}

TEST(a_party_keeps_its_wounds_mana_experience_and_spent_powers_through_three_battles)
{
    const Value *first = SKIRMISH(
        "{id: m, type: mage, figures: 1, at: [0, 0], plan: [{cast: ward, at: [0, 1]}, {cast: bolt, at: [5, 1]}]},"
        "{id: s, type: man, figures: 3, at: [0, 1], traits: [eager], plan: [{move: [4, 1], wait: true}]}",
        "{id: b, type: bowman, figures: 2, at: [5, 1]}");
    assert_part(first, "winner", "'red'");
    assert_part(first, "units.0.mana", "5");
    assert_part(first, "units.1.wounds", "[[6,1]]");
    assert_part(first, "units.1.spent", "['first_move']");

    /* The long move is spent, the ward still halves each arrow, and the mana is enough for one more bolt. */
    const Value *second = SKIRMISH(TEXT("%s%s", pasted(context, first, 0, "{}, {cast: bolt, at: [5, 2]}"),
                                        pasted(context, first, 1, "{move: [8, 1]}")),
                                   "{id: b, type: bowman, figures: 3, at: [5, 2]}");
    assert_part(second, "winner", "'red'");
    assert_told(second, "failed", "reason", "too_far");
    assert_part(second, "units.0.mana", "1");
    assert_part(second, "units.1.wounds", "[[15,1]]");

    /* Two arrows now fell the front figure, and a third bolt is out of the question. */
    const Value *third = SKIRMISH(
        TEXT("%s%s", pasted(context, second, 0, "{cast: bolt, at: [5, 0]}, {}"), pasted(context, second, 1, "{}")),
        "{id: b, type: bowman, figures: 2, at: [5, 0]}");
    assert_part(third, "winner", "'red'");
    assert_told(third, "failed", "reason", "no_mana");
    assert_part(third, "units.1.figures", "2");
    assert_part(third, "units.1.spent", "['first_move']");
    assert_part(third, "units.1.enchantments", "[{'spell':'ward','turns':0}]");

    const Value *battles[] = {first, second, third};
    double earned = 0;
    for (size_t i = 0; i < COUNT_OF(battles); i++) {
        assert_true(number_at(battles[i], "units.1.earned") > 0);
        earned += number_at(battles[i], "units.1.earned");
        assert_near(number_at(battles[i], "units.1.experience"), earned, 1e-6);
    }
}

static bool is_armed(const Pack *pack, const Unit *unit)
{
    double attack[MOST_DAMAGE_TYPES], sum = 0;
    Stance stance = stance_of(unit, NULL);
    stance_stat_by_type(&stance, STAT_ATTACK, pack, attack);
    for (int i = 0; i < pack->damage_type_names.count; i++) sum += attack[i];
    return sum > 0;
}

/* Against a crowd that cannot strike back, so that any loss is the type's doing. */
static const char *trial_of(Context *context, const char *mode, const char *pack, const char *type, int figures)
{
    bool on_board = mode[0] == 'o' || mode[0] == 's';
    return TEXT(
        "{mode: %s, rules: {extends: %s, units: {straw: {hp: 1, moves: 0}}}, %s sides: {"
        "attacker: {units: [{type: %s, figures: %d, %s}]}, defender: {units: [{type: straw, figures: 3, %s}]}}}",
        mode, pack, on_board ? "board: {size: [3, 3]}, max_turns: 30," : "", type, figures,
        on_board ? "at: [0, 1]" : "", on_board ? "at: [1, 1]" : "");
}

TEST(every_armed_built_in_type_that_is_no_worker_fights_in_all_four_modes)
{
    static const char *const MODE_NAMES[] = {"clash", "assault", "orders", "skirmish"};
    int tried = 0, idle = 0;
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++) {
        const Pack *pack = pack_of(context, builtin->name);
        for (int number = 0; number < pack->type_names.count; number++) {
            Unit unit = unit_of_type(&pack->types[number]);
            assert_true(unit_assemble(context, pack, &unit, NULL, 0));
            if (!unit_fights(&unit) || !is_armed(pack, &unit)) continue;
            int most = (int)unit_stat(&unit, STAT_MAX_FIGURES);
            for (size_t i = 0; i < COUNT_OF(MODE_NAMES); i++, tried++) {
                Arena scratch = {0};
                Context own = {&scratch, context->diagnostics};
                const char *text = trial_of(&own, MODE_NAMES[i], builtin->name, unit.type->entry.name, most ? most : 5);
                bool fought = number_at(fight_text(&own, text), "units.1.figures") < 3;
                if (!fought) print_error("%s does no harm in the mode %s\n", unit.type->entry.name, MODE_NAMES[i]);
                idle += !fought;
                arena_free(&scratch);
            }
        }
    }
    assert_int_equal(idle, 0);
    assert_true(tried >= 4 * 50);
}
