#include "battle/skirmish/thumb.h"

#include "base/number.h"
#include "battle/skirmish/bots.h"
#include "battle/skirmish/outlook.h"
#include "battle/skirmish/turn.h"
#include "battle/skirmish/ways.h"

enum { MOST_STANDS = 128, MOST_AIMS = 12, SAME_ACTION = 2 };
/* Once in this many turns of every unit, it closes in whatever that costs. Two wary sides would never meet. */
enum { BOLD_EVERY = 8 };

/* The share of a danger that counts, and the share of that if a friend is nearer to the enemy. */
#define CAUTION 0.5
#define BEHIND_A_FRIEND 0.3
/* As shares of the actor's power: a tile of headway, a tile of distance kept, and what sets any gain above none. */
#define HEADWAY 0.02
#define ELBOW_ROOM 0.001
#define ANY_GAIN 1000.0

/* What an enemy can do before the actor's next turn. */
typedef struct Menace {
    int turns;
    int nearest_friend; /* how far it is from any friend of the actor's */
    bool deters;        /* it is worth keeping out of its reach until it has come within the actor's */
} Menace;

/* A spell and a space for it. */
typedef struct Aim {
    int spell;
    Space at;      /* NOWHERE for wherever the caster stands */
    double others; /* its worth on the other units that it reaches */
    double own;    /* and on the caster, if it stands within the radius */
} Aim;

typedef struct Thought {
    Outlook outlook;
    Skirmish *skirmish;
    const Seen *actor;
    Menace menaces[MOST_NEAR]; /* by foe */
    Aim aims[MOST_AIMS];       /* the best first */
    int aim_count;
    int spell_range; /* of its farthest spell that does any good */
    Space headway;   /* where it would walk to close in; NOWHERE if it has no cause to */
    Shortlist *list;
} Thought;

static bool same_action(const Choice *a, const Choice *b)
{
    return a->action == b->action && a->target == b->target && a->spell == b->spell;
}

static void offer(Shortlist *list, Choice choice, double score)
{
    Candidate *candidates = list->candidates;
    if (list->count == list->room && score <= candidates[list->count - 1].score) return;
    int at = list->count < list->room ? list->count : list->count - 1;
    for (int i = 0, alike = 0; i < list->count; i++)
        if (same_action(&candidates[i].choice, &choice) && ++alike == SAME_ACTION) at = i;
    if (at < list->count && score <= candidates[at].score) return;
    list->count += at == list->count;
    for (; at && candidates[at - 1].score < score; at--) candidates[at] = candidates[at - 1];
    candidates[at] = (Candidate){choice, score};
}

/* Spells. */

static double best_of(const Aim *aim)
{
    return aim->others + (aim->at ? larger(0, aim->own) : aim->own);
}

static void keep_aim(Thought *thought, Aim aim)
{
    Aim *aims = thought->aims;
    if (best_of(&aim) <= (thought->aim_count < MOST_AIMS ? 0 : best_of(&aims[MOST_AIMS - 1]))) return;
    for (int i = 0; i < thought->aim_count; i++)
        if (aims[i].spell == aim.spell && aims[i].at == aim.at) return;
    int at = thought->aim_count < MOST_AIMS ? thought->aim_count++ : MOST_AIMS - 1;
    for (; at && best_of(&aims[at - 1]) < best_of(&aim); at--) aims[at] = aims[at - 1];
    aims[at] = aim;
}

/* The units other than the caster to which a spell makes some difference. */
typedef struct Stakes {
    Space spaces[2 * MOST_NEAR];
    double worths[2 * MOST_NEAR];
    int count;
} Stakes;

static void add_stakes(const Thought *thought, int spell, const Crowd *crowd, Stakes *stakes)
{
    for (const Seen *seen = crowd->units; seen < crowd->units + crowd->count; seen++) {
        double worth = seen == thought->actor ? 0 : worth_of_spell(&thought->outlook, spell, seen);
        if (worth == 0) continue;
        stakes->spaces[stakes->count] = seen->token->space;
        stakes->worths[stakes->count++] = worth;
    }
}

static double worth_around(const Thought *thought, const Stakes *stakes, Space at, int radius)
{
    double worth = 0;
    for (int i = 0; i < stakes->count; i++)
        if (distance_between(thought->skirmish->roster, at, stakes->spaces[i]) <= radius) worth += stakes->worths[i];
    return worth;
}

static int within(int number, int count)
{
    return number < 0 ? 0 : number < count ? number : count - 1;
}

