/* The commands that change single units. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/commands/decree.h"
#include "realm/land/sight.h"
#include "rules/upkeep.h"

#include <string.h>

static bool split(Decree *decree)
{
    Realm *realm = decree->realm;
    Troop *troop = decree->command->unit;
    Stack *stack = troop->stack;
    Formation formation = stack_formation(stack);
    if (!check_count(decree, "figures", decree->command->figures, troop->state.figures - 1) ||
        !check_unit_limit(decree))
        return false;
    if (!tile_has_room(realm, decree->player, stack->space, formation, 1))
        return deny(decree, "stack_limit", "that tile has no room for another unit");
    Troop *half = decree_stands(decree) ? ARENA_NEW(&realm->arena, Troop, 1) : NULL;
    if (!half) return true;

    *half = *troop;
    half->id = decree->ruling.made = ++realm->last_id;
    half->name = NULL;
    half->stack = NULL;
    troop_take_state(realm, half, &troop->state);
    half->state.figures = half->state.wound_count = 0;
    bool is_full = stack->troops.count >= stack_limit(realm, decree->player, formation);
    stack_add(realm, is_full ? stack_create(realm, stack->home, stack->space) : stack, half);
    if (half->stack) troop_transfer(realm, troop, half, decree->command->figures);
    return true;
}

static bool merge(Decree *decree)
{
    Troop *troop = decree->command->unit, *into = decree->command->target;
    if (!into->stack || into->stack->owner != decree->player || into == troop)
        return deny(decree, "own_things", "a unit merges into another of the player's");
    if (into->stack->space != troop->stack->space) return deny(decree, "one_tile", "those units are not on one tile");
    if (into->type != troop->type || memcmp(into->equipment, troop->equipment, sizeof into->equipment) != 0)
        return deny(decree, "alike", "only units of one type and equipment merge");
    if (!check_count(decree, "figures for one unit", into->state.figures + troop->state.figures,
                     into->profile->most_figures))
        return false;
    if (!decree_stands(decree)) return true;
    if (troop->stack->troops.count == 1) stack_hand_over_loot(troop->stack, into->stack);
    into->stack->fortified &= troop->stack->fortified;
    into->has_fought |= troop->has_fought;
    troop_transfer(decree->realm, troop, into, troop->state.figures);
    return true;
}

/* In one of the player's cities, the items that they were given go back to the armoury. */
static bool disband(Decree *decree)
{
    Realm *realm = decree->realm;
    Troop *troop = decree->command->unit;
    int64_t figures = decree->command->figures ? decree->command->figures : troop->state.figures;
    if (calling_of(realm, troop)->is_sovereign)
        return deny(decree, "not_the_sovereign", "a sovereign cannot be dismissed");
    if (!check_count(decree, "figures", figures, troop->state.figures) || !decree_stands(decree))
        return !decree->ruling.rule;
    const City *city = city_at(realm, troop->stack->space);
    for (Slot slot = 0; city && city->owner == decree->player && slot < SLOT_COUNT; slot++)
        if (troop->equipment[slot] != NONE && troop->equipment[slot] != realm->pack->types[troop->type].equipment[slot])
            decree->player->items[troop->equipment[slot]] += figures;
    troop->stack->home->people += figures * calling_of(realm, troop)->people;
    troop_release(realm, troop, figures, CAUSE_DISBANDING);
    return true;
}

static bool work(Decree *decree)
{
    Troop *troop = decree->command->unit;
    Job job = decree->command->job;
    if (!(calling_of(decree->realm, troop)->jobs >> job & 1))
        return deny(decree, "able", "%s cannot %s", troop_label(decree->realm, troop), JOB_NAMES[job]);
    if (decree_stands(decree)) troop->job = job;
    return true;
}

static bool check_reach(Decree *decree, double mana)
{
    const Realm *realm = decree->realm;
    const Troop *caster = decree->command->unit, *target = decree->command->target;
    if (!caster->profile->unit.spells.count)
        return deny(decree, "caster", "%s casts no spells", troop_label(realm, caster));
    if (!target->stack || land_distance(realm, caster->stack->space, target->stack->space) > 1 ||
        !player_sees_stack(realm, decree->player, target->stack))
        return deny(decree, "within_reach", "a spell reaches only the caster's tile and those next to it");
    return at_least(caster->state.mana, mana) ||
           deny(decree, "enough_mana", "that takes %.0f mana, and %s has %.0f", ceil(mana), troop_label(realm, caster),
                floor(caster->state.mana));
}

