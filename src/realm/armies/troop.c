#include "realm/armies/troop.h"

#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/world/news.h"
#include "rules/level.h"
#include "rules/upkeep.h"

#include <string.h>

static void *copy_of(Arena *arena, const void *items, int count, size_t size)
{
    void *copy = count ? arena_alloc(arena, (size_t)count, size) : NULL;
    if (copy) memcpy(copy, items, (size_t)count * size);
    return copy;
}

static void cap_wounds(Realm *realm, Troop *troop)
{
    if (!troop->state.wound_count) return;
    Unit unit = troop_as_unit(troop);
    unit_heal(&realm->arena, &unit, 0);
    troop->state = unit.state;
}

void troop_refit(Realm *realm, const Player *player, Troop *troop)
{
    const Profile *before = troop->profile, *after = profile_for(realm, player, troop);
    if (!after || after == before) return;
    troop->profile = after;
    troop->state.morale = tidy(larger(0, troop->state.morale + after->morale - before->morale));
    troop->state.mana = tidy(larger(0, troop->state.mana + after->mana - before->mana));
    cap_wounds(realm, troop);
}

Troop *troop_raise(Realm *realm, const Player *player, int type)
{
    Troop *troop = ARENA_NEW(&realm->arena, Troop, 1);
    const Profile *profile = profile_of_type(realm, player, type);
    if (!troop || !profile) {
        realm->arena.failed = true;
        return NULL;
    }
    *troop = (Troop){++realm->last_id, type, 1, .profile = profile};
    memcpy(troop->equipment, realm->pack->types[type].equipment, sizeof troop->equipment);
    troop->state = (UnitState){.morale = profile->morale, .mana = profile->mana};
    troop_note(realm, troop, (Deed){DEED_RAISED});
    return troop;
}

void troop_take_state(Realm *realm, Troop *troop, const UnitState *state)
{
    UnitState own = *state;
    own.figures = troop->state.figures;
    own.chronicle = troop->state.chronicle;
    own.wounds = copy_of(&realm->arena, state->wounds, state->wound_count, sizeof(Wound));
    own.enchantments = copy_of(&realm->arena, state->enchantments, state->enchantment_count, sizeof(Enchantment));
    if (!realm->arena.failed) troop->state = own;
}

Unit troop_as_unit(const Troop *troop)
{
    Unit unit = troop->profile->unit;
    unit.name = troop->name;
    unit.state = troop->state;
    return unit;
}

void troop_write(Value *map, const Realm *realm, const Troop *troop)
{
    Unit unit = troop_as_unit(troop);
    unit.state.chronicle.count = 0;
    put_text(map, "type", unit.type->entry.name);
    put_whole(map, "figures", unit.state.figures);
    unit_write(map, realm->pack, &unit);
    unit_write_state(map, realm->pack, &unit.state);
}

double troop_health(const Troop *troop)
{
    double wounds = 0;
    for (int i = 0; i < troop->state.wound_count; i++)
        wounds += (double)troop->state.wounds[i].amount * (double)troop->state.wounds[i].figures;
    return wounds > 0 ? larger(0, 1 - wounds / (troop->profile->hp * (double)troop->state.figures)) : 1;
}

double troop_threat(const Troop *troop)
{
    return troop->profile->threat * (double)troop->state.figures * sqrt(troop_health(troop));
}

void troop_note(Realm *realm, Troop *troop, Deed deed)
{
    deed.turn = realm->turn;
    deed.text = realm_keep_text(realm, deed.text);
    troop->state.chronicle =
        chronicle_with(&realm->arena, troop->state.chronicle, deed, realm_int(realm, REALM_CHRONICLE));
}

void troop_learn(Realm *realm, Troop *troop, double earned)
{
    Player *owner = troop->stack->owner;
    troop->state.experience = smaller(tidy(troop->state.experience + earned), MOST_EXPERIENCE);
    int level = level_earned(realm->pack, troop->state.experience);
    if (level <= troop->level) return;
    const char *rank = level_rank(realm->pack, level);
    troop->level = level;
    troop_refit(realm, owner, troop);
    troop_note(realm, troop, (Deed){DEED_LEVEL, rank, .level = level});
    tell(realm, owner, TIDING_PROMOTED, (Facts){.troop = troop, .count = level}, "%s reached level %d%s%s.",
         troop_label(realm, troop), level, rank ? ": " : "", rank ? rank : "");
}

void troop_gain(Realm *realm, Troop *troop, int64_t figures, Cause cause)
{
    troop->state.figures += figures;
    books_enter(&realm->books, BOOK_FIGURES, cause, figures);
}

/* Keeps the wounds of no more figures than the unit has. Those that do not fit go to `spilled`, if it is given. */
static void shed_wounds(UnitState *state, UnitState *spilled)
{
    int64_t unlisted = state->figures;
    int kept = 0;
    for (int i = 0; i < state->wound_count; i++) {
        Wound wound = state->wounds[i];
        int64_t staying = fewer(wound.figures, unlisted);
        unlisted -= staying;
        if (staying) state->wounds[kept++] = (Wound){wound.amount, staying};
        if (spilled && staying < wound.figures)
            spilled->wounds[spilled->wound_count++] = (Wound){wound.amount, wound.figures - staying};
    }
    state->wound_count = kept;
}

void troop_release(Realm *realm, Troop *troop, int64_t figures, Cause cause)
{
    troop_gain(realm, troop, -figures, cause);
    shed_wounds(&troop->state, NULL);
    if (!troop->state.figures) stack_remove(realm, troop);
}

void troop_lose(Realm *realm, Troop *troop, int64_t figures, Cause cause)
{
    if (!figures) return;
    Player *owner = troop->stack->owner;
    Space space = troop->stack->space;
    const Calling *calling = calling_of(realm, troop);
    books_enter(&realm->books, BOOK_PEOPLE, cause, -figures * calling->people);
    troop_release(realm, troop, figures, cause);
    if (troop->state.figures || !calling->is_sovereign || cause == CAUSE_RUIN) return;
    owner->fallen = troop;
    owner->returns = realm->turn + realm_int(realm, REALM_SOVEREIGN_RETURNS);
    tell(realm, owner, TIDING_SOVEREIGN_FELL, (Facts){.troop = troop, .at = space},
         "%s has fallen, and will return after turn %d.", troop_label(realm, troop), owner->returns);
}

static double blend(double own, double brought, double share)
{
    return round_down(100 * (own + (brought - own) * share)) / 100;
}

void troop_transfer(Realm *realm, Troop *from, Troop *to, int64_t figures)
{
    UnitState *giver = &from->state, *taker = &to->state;
    Wound *wounds = ARENA_NEW(&realm->arena, Wound, taker->wound_count + giver->wound_count);
    if (!wounds) return;
    if (taker->wound_count) memcpy(wounds, taker->wounds, (size_t)taker->wound_count * sizeof *wounds);
    taker->wounds = wounds;
    giver->figures -= figures;
    taker->figures += figures;
    shed_wounds(giver, taker);

    double share = (double)figures / (double)taker->figures;
    double morale = blend(taker->morale, giver->morale, share), mana = blend(taker->mana, giver->mana, share);
    taker->experience = blend(taker->experience, giver->experience, share);
    taker->rally_spent |= giver->rally_spent;
    taker->first_move_spent |= giver->first_move_spent;
    to->level = level_earned(realm->pack, taker->experience);
    troop_refit(realm, to->stack->owner, to);
    taker->morale = smaller(morale, to->profile->morale);
    taker->mana = smaller(mana, to->profile->mana);
    cap_wounds(realm, to);
    if (!giver->figures) stack_remove(realm, from);
}
