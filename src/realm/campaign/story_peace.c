/* What a story tells of cities, famines, learning, guilds and the race for the lead. */
#include "base/number.h"
#include "realm/campaign/teller.h"
#include "realm/land/land.h"
#include "realm/world/realm.h"
#include "war/state.h"

enum { FIRST_MARK = 2500, NOTABLE_NODE_TIER = 4 };

/* A rival takes the lead only with this much more, so that a close race is not told every turn. */
#define CLEAR_LEAD 1.03

/* A city's hunger is one passage for as long as it comes back within the year. */
typedef struct Famine {
    int city, last_turn;
    int64_t people, dead; /* the first as it began */
    const char *cause;
    Passage *passage;
} Famine;

static const char *cause_of_famine(const Realm *realm, const City *city)
{
    const Region *region = region_at(realm, city->space);
    if (city->plague) return "Hunger followed the sack";
    if (region_yearly_yield(realm, region, realm->turn) > 0.75 * region_yearly_yield(realm, region, 1))
        return "The granary ran empty";
    Climate first = region_climate(realm, region, season_of(realm->turn) + 1);
    Climate now = region_climate(realm, region, realm->turn);
    const double rain_of_a_degree = 3.6;
    double warmer = (now.temperature - first.temperature) * rain_of_a_degree, wetter = now.rainfall - first.rainfall;
    if (fabs(warmer) > fabs(wetter)) return warmer > 0 ? "Heat withered the crops" : "Frost took the harvest";
    return wetter > 0 ? "The fields drowned" : "The rains failed";
}

static Famine *famine_in(Story *story, const Season *season, const City *city)
{
    FOR_EACH_ITEM (Famine, famine, story->famines)
        if (famine->city == city->id) return famine;
    Passage *passage = narrate(story, season, "famine", 1, "Famine");
    Famine *famine = passage ? list_add(&story->famines, story->arena, ARENA_NEW(story->arena, Famine, 1)) : NULL;
    if (famine)
        *famine = (Famine){city->id, .people = city->people, .cause = cause_of_famine(season->before, city), passage};
    return famine;
}

static void tell_famine(Story *story, const Season *season, const Value *event)
{
    const City *city = realm_city(season->before, (int)event_number(event, "city"));
    Famine *famine = city ? famine_in(story, season, city) : NULL;
    if (!famine) return;
    famine->last_turn = season->before->turn;
    famine->dead += event_number(event, "count");
    int years = (famine->last_turn - famine->passage->turn) / SEASONS + 1;
    famine->passage->weight = weight_of((double)famine->dead, usual_city(season->before) / 3, 5, 85);
    famine->passage->text =
        arena_format(story->arena, "%s at %s's %s, a city of %s, and %s starved%s.", famine->cause, city->owner->name,
                     city->name, figure_text(season, famine->people), figure_text(season, famine->dead),
                     years > 1 ? arena_format(season->scratch->arena, " in %d years", years) : "");
}

static void end_famines(Story *story, int turn)
{
    int kept = 0;
    FOR_EACH_ITEM (Famine, famine, story->famines)
        if (famine->last_turn + SEASONS > turn) story->famines.items[kept++] = famine;
    story->famines.count = kept;
}

static void tell_founding(Story *story, const Season *season, const Value *event)
{
    const City *city = realm_city(season->after, (int)event_number(event, "city"));
    if (!city) return;
    const char *who = player_title(season, city->owner);
    if (!story->has_colony)
        narrate(story, season, "founding", 60, "%s sent out the first settlers, and they founded %s.", who, city->name);
    else if (region_at(season->after, city->space)->drifts_fast)
        narrate(story, season, "founding", weight_of(city->fertility, 100, 0, 50),
                "%s staked %s on rich soil under a fickle sky.", who, city->name);
    else
        narrate(story, season, "founding", 5 + 2 * smaller(city->owner->cities.count, 12),
                "%s founded %s, their %s city.", who, city->name, ordinal_text(season, city->owner->cities.count));
    story->has_colony = true;
}

static void tell_guild(Story *story, const Season *season, const Value *event)
{
    const Player *founder = event_player(season, event);
    if (founder && founder->guild)
        narrate(story, season, "guild", 35, "%s raised the banner of the %s.", player_title(season, founder),
                founder->guild->banner.name);
}

static void tell_discoveries(Story *story, const Season *season)
{
    FOR_EACH_ITEM (Player, player, season->after->players) {
        for (Nodes new = player->nodes & ~story->discovered; new; new &= new - 1) {
            const Node *node = &season->after->rules->nodes[__builtin_ctzll(new)];
            const char *description = value_text(node->source, "description");
            if (node->tier >= NOTABLE_NODE_TIER)
                narrate(story, season, "discovery", node->organizes ? 65 : 25 + 2 * node->tier,
                        "%s was the first to master %s.%s%s", player_title(season, player), label_of(node->source),
                        description ? " " : "", description ? description : "");
        }
        story->discovered |= player->nodes;
    }
}

static void tell_growth(Story *story, const Season *season)
{
    const City *largest = NULL;
    FOR_EACH_ITEM (City, city, season->after->cities)
        if (!largest || city->people > largest->people) largest = city;
    if (!largest || largest->people < story->mark) return;
    if (story->mark)
        narrate(story, season, "growth", 55, "%s's %s became the first city of %s people.", largest->owner->name,
                largest->name, figure_text(season, story->mark));
    for (story->mark = FIRST_MARK; story->mark <= largest->people;) story->mark *= 2;
}

static void tell_lead(Story *story, const Season *season)
{
    const Realm *realm = season->after;
    const Standing *standings = realm->players.count > 1 ? realm_standings(season->scratch->arena, realm) : NULL;
    if (!standings) return;
    const Standing *held = standings + 1;
    for (int i = 0; i < realm->players.count; i++)
        if (standings[i].player->number == story->leader) held = standings + i;
    const char *who = player_title(season, standings->player);
    if (realm->over) {
        narrate(story, season, "end", 100, "The age ended. %s had won it, with %s points to %s's %s.", who,
                figure_text(season, standings->score), standings[1].player->name,
                figure_text(season, standings[1].score));
    } else if ((double)standings->score > CLEAR_LEAD * (double)held->score) {
        int weight = weight_of(realm->turn, 60, 20, 90);
        if (story->leader == NONE)
            narrate(story, season, "lead", weight, "%s stood first among the realms.", who);
        else
            narrate(story, season, "lead", weight, "%s overtook %s as the greatest power.", who, held->player->name);
        story->leader = standings->player->number;
    }
}

void tell_of_peace(Story *story, const Season *season)
{
    FOR_EACH_VALUE (event, season->events) {
        if (is_event(event, "famine")) tell_famine(story, season, event);
        if (is_event(event, "city_founded")) tell_founding(story, season, event);
        if (is_event(event, "founded")) tell_guild(story, season, event);
        if (is_event(event, "abandoned")) narrate(story, season, "ruin", 50, "%s", value_text(event, "text"));
        if (is_event(event, "ruined")) narrate(story, season, "ruin", 90, "%s", value_text(event, "text"));
    }
    end_famines(story, season->before->turn);
    tell_discoveries(story, season);
    tell_growth(story, season);
    tell_lead(story, season);
}