/* Takes a spell off a unit and, if it is to bear it, puts it on afresh. */
static void set_enchantment(Realm *realm, Troop *troop, int spell, bool bears_it)
{
    UnitState *state = &troop->state;
    Enchantment *borne = ARENA_NEW(&realm->arena, Enchantment, state->enchantment_count + 1);
    if (!borne) return;
    int count = 0;
    for (int i = 0; i < state->enchantment_count; i++)
        if (state->enchantments[i].spell != spell) borne[count++] = state->enchantments[i];
    if (bears_it) borne[count++] = (Enchantment){spell, realm->pack->spells[spell].turns};
    state->enchantments = borne;
    state->enchantment_count = count;
    troop_refit(realm, troop->stack->owner, troop);
}

static void spend_mana(Troop *caster, double mana)
{
    caster->state.mana = tidy(larger(0, caster->state.mana - mana));
}

static bool cast(Decree *decree)
{
    Realm *realm = decree->realm;
    Troop *caster = decree->command->unit, *target = decree->command->target;
    const Spell *spell = &realm->pack->spells[decree->command->spell];
    const char *label = label_of(spell->entry.source);
    if (!numbers_have(caster->profile->unit.spells, decree->command->spell))
        return deny(decree, "known_spell", "%s does not know %s", troop_label(realm, caster), label);
    if (!spell_is_kind(spell)) return deny(decree, "kind_spell", "%s is cast only in a battle", label);
    if (!check_reach(decree, spell->mana)) return false;
    if (!are_friends(decree->player, target->stack->owner))
        return deny(decree, "friend", "%s is only for friends", label);
    if (!decree_stands(decree)) return true;
    spend_mana(caster, spell->mana);
    Unit healed = troop_as_unit(target);
    unit_heal(&realm->arena, &healed, round_down(spell->heal));
    target->state = healed.state;
    if (spell->entry.effects.count) set_enchantment(realm, target, decree->command->spell, true);
    return true;
}

bool spell_is_kind(const Spell *spell)
{
    return spell->target == TARGET_ALLY && (spell->heal > 0 || spell->entry.effects.count);
}

static bool dispel(Decree *decree)
{
    Troop *target = decree->command->target;
    const Spell *spell = &decree->realm->pack->spells[decree->command->spell];
    if (!check_reach(decree, spell->mana)) return false;
    bool bears_it = false;
    for (int i = 0; i < target->state.enchantment_count; i++)
        bears_it |= target->state.enchantments[i].spell == decree->command->spell;
    if (!bears_it) return deny(decree, "enchanted", "that unit does not bear %s", label_of(spell->entry.source));
    if (!decree_stands(decree)) return true;
    spend_mana(decree->command->unit, spell->mana);
    set_enchantment(decree->realm, target, decree->command->spell, false);
    return true;
}

#define SPELL_KEYS \
    UNIT_KEY, NAME_KEY("spell", "The spell."), ID_KEY("target", "A unit on or next to its tile.", .required = true)

const CommandKind COMMAND_SPLIT = {COMMAND_OF("split", "Makes a second unit of some figures.", UNIT_KEY,
                                              COUNT_KEY("figures", "How many.", .required = true)),
                                   split};
const CommandKind COMMAND_MERGE = {COMMAND_OF("merge", "Joins two units of one type and equipment.", UNIT_KEY,
                                              ID_KEY("into", "The unit that stays.", .required = true)),
                                   merge};
const CommandKind COMMAND_DISBAND = {
    COMMAND_OF("disband", "Gives a unit's people back to its home city.", UNIT_KEY,
               COUNT_KEY("figures", "How many. The default is all.", .required = false)),
    disband};
const CommandKind COMMAND_WORK = {COMMAND_OF("work", "Gives a standing order.", UNIT_KEY,
                                             {"job", FIELD_CHOICE, "The job.", .required = true, .choices = JOB_NAMES}),
                                  work};
const CommandKind COMMAND_CAST = {COMMAND_OF("cast", "Enchants or heals a friendly unit.", SPELL_KEYS), cast};
const CommandKind COMMAND_DISPEL = {
    COMMAND_OF("dispel", "Lifts an enchantment, for the mana that it took.", SPELL_KEYS), dispel};