/* A spell is aimed at each unit that it would do good to reach, and so that this unit is on each edge of its area. */
static void aim_spell(Thought *thought, int spell)
{
    Skirmish *skirmish = thought->skirmish;
    const Spell *known = spell_numbered(skirmish, spell);
    const Token *token = thought->actor->token;
    Grid grid = skirmish->battle.scenario->board->grid;
    int radius = known->radius, edges = radius ? 9 : 1;
    Stakes stakes = {.count = 0};
    add_stakes(thought, spell, &thought->outlook.foes, &stakes);
    add_stakes(thought, spell, &thought->outlook.friends, &stakes);
    double own = worth_of_spell(&thought->outlook, spell, thought->actor);
    if (!radius)
        keep_aim(thought, (Aim){spell, NOWHERE, 0, own});
    else if (own > 0)
        keep_aim(thought, (Aim){spell, token->space, worth_around(thought, &stakes, token->space, radius), own});

    for (int i = 0; i < stakes.count; i++) {
        if (stakes.worths[i] < 0) continue;
        if (known->range + radius > thought->spell_range) thought->spell_range = known->range + radius;
        Point point = skirmish->roster->points[stakes.spaces[i]];
        for (int edge = 0; edge < edges; edge++) {
            static const int SIGNS[] = {0, -1, 1};
            Space at = grid_space(grid, within(point.x + SIGNS[edge % 3] * radius, grid.width),
                                  within(point.y + SIGNS[edge / 3] * radius, grid.height));
            if (distance_between(skirmish->roster, token->space, at) <= known->range + token->profile.moves)
                keep_aim(thought, (Aim){spell, at, worth_around(thought, &stakes, at, radius), radius ? own : 0});
        }
        spend(skirmish, (int64_t)edges * (WORK_OF_A_LOOK_UP + stakes.count));
    }
}

static void aim_spells(Thought *thought)
{
    Numbers spells = thought->skirmish->battle.scenario->units[thought->actor->unit].spells;
    for (int i = 0; i < spells.count; i++)
        if (at_least(thought->actor->token->mana, spell_numbered(thought->skirmish, spells.items[i])->mana))
            aim_spell(thought, spells.items[i]);
}

/* Danger. */

static Menace menace_of(const Thought *thought, const Seen *foe)
{
    const Skirmish *skirmish = thought->skirmish;
    const Token *own = thought->actor->token, *its = foe->token;
    const Crowd *friends = &thought->outlook.friends;
    int64_t ahead = own->time + ticks_of(own) - its->time;
    ahead += its->profile.initiative > own->profile.initiative ? TIE : -TIE;
    if (its->profile.initiative == own->profile.initiative && foe->unit < thought->actor->unit) ahead += 2 * TIE;
    Menace menace = {ahead > 0 ? (int)(1 + ahead / ticks_of(its)) : 0, INT32_MAX};
    for (const Seen *friend = friends->units + 1; friend < friends->units + friends->count; friend ++) {
        int distance = distance_to(skirmish, its->space, friend->unit);
        if (distance < menace.nearest_friend) menace.nearest_friend = distance;
    }
    int reach = own->profile.moves + (int)larger(own->profile.range, thought->spell_range);
    bool bold = skirmish->battle.round / skirmish->moment->living % BOLD_EVERY == BOLD_EVERY - 1;
    menace.deters =
        !thought->headway || (!bold && !its->fortified && its->profile.moves + its->profile.range <= reach &&
                              menace.nearest_friend > its->profile.moves + its->profile.range);
    return menace;
}

/* The attacks that an enemy can make in some turns on a unit so far away. */
static int attacks_within(const Profile *profile, int turns, int distance)
{
    int gap = distance - profile->range;
    if (gap <= profile->moves) return turns;
    int walking = profile->moves ? (gap - 1) / profile->moves : turns;
    return walking < turns ? turns - walking : 0;
}

/* While the actor is closing in, an enemy that does not deter it counts as if it reached every space, so that only the
 * ground makes one better than another. */
static double danger_to(const Thought *thought, const Seen *actor, bool closing_in)
{
    double danger = 0;
    for (int i = 0; i < thought->outlook.foes.count; i++) {
        const Seen *foe = &thought->outlook.foes.units[i];
        const Menace *menace = &thought->menaces[i];
        int distance = distance_to(thought->skirmish, actor->token->space, foe->unit);
        if (closing_in && !menace->deters) distance = distance_to(thought->skirmish, thought->headway, foe->unit);
        int attacks = attacks_within(&foe->token->profile, menace->turns, distance);
        if (attacks)
            danger += attacks * worth_of_attack(thought->skirmish, foe, actor) *
                      (menace->nearest_friend < distance ? BEHIND_A_FRIEND : 1);
    }
    return CAUTION * danger;
}

/* Spaces. */

static void offer_attacks(Thought *thought, const Seen *actor, Choice choice, double score)
{
    const Crowd *foes = &thought->outlook.foes;
    choice.action = PART_ATTACK;
    for (const Seen *foe = foes->units; foe < foes->units + foes->count; foe++) {
        if (distance_to(thought->skirmish, choice.to, foe->unit) > actor->token->profile.range) continue;
        double gain = worth_of_attack(thought->skirmish, actor, foe);
        choice.target = foe->unit;
        if (gain > 0) offer(thought->list, choice, score + gain);
    }
}

