#include "battle/assault/events.h"

#include "battle/result.h"

typedef enum FightKind { FIGHT_FIELD, FIGHT_STORM } FightKind;

static const char *const FIGHT_KINDS[] = {"field", "storm", NULL};
static const char *const ACTIONS[] = {"meeting", "melee",         "rear_attack",  "fight_back", "volley",
                                      "press",   "friendly_fire", "flank_strike", NULL};

#define GROUP_DETAIL(name, meaning)                         \
    {                                                       \
        name, FIELD_CHOICE, meaning, .choices = GROUP_NAMES \
    }
#define FIGURES_DETAIL(name, meaning)            \
    {                                            \
        name, FIELD_WHOLE, meaning, .most = 1e12 \
    }

const EventKind EVENT_FIGHT = {
    .name = "fight",
    .help = "A fight begins. Its rounds count from 1 again.",
    .details = {{"kind", FIELD_CHOICE, "In the field, or the storm of the city.", .choices = FIGHT_KINDS}}};

const EventKind EVENT_REINFORCEMENT = {
    .name = "reinforcement",
    .help = "A reinforcement takes part in this fight.",
    .details = {{"index", FIELD_WHOLE, "Its place in the scenario's list, from 0.", .most = MOST_REINFORCEMENTS - 1}}};

const EventKind EVENT_DEPLOY = {
    .name = "deploy",
    .help = "A company takes its place. The actor is the first unit of its pool, or null for the group's total.",
    .roles = NAMES_SIDE | NAMES_ACTOR,
    .details = {GROUP_DETAIL("group", "Where it stands."), FIGURES_DETAIL("figures", "How many it has.")},
    .divisible = true};

const EventKind EVENT_POUR = {
    .name = "pour",
    .help = "One of the side's groups pours effort on an enemy group or, in friendly fire, on its own attack group.",
    .roles = NAMES_SIDE,
    .details = {{"action", FIELD_CHOICE, "Why it does.", .choices = ACTIONS},
                GROUP_DETAIL("group", "The group that pours."),
                GROUP_DETAIL("onto", "The group that it lands on."),
                {"effort", FIELD_NUMBER, "The effort that was poured.", .most = 1e9},
                FIGURES_DETAIL("dead", "The figures that it killed."),
                FIGURES_DETAIL("left", "The figures that are left in that group.")}};

const EventKind EVENT_MERGE = {
    .name = "merge",
    .help = "One of the side's groups joins its attack group.",
    .roles = NAMES_SIDE,
    .details = {GROUP_DETAIL("group", "The group that joins."), FIGURES_DETAIL("figures", "How many it brings.")}};

const EventKind EVENT_EXHAUSTED = {
    .name = "exhausted", .help = "No reserve relieves the side's attack group.", .roles = NAMES_SIDE};

const EventKind EVENT_BROKEN = {.name = "broken",
                                .help = "The formation of the side's attack group is broken.",
                                .roles = NAMES_SIDE,
                                .details = {GROUP_DETAIL("by", "The enemy flank that struck it.")}};

const EventKind EVENT_OVERRUN = {
    .name = "overrun",
    .help = "The side's archers or reserve are destroyed in melee.",
    .roles = NAMES_SIDE,
    .details = {GROUP_DETAIL("group", "Which of the two."), GROUP_DETAIL("by", "The enemy group that reached it.")}};

const EventKind EVENT_LOSSES = {
    .name = "losses", .help = "The target's share of its pool's dead in this round.", .roles = NAMES_TARGET};

const EventKind EVENT_OUTCOME = {
    .name = "outcome",
    .help = "The fight is over, and the side has won it.",
    .roles = NAMES_SIDE,
    .details = {FIGURES_DETAIL("attackers", "The attacker's figures that survive it."),
                FIGURES_DETAIL("defenders", "The defending figures that survive it."),
                {"spent", FIELD_PERCENT, "The percent of the size that it set out with that the attacker has lost.",
                 .most = 100}}};

