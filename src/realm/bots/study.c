/* What a bot researches: the open node that is worth most to its temperament, for its cost. */
#include "base/number.h"
#include "realm/bots/bot.h"

static bool serves_the_cities(const Node *node)
{
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        if (node->raises[yield] > 0) return true;
    return false;
}

void bot_study(Bot *bot)
{
    const RealmRules *rules = bot->realm->rules;
    Nodes known = bot->player->nodes;
    double for_war = 0.2 + smaller(3 * bot->temper->draft, 1), most = 0;
    int best = NONE;
    for (int i = 0; bot->player->goal == NONE && i < rules->node_names.count; i++) {
        const Node *node = &rules->nodes[i];
        if (known & node_bit(i) || node->requires & ~known) continue;
        double worth = (serves_the_cities(node) ? 1 : for_war) * bot_taste(bot, node->name) / (double)(node->cost + 1);
        if (worth <= most) continue;
        most = worth;
        best = i;
    }
    if (best != NONE) bot_order(bot, (Command){&COMMAND_RESEARCH, .node = best});
}
