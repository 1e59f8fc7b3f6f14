#include "realm/bots/bots.h"

#include "realm/cities/economy.h"
#include "realm/commands/command.h"

const char *const TEMPERAMENTS[] = {"steward", NULL};

int temperament_count(void)
{
    return COUNT_OF(TEMPERAMENTS) - 1;
}

/* Builds for whichever of food and housing holds the city back. */
static void keep_city(Context *context, Realm *realm, City *city, double draft)
{
    Economy economy = economy_of(realm, city, draft);
    Yield lacking = economy_food_index(&economy) < economy_urban_index(&economy) ? YIELD_FOOD : YIELD_HOUSING;
    for (int i = 0; !city->projects.count && i < realm->rules->district_names.count; i++)
        if (realm->rules->districts[i].gives[lacking] > 0)
            realm_order(context, realm, city->owner, &(Command){&COMMAND_BUILD, city, .district = i});
}

void bot_play(Context *context, Realm *realm, Player *player, Dice *dice)
{
    (void)dice;
    double draft = player_manpower(realm, player).draft;
    FOR_EACH_ITEM (City, city, player->cities) keep_city(context, realm, city, draft);
    for (int node = 0; player->goal == NONE && node < realm->rules->node_names.count; node++)
        realm_order(context, realm, player, &(Command){&COMMAND_RESEARCH, .node = node});
}