static void offer_spells(Thought *thought, Choice choice, double score)
{
    choice.action = PART_CAST;
    for (const Aim *aim = thought->aims; aim < thought->aims + thought->aim_count; aim++) {
        const Spell *spell = spell_numbered(thought->skirmish, aim->spell);
        choice.spell = aim->spell;
        choice.at = aim->at ? aim->at : choice.to;
        int distance = distance_between(thought->skirmish->roster, choice.to, choice.at);
        double gain = aim->others + (distance <= spell->radius ? aim->own : 0);
        if (distance <= spell->range && gain > 0) offer(thought->list, choice, score + gain);
    }
}

/* How far the nearest enemy is from a space. */
static int clearance_of(const Thought *thought, Space space)
{
    const Crowd *foes = &thought->outlook.foes;
    int least = INT32_MAX;
    for (const Seen *foe = foes->units; foe < foes->units + foes->count; foe++) {
        int distance = distance_to(thought->skirmish, space, foe->unit);
        if (distance < least) least = distance;
    }
    return least;
}

static void weigh_gains(Thought *thought, Space space)
{
    Token token = token_at(thought->skirmish, thought->actor->unit, space);
    int clearance = clearance_of(thought, space);
    if (clearance > token.profile.range && !thought->aim_count) return;
    Seen actor = seen_as(thought->skirmish, thought->actor, &token);
    double score = actor.power * (ANY_GAIN + ELBOW_ROOM * clearance) - danger_to(thought, &actor, false);
    offer_attacks(thought, &actor, walk_to(thought->skirmish, space), score);
    offer_spells(thought, walk_to(thought->skirmish, space), score);
}

static void weigh_defence(Thought *thought, Space space)
{
    Skirmish *skirmish = thought->skirmish;
    Token token = token_at(skirmish, thought->actor->unit, space);
    token.fortified = true;
    Seen actor = seen_as(skirmish, thought->actor, &token);
    Choice choice = walk_to(skirmish, space);
    choice.action = PART_DEFEND;
    double place = thought->headway ? -HEADWAY * distance_between(skirmish->roster, space, thought->headway)
                                    : ELBOW_ROOM * clearance_of(thought, space);
    offer(thought->list, choice, actor.power * place - danger_to(thought, &actor, thought->headway != NOWHERE));
}

/* It makes for the nearest enemy that it can harm, and for one that fights before any worker. */
static Space find_headway(const Thought *thought)
{
    Skirmish *skirmish = thought->skirmish;
    const Crowd *foes = &thought->outlook.foes;
    int quarry = NONE;
    for (const Seen *foe = foes->units + foes->count; foe-- > foes->units;) {
        bool fights = combatant(skirmish, foe->unit)->fights;
        if (!thought->spell_range && worth_of_attack(skirmish, thought->actor, foe) <= 0) continue;
        if (quarry == NONE || fights || !combatant(skirmish, quarry)->fights) quarry = foe->unit;
    }
    return quarry == NONE ? NOWHERE : approach(skirmish, quarry);
}

static void size_up_menaces(Thought *thought)
{
    for (int i = 0; i < thought->outlook.foes.count; i++)
        thought->menaces[i] = menace_of(thought, &thought->outlook.foes.units[i]);
}

void shortlist_by_thumb(Skirmish *skirmish, Shortlist *list)
{
    Thought thought;
    look_around(skirmish, &thought.outlook);
    thought.skirmish = skirmish;
    thought.actor = thought.outlook.friends.units;
    thought.aim_count = thought.spell_range = 0;
    thought.headway = NOWHERE;
    thought.list = list;
    if (combatant(skirmish, thought.actor->unit)->fights) aim_spells(&thought);
    size_up_menaces(&thought);

    Space stands[MOST_STANDS + 1];
    ways_spread(skirmish, thought.actor->unit, MOST_STANDS);
    int count = skirmish->ways->reached_count;
    for (int i = 0; i < count; i++) weigh_gains(&thought, stands[i] = skirmish->ways->reached[i]);
    spend(skirmish, (int64_t)count * (WORK_OF_A_LOOK_UP + thought.outlook.foes.count + thought.aim_count));
    if (list->count == list->room) return;

    /* So fast a unit has more spaces than are weighed, and the one that it would walk to may not be among them. */
    thought.headway = find_headway(&thought);
    if (count == MOST_STANDS && thought.headway) weigh_gains(&thought, stands[count++] = thought.headway);
    size_up_menaces(&thought);
    for (int i = 0; i < count; i++) weigh_defence(&thought, stands[i]);
    spend(skirmish, (int64_t)count * (WORK_OF_A_LOOK_UP + thought.outlook.foes.count));
}

Choice choose_by_thumb(Skirmish *skirmish)
{
    Shortlist list = {.room = 1};
    shortlist_by_thumb(skirmish, &list);
    return list.candidates[0].choice;
}
