/* An assault on a city, and the sack that may follow. */
#include "base/number.h"
#include "realm/battles/engagement.h"
#include "realm/cities/city.h"
#include "realm/land/sight.h"

void put_tactic(Value *map, const Realm *realm, Tactic tactic)
{
    Value *splits = put_map(map, "tactic");
    for (int i = 0; i < tactic.count; i++)
        split_write(put_map(splits, realm->pack->type_names.items[tactic.types[i]].key), &tactic.splits[i]);
}

static void write_attacker(Value *side, const Realm *realm, List attackers, Witness *witness)
{
    Value *units = put_list(side, "units");
    Tactic tactic = {0};
    FOR_EACH_ITEM (Stack, stack, attackers) {
        put_fighters(units, realm, stack);
        if (!tactic.count) tactic = stack->tactic;
    }
    if (!attackers.count) put_guess(units, realm, witness, realm_int(realm, REALM_SETTLERS));
    put_tactic(side, realm, tactic);
}

static void write_garrison(Value *side, const Realm *realm, const City *city)
{
    Value *units = put_list(side, "units"), *reinforcements = put_list(side, "reinforcements");
    int room = MOST_UNITS_A_SIDE - 1;
    put_tactic(side, realm, city->tactic);
    FOR_EACH_STACK_AT (stack, realm, city->space) {
        if (!are_friends(stack->owner, city->owner) || !stack_fights(stack) || stack->troops.count > room) continue;
        room -= stack->troops.count;
        Value *detachment = stack->owner == city->owner ? NULL : put_map(reinforcements, NULL);
        if (detachment) put_text(detachment, "id", arena_format(detachment->arena, "s%d", stack->id));
        put_tactic(detachment, realm, stack->tactic);
        put_fighters(detachment ? put_list(detachment, "units") : units, realm, stack);
    }
}

/* A city that is out of sight is taken to be as large as the army's home, with a garrison like its militia. */
static void write_foreign_city(Value *defender, const Realm *realm, const City *city, const City *home,
                               Witness *witness)
{
    bool is_seen = city && player_sees(realm, witness->player, city->space);
    Economy economy = economy_of(realm, is_seen ? city : home, 0);
    Value *town = put_map(defender, "city");
    put_whole(town, "population", economy.city->people);
    put_flag(town, "fortified", is_seen && economy_yield(&economy, YIELD_FORTIFICATION).total > 0);
    put_guess(put_list(defender, "units"), realm, witness,
              is_seen ? 2 * garrison_rumour(realm, city).most : 1 + home->people / 10);
}

void assault_write(Value *map, const Realm *realm, List attackers, const City *city, Witness *witness)
{
    if (!map || (!city && !attackers.count)) return;
    put_text(map, "mode", "assault");
    put_text(map, "name", arena_format(map->arena, "The assault on %s", city ? city->name : "a city"));
    Value *sides = put_map(map, "sides");
    write_attacker(put_map(sides, "attacker"), realm, attackers, witness);
    Value *defender = put_map(sides, "defender");
    if (witness->player && attackers.count) {
        write_foreign_city(defender, realm, city, ((Stack *)attackers.items[0])->home, witness);
        return;
    }
    Economy economy = economy_of(realm, city, 0);
    int64_t fortification = economy_yield(&economy, YIELD_FORTIFICATION).total;
    Value *town = put_map(defender, "city");
    put_whole(town, "population", city->people);
    put_flag(town, "fortified", fortification > 0);
    put_whole(town, "culture", economy_yield(&economy, YIELD_CULTURE).total);
    put_whole(town, "fortification", fortification);
    write_garrison(defender, realm, city);
}

/* The districts that are wrecked are of the kinds that the city has most of. */
static int wreck(const Realm *realm, City *city)
{
    int standing = 0;
    for (int i = 0; i < MOST_DISTRICTS; i++) standing += city->districts[i];
    int wrecked = (int)whole_up(standing * realm_share(realm, REALM_WRECKING));
    for (int left = wrecked; left > 0; left--) {
        int most = 0;
        for (int i = 1; i < MOST_DISTRICTS; i++)
            if (city->districts[i] > city->districts[most]) most = i;
        city->districts[most]--;
        city->wrecked[most]++;
    }
    return wrecked;
}

