#include "battle/skirmish/view.h"

#include "battle/battle.h"
#include "battle/skirmish/turn.h"
#include "rules/unit_sheet.h"

enum { TURNS_SHOWN = 12 };

/* The turns that come if every unit waits, so enchantments run out as they will. */
static void write_coming(Value *list, const Skirmish *skirmish)
{
    Skirmish *imagined = skirmish->imagined;
    battle_copy(&imagined->battle, &skirmish->battle);
    imagined->battle.meter = (Meter){.budget = DEFAULT_BUDGET};
    for (int turn = 0; turn < TURNS_SHOWN && !imagined->battle.over; turn++) {
        put_text(list, NULL, skirmish->battle.scenario->units[imagined->moment->actor].id);
        skirmish_take_turn(imagined, &(Choice){0});
    }
}

void write_line(Value *list, const Skirmish *skirmish, int unit)
{
    const int32_t *wounds = wounds_of(skirmish, unit);
    for (int64_t end = skirmish->battle.figures[unit], first = end; end; end = first) {
        int32_t amount = wounds[end - 1];
        while (first && wounds[first - 1] == amount) first--;
        if (!first && !amount) return;
        Value *pair = put_list(list, NULL);
        put_whole(pair, NULL, amount);
        put_whole(pair, NULL, end - first);
    }
}

static void write_enchantments(Value *list, const Skirmish *skirmish, int unit)
{
    for (int i = 0; i < skirmish->roster->enchantment_count; i++) {
        if (!(skirmish->tokens[unit].enchantments >> i & 1)) continue;
        Value *entry = put_map(list, NULL);
        put_text(entry, "spell", spell_numbered(skirmish, skirmish->roster->enchantments[i])->entry.name);
        put_whole(entry, "turns", turns_left_of(skirmish, unit)[i]);
    }
}

static void write_state(Value *map, const Skirmish *skirmish, int unit)
{
    const Token *token = &skirmish->tokens[unit];
    Numbers known = skirmish->battle.scenario->units[unit].spells;
    put_whole(map, "hp", token->profile.hp);
    put_whole(map, "moves", token->profile.moves);
    put_whole(map, "range", token->profile.range);
    put_whole(map, "initiative", token->profile.initiative);
    put_number(map, "mana", token->mana);
    put_flag(map, "fortified", token->fortified);
    write_enchantments(put_list(map, "enchantments"), skirmish, unit);
    Value *spells = put_list(map, "spells");
    for (int i = 0; i < known.count; i++) put_text(spells, NULL, spell_numbered(skirmish, known.items[i])->entry.name);
}

void skirmish_write_view(Value *view, const Battle *battle, int side)
{
    (void)side;
    const Skirmish *skirmish = (const Skirmish *)battle;
    const Roster *roster = skirmish->roster;
    const Pack *pack = battle->scenario->pack;
    put_whole(view, "max_turns", roster->max_turns);
    write_coming(put_list(view, "coming"), skirmish);

    Value *wounds = put_map(view, "wounds"), *states = put_map(view, "states"), *spells = put_map(view, "spells");
    for (int unit = 0; unit < skirmish->unit_count; unit++) {
        const char *id = battle->scenario->units[unit].id;
        if (!stands(skirmish, unit)) continue;
        if (health_of(skirmish, unit) < battle->figures[unit] * skirmish->tokens[unit].profile.hp)
            write_line(put_list(wounds, id), skirmish, unit);
        write_state(put_map(states, id), skirmish, unit);
    }
    for (int spell = 0; spell < pack->spell_names.count; spell++)
        if (roster->spells[spell].type || roster->enchantment_of[spell] != NONE)
            put_spell(spells, pack->spells[spell].entry.name, pack, &pack->spells[spell]);
}
