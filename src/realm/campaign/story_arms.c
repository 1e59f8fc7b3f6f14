/* What a story tells of battles, lairs and the guilds' wars. */
#include "base/number.h"
#include "battle/scenario.h"
#include "realm/campaign/teller.h"
#include "realm/cities/city.h"
#include "realm/guilds/guilds.h"
#include "realm/land/land.h"
#include "war/state.h"

/* A battle in which fewer fall is not told. */
enum { NOTABLE_LOSSES = 20, NOTABLE_TIER = 3 };

static const char *city_title(const Season *season, const City *city)
{
    const Player *owner = city->owner;
    return arena_format(season->scratch->arena, "%s, %s's %s", city->name, owner->name,
                        city == owner->cities.items[0] ? "capital" : "city");
}

static void tell_sack(Story *story, const Season *season, const Bout *bout, const City *city)
{
    const Player *raider = bout->parties[ATTACKER];
    Grudge *theirs = &story->grudges[city->owner->number], *own = &story->grudges[raider->number];
    bool is_revenge = own->sacks && own->raider == city->owner->number;
    *theirs = (Grudge){raider->number, theirs->raider == raider->number ? theirs->sacks + 1 : 1};
    if (is_revenge) own->sacks = 0;
    int weight = weight_of((double)city->people, usual_city(season->before), 10, 70) +
                 10 * (city == city->owner->cities.items[0]);
    const char *who = player_title(season, raider), *where = city_title(season, city);
    const char *people = figure_text(season, city->people);
    if (!story->has_sack)
        narrate(story, season, "sack", 75, "The first city burned: %s sacked %s of %s people.", who, where, people);
    else if (is_revenge)
        narrate(story, season, "revenge", weight + 15, "%s took revenge on %s, and sacked %s.", who, city->owner->name,
                city->name);
    else if (theirs->sacks > 2)
        narrate(story, season, "feud", weight + theirs->sacks, "%s fell on %s for the %s time running, and %s burned.",
                who, city->owner->name, ordinal_text(season, theirs->sacks), city->name);
    else
        narrate(story, season, "sack", weight, "%s sacked %s of %s people, for the loss of %s.", who, where, people,
                figure_text(season, bout->losses[ATTACKER]));
    story->has_sack = true;
}

static void tell_assault(Story *story, const Season *season, const Bout *bout)
{
    const City *city = city_at(season->before, bout->space);
    int64_t losses = bout->losses[ATTACKER];
    if (city && bout->is_sack)
        tell_sack(story, season, bout, city);
    else if (city && losses >= NOTABLE_LOSSES)
        narrate(story, season, "siege", weight_of((double)losses, 150, 20, 80),
                "%s held, and %s left %s dead at its gates.", city->name, player_title(season, bout->parties[ATTACKER]),
                figure_text(season, losses));
}

static void tell_clash(Story *story, const Season *season, const Bout *bout)
{
    int64_t fallen = bout->losses[ATTACKER] + bout->losses[DEFENDER];
    const City *near = nearest_city(season->after, bout->parties[ATTACKER], bout->space);
    if (fallen < NOTABLE_LOSSES || !near) return;
    int winner = bout->winner == DEFENDER ? DEFENDER : ATTACKER, loser = winner == ATTACKER ? DEFENDER : ATTACKER;
    const char *deed = winner == ATTACKER ? "caught the army of" : "beat off";
    if (bout->winner == NONE) deed = "fought to a standstill with";
    narrate(story, season, "clash", weight_of((double)fallen, 150, 10, 80), "%s %s %s near %s, and %s fell.",
            player_title(season, bout->parties[winner]), deed, bout->parties[loser]->name, near->name,
            figure_text(season, fallen));
}

static void tell_lair(Story *story, const Season *season, const Value *event)
{
    const Realm *realm = season->after;
    const Lair *lair = &realm->lairs[event_number(event, "lair") - 1];
    const LairKind *kind = &realm->rules->lairs[lair->kind];
    const Player *victor = event_player(season, event);
    if (kind->tier < NOTABLE_TIER || !victor) return;
    const char *who = player_title(season, victor), *gold = figure_text(season, event_number(event, "gold"));
    if (story->slain[lair->kind])
        narrate(story, season, "lair", 15, "%s took %s gold from the %s.", who, gold, label_of(kind->source));
    else
        narrate(story, season, "lair", 50, "%s was the first to clear the %s, and came out with %s gold.", who,
                label_of(kind->source), gold);
    story->slain[lair->kind] = true;
}

static const Guild *strongest_guild(const Realm *realm, int *held)
{
    const Guild *best = NULL;
    FOR_EACH_TERRITORY (territory, realm->war)
        if (guild_ranks(realm, territory->owner) > guild_ranks(realm, best)) best = territory->owner;
    FOR_EACH_TERRITORY (territory, realm->war) *held += best && territory->owner == best;
    return best;
}

/* The war is told by the greatest territory that changed hands in it. */
static void tell_war(Story *story, const Season *season)
{
    const Realm *realm = season->after;
    const Territory *prize = NULL;
    const char *loser = NULL, *war = ordinal_text(season, realm->annals.wars);
    int changes = 0, held = 0;
    for (int i = 0; i < realm->war->rules->place_count; i++) {
        const Territory *territory = &realm->war->territories[i];
        const char *owner = territory->owner ? territory->owner->banner.name : NULL, *before = story->owners[i];
        if (owner && before && strcmp(owner, before) == 0) continue;
        story->owners[i] = kept_text(story->arena, owner);
        changes += owner != NULL;
        if (owner && (!prize || territory->place->rank > prize->place->rank)) prize = territory, loser = before;
    }
    const Guild *first = strongest_guild(realm, &held);
    if (!first) return;
    if (!prize) {
        narrate(story, season, "war", 40, "The %s war of the guilds moved no banner.", war);
        return;
    }
    const char *taker = prize->owner->banner.name;
    narrate(story, season, "war", 55 + 5 * prize->place->rank,
            "In the %s war the %s took %s%s%s. %d %s changed hands, and the %s now led with %d.", war, taker,
            prize->place->label, loser ? " from the " : "", loser ? loser : "", changes,
            changes == 1 ? "territory" : "territories", first->banner.name, held);
}

void tell_of_arms(Story *story, const Season *season)
{
    FOR_EACH_ITEM (Bout, bout, season->bouts) {
        if (strcmp(bout->mode, "assault") == 0) tell_assault(story, season, bout);
        if (strcmp(bout->mode, "clash") == 0) tell_clash(story, season, bout);
    }
    FOR_EACH_VALUE (event, season->events) {
        if (is_event(event, "lair_beaten")) tell_lair(story, season, event);
        if (is_event(event, "war_ended")) tell_war(story, season);
    }
}