static int64_t gold_at_stake(const Realm *realm, const City *city)
{
    double people = 0;
    FOR_EACH_ITEM (City, own, city->owner->cities) people += (double)own->people;
    double share = people > 0 ? (double)city->people / people : 1;
    return fewer(city->owner->gold, whole_down((double)city->owner->gold * share * realm_share(realm, REALM_SACK)));
}

/* The survivors take gold first, and food with what room is left. */
static void sack(Realm *realm, List army, City *city, Player *raider)
{
    int64_t gold = gold_at_stake(realm, city), food = whole_down((double)city->food * realm_share(realm, REALM_SACK));
    Facts facts = {raider, city};
    FOR_EACH_ITEM (Stack, stack, army) {
        double carry = 0;
        FOR_EACH_ITEM (Troop, troop, stack->troops) carry += troop->profile->carry * (double)troop->state.figures;
        int64_t room = whole_down(larger(0, carry - (double)(stack->gold + stack->food)));
        int64_t its_gold = fewer(room, gold - facts.gold), its_food = fewer(room - its_gold, food - facts.food);
        stack->gold += its_gold;
        stack->food += its_food;
        facts.gold += its_gold;
        facts.food += its_food;
    }
    city->owner->gold -= facts.gold;
    city->food -= facts.food;
    city->plague = realm_int(realm, REALM_PLAGUE_TURNS);
    facts.count = wreck(realm, city);
    raider->glory = fewer(raider->glory + facts.gold, MOST_AMOUNT);
    realm->annals.sacks++;
    for (int side = ATTACKER; side <= DEFENDER; side++)
        tell(realm, side == ATTACKER ? raider : city->owner, TIDING_SACKED, facts,
             "%s sacked %s, took %.0f gold and %.0f food, and wrecked %.0f of its districts.", raider->name, city->name,
             (double)facts.gold, (double)facts.food, (double)facts.count);
}

/* The militia's dead were townsfolk. */
static void bury_militia(Realm *realm, const Engagement *engagement, City *city)
{
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++) {
        int64_t each = realm->rules->callings[fate->type - realm->pack->types].mouths;
        if (!fate->troop) city_lose_people(realm, city, (fate->start - fate->state.figures) * each, CAUSE_BATTLE);
    }
}

static void fight_assault(Realm *realm, List army, City *city)
{
    Player *raider = ((Stack *)army.items[0])->owner;
    Engagement engagement = {realm, city->space, .parties = {raider, city->owner}};
    FOR_EACH_ITEM (Stack, stack, army) engagement_enlist(&engagement, stack);
    FOR_EACH_STACK_AT (stack, realm, city->space) engagement_enlist(&engagement, stack);
    Value *scenario = engagement_scenario(&engagement);
    assault_write(scenario, realm, army, city, &(Witness){0});
    if (engagement_fight(&engagement, scenario, 0)) {
        realm->annals.assaults++;
        raider->protected_until = 0;
        raider->feats |= 1U << FEAT_ASSAULT;
        engagement_apply(&engagement);
        bury_militia(realm, &engagement, city);
        if (engagement.is_sack) sack(realm, army, city, raider);
    }
    FOR_EACH_ITEM (Stack, stack, army) stack_send(stack, ERRAND_RETURN, stack->home->space);
    engagement_end(&engagement);
}

/* A stack that has been drawn into a clash since it reached the city waits for the next turn. */
static bool is_ready(const Realm *realm, const Stack *stack)
{
    return stack->errand == ERRAND_MOVE && !stack_has_fought(stack) && stack_fights(stack) && city_at(realm, stack->to);
}

void fight_assaults(Realm *realm, List besiegers)
{
    FOR_EACH_ITEM (Stack, first, besiegers) {
        if (!is_ready(realm, first)) continue;
        List army = {0};
        FOR_EACH_ITEM (Stack, stack, first->owner->stacks)
            if (stack->home == first->home && stack->to == first->to && is_ready(realm, stack) &&
                (stack == first || list_has(&besiegers, stack)))
                list_add(&army, scratch_of(realm), stack);
        if (army.count) fight_assault(realm, army, city_at(realm, first->to));
    }
}
