/* Where a bot sends its stacks: against foes near its cities, to lairs, on raids, to its allies, and home again. */
#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/bots/targets.h"

#include <stdlib.h>

enum { WATCH_REACH = 4, SCOUTING_REACH = 10, NEIGHBOURS_TO_KNOW = 3 };

/* An army under this share of its health or morale rests. */
#define RESTED 0.7

static int strongest_first(const void *first, const void *second)
{
    const Troop *a = *(Troop *const *)first, *b = *(Troop *const *)second;
    double difference = troop_threat(b) - troop_threat(a);
    return difference != 0 ? (difference > 0) - (difference < 0) : a->id - b->id;
}

static double threat_of(List troops)
{
    double threat = 0;
    FOR_EACH_ITEM (Troop, troop, troops) threat += troop_threat(troop);
    return threat;
}

static bool is_rested(const Troop *troop)
{
    return troop_health(troop) >= RESTED && troop->state.morale >= RESTED * troop->profile->morale;
}

/* A city's idle soldiers who are fit to march, the strongest first. */
static List ready_in(const Bot *bot, const City *city)
{
    List troops = bot_troops_in(bot, city), ready = {0};
    FOR_EACH_ITEM (Troop, troop, troops)
        if (troop_fights(troop) && is_rested(troop) && troop->profile->moves > 0)
            list_add(&ready, bot->context->arena, troop);
    if (ready.count) qsort(ready.items, (size_t)ready.count, sizeof *ready.items, strongest_first);
    return ready;
}

/* As many of the first of some units as one stack of a formation holds. */
static List band_of(const Bot *bot, List troops, Formation formation)
{
    List band = {0};
    int limit = stack_limit(bot->realm, bot->player, formation);
    FOR_EACH_ITEM (Troop, troop, troops)
        if (troop->profile->unit.type->formation == formation && band.count < limit)
            list_add(&band, bot->context->arena, troop);
    return band;
}

static List strongest_band(const Bot *bot, List troops)
{
    List loose = band_of(bot, troops, FORMATION_DISORDERLY), drilled = band_of(bot, troops, FORMATION_ORGANIZED);
    return threat_of(drilled) > threat_of(loose) ? drilled : loose;
}

/* Returns NULL if it cannot be formed. */
static Stack *form_stack(Bot *bot, List band)
{
    if (!band.count || !bot_order(bot, (Command){&COMMAND_REGROUP, .units = band})) return NULL;
    return ((Troop *)band.items[0])->stack;
}

static bool send(Bot *bot, Stack *stack, Space to)
{
    return stack && to && bot_order(bot, (Command){&COMMAND_MOVE, .stack = stack, .to = to});
}

/* Its casters enchant its first and strongest unit. */
static void bless(Bot *bot, const Stack *stack)
{
    FOR_EACH_ITEM (Troop, caster, stack->troops) {
        Numbers spells = caster->profile->unit.spells;
        for (int i = 0; i < spells.count; i++)
            if (bot->realm->pack->spells[spells.items[i]].entry.effects.count)
                bot_order(bot, (Command){&COMMAND_CAST, .unit = caster, .target = stack->troops.items[0],
                                         .spell = spells.items[i]});
    }
}

static int turns_to(const Bot *bot, Stack *stack, Space to)
{
    Ruling ruling =
        realm_quote(bot->context, bot->realm, bot->player, &(Command){&COMMAND_MOVE, .stack = stack, .to = to});
    return ruling.rule ? 0 : ruling.turns;
}

/* An unguarded city tempts even a bot that is in no mood to raid. Stacks fight as one army only if they arrive in one
 * turn, so those of another pace stay at home. */