const EventKind *const ASSAULT_EVENTS[] = {&EVENT_FIGHT,  &EVENT_REINFORCEMENT, &EVENT_DEPLOY, &EVENT_POUR,
                                           &EVENT_MERGE,  &EVENT_EXHAUSTED,     &EVENT_BROKEN, &EVENT_OVERRUN,
                                           &EVENT_LOSSES, &EVENT_OUTCOME,       NULL};

static void log_group(const Fight *fight, const Group *group)
{
    if (!fight->log->detailed) {
        LOG_EVENT(fight->log, &EVENT_DEPLOY, .side = group->side, .actor = NONE,
                  .details = {group->kind, group->figures});
        return;
    }
    const Pool *pools = fight->armies[group->side]->pools;
    for (const Company *company = group->companies; company < group->companies + group->count; company++)
        LOG_EVENT(fight->log, &EVENT_DEPLOY, .side = group->side, .actor = pools[company->pool].units[0],
                  .details = {group->kind, company->figures});
}

void assault_log_deployment(const Fight *fight, const AssaultPlan *plan)
{
    const Army *defender = fight->armies[DEFENDER];
    LOG_EVENT(fight->log, &EVENT_FIGHT, .details = {defender->leader == &plan->city ? FIGHT_STORM : FIGHT_FIELD});
    for (int i = 0; i < defender->ally_count; i++)
        LOG_EVENT(fight->log, &EVENT_REINFORCEMENT, .details = {(double)(defender->allies[i] - plan->reinforcements)});
    for (int side = ATTACKER; side <= DEFENDER; side++)
        for (GroupKind kind = 0; kind < GROUP_COUNT; kind++)
            if (fight->groups[side][kind].count) log_group(fight, &fight->groups[side][kind]);
}

static void mark_present(Result *result, const Detachment *detachment)
{
    for (int i = 0; i < detachment->unit_count; i++) result->units[detachment->first_unit + i].absent = false;
}

void assault_mark_absent(Result *result)
{
    const AssaultPlan *plan = result->scenario->plan;
    for (int unit = 0; unit < result->scenario->unit_count; unit++) result->units[unit].absent = true;
    mark_present(result, &plan->attacker);
    for (const Event *event = result->log.events; event < result->log.events + result->log.count; event++) {
        if (event->kind == &EVENT_FIGHT && event->details[0] == FIGHT_STORM) mark_present(result, &plan->city);
        if (event->kind == &EVENT_REINFORCEMENT && event->details[0] < plan->reinforcement_count)
            mark_present(result, &plan->reinforcements[(int)event->details[0]]);
    }
}

/* Adds the fight that runs from `first` to `outcome`. */
static void write_fight(Value *map, const Scenario *scenario, const Event *first, const Event *outcome)
{
    const AssaultPlan *plan = scenario->plan;
    put_text(map, "kind", FIGHT_KINDS[(int)first->details[0]]);
    put_text(map, "winner", winner_name(scenario, outcome->side));
    put_whole(map, "rounds", outcome->round);
    Value *allies = put_list(map, "reinforcements");
    for (const Event *event = first; event < outcome; event++)
        if (event->kind == &EVENT_REINFORCEMENT && event->details[0] < plan->reinforcement_count)
            put_text(allies, NULL, plan->reinforcements[(int)event->details[0]].id);
}

void assault_write_result(Value *reply, const Result *result)
{
    Value *sacked = put_flag(reply, "sacked", false), *fights = put_list(reply, "fights");
    const Event *fight = NULL;
    for (const Event *event = result->log.events; event < result->log.events + result->log.count; event++) {
        if (event->kind == &EVENT_FIGHT) fight = event;
        if (event->kind != &EVENT_OUTCOME || !fight || !sacked) continue;
        write_fight(put_map(fights, NULL), result->scenario, fight, event);
        sacked->flag = fight->details[0] == FIGHT_STORM && event->side == ATTACKER && event->details[0] > 0;
        fight = NULL;
    }
}