static bool raid(Bot *bot, List ready, Space from)
{
    Space target = city_to_raid(bot, threat_of(ready), from, !bot_chance(bot, bot->temper->raids));
    if (!target) return false;
    const City *city = city_at(bot->realm, target);
    List army = {0};
    double threat = 0;
    int arrival = 0;
    for (Stack *stack = NULL; (stack = form_stack(bot, strongest_band(bot, ready)));) {
        FOR_EACH_ITEM (Troop, troop, stack->troops) list_remove(&ready, troop);
        int turns = turns_to(bot, stack, target);
        if (!arrival) arrival = turns;
        if (turns && turns == arrival && list_add(&army, bot->context->arena, stack)) threat += stack_threat(stack);
    }
    shun(bot, city);
    if (!can_sack(bot, threat, city)) return false;
    FOR_EACH_ITEM (Stack, stack, army)
        if (send(bot, stack, target)) bless(bot, stack);
    return true;
}

static Space scouting_goal(Bot *bot, const City *city)
{
    double chance = bot->survey.cities.count < NEIGHBOURS_TO_KNOW ? 0.3 : 0.05;
    if (city != bot->player->cities.items[0] || !bot_chance(bot, chance * bot->temper->lairs)) return NOWHERE;
    Space goal = bot_draw_tile(bot, city->space, SCOUTING_REACH);
    return player_sees(bot->realm, bot->player, goal) || lair_at(bot->realm, goal) || city_at(bot->realm, goal)
               ? NOWHERE
               : goal;
}

/* A bot that is protected keeps the peace, since an attack would end that. */
static void command_garrison(Bot *bot, const City *city)
{
    const Temper *temper = bot->temper;
    List ready = ready_in(bot, city), band = strongest_band(bot, ready);
    if (!band.count) return;
    double threat = threat_of(band);
    bool may_attack = !is_protected(bot->realm, bot->player);
    Space goal =
        may_attack && bot_chance(bot, 0.2 + temper->raids / 2) ? stack_to_attack(bot, threat, city->space) : NOWHERE;
    if (!goal && danger_near(bot, city->space, WATCH_REACH) > threat / 2) return;
    if (!goal && may_attack && raid(bot, ready, city->space)) return;
    if (!goal && bot_chance(bot, temper->lairs)) goal = lair_to_delve(bot, threat, city->space);
    if (!goal && may_attack && bot_chance(bot, temper->loyalty / 4)) goal = city_to_reinforce(bot, threat, city->space);
    if (!goal) goal = scouting_goal(bot, city);
    if (goal) send(bot, form_stack(bot, strongest_band(bot, ready_in(bot, city))), goal);
}

/* It turns back from a city that proves too strong when it comes into sight. */
static bool should_turn_back(const Bot *bot, const Stack *stack)
{
    const City *city = city_at(bot->realm, stack->to);
    if (!city || are_friends(bot->player, city->owner) || !player_sees(bot->realm, bot->player, stack->to))
        return false;
    double threat = 0;
    FOR_EACH_ITEM (Stack, other, bot->player->stacks)
        if (other->errand == ERRAND_MOVE && other->to == stack->to && other->home == stack->home)
            threat += stack_threat(other);
    return !can_sack(bot, 1.2 * threat, city);
}

static void command_in_the_field(Bot *bot, Stack *stack)
{
    const City *host = city_at(bot->realm, stack->space);
    if (host && (danger_near(bot, host->space, WATCH_REACH) > 0 || bot_chance(bot, 0.75))) return;
    bool goes_on = !host && is_rested(stack->troops.items[0]) && bot_chance(bot, bot->temper->lairs);
    if (goes_on && send(bot, stack, lair_to_delve(bot, stack_threat(stack), stack->space))) return;
    bot_order(bot, (Command){&COMMAND_RECALL, .stack = stack});
}

void bot_march(Bot *bot)
{
    Player *player = bot->player;
    FOR_EACH_ITEM (Stack, stack, player->stacks) {
        const City *city = city_at(bot->realm, stack->space);
        if (stack->errand == ERRAND_MOVE && should_turn_back(bot, stack))
            bot_order(bot, (Command){&COMMAND_RECALL, .stack = stack});
        else if (stack->errand == ERRAND_HOLD && !(city && city->owner == player) && !stack_settlers(bot->realm, stack))
            command_in_the_field(bot, stack);
    }
    FOR_EACH_ITEM (City, city, player->cities) command_garrison(bot, city);
}
