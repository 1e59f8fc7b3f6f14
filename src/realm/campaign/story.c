/* Keeps a story's passages, and picks from them. */
#include "base/number.h"
#include "realm/bots/bots.h"
#include "realm/campaign/teller.h"
#include "war/state.h"

#include <stdlib.h>

enum { PASSAGES_IN_A_TURN = 6 };

Story *story_begin(Arena *arena, const Realm *realm)
{
    Story *story = ARENA_NEW(arena, Story, 1);
    if (!story) return NULL;
    *story = (Story){arena,
                     .grudges = ARENA_NEW(arena, Grudge, realm->players.count),
                     .owners = ARENA_NEW(arena, const char *, realm->war->rules->place_count),
                     .leader = NONE,
                     .slain = ARENA_NEW(arena, bool, realm->rules->lair_names.count),
                     .has_sack = realm->annals.sacks > 0};
    if (arena->failed) return NULL;
    for (int i = 0; i < realm->war->rules->place_count; i++) {
        const Guild *owner = realm->war->territories[i].owner;
        story->owners[i] = owner ? kept_text(arena, owner->banner.name) : NULL;
    }
    FOR_EACH_ITEM (Player, player, realm->players) {
        story->discovered |= player->nodes;
        story->has_colony |= player->cities.count > 1;
    }
    /* Those that were beaten before a save may have woken since. */
    for (int i = 0; realm->turn > 1 && i < realm->rules->lair_names.count; i++) story->slain[i] = true;
    return story;
}

void story_follow(Story *story, const Season *season)
{
    tell_of_arms(story, season);
    tell_of_peace(story, season);
}

Passage *narrate(Story *story, const Season *season, const char *kind, double weight, const char *pattern, ...)
{
    Passage *passage = list_add(&story->passages, story->arena, ARENA_NEW(story->arena, Passage, 1));
    if (!passage) return NULL;
    va_list arguments;
    va_start(arguments, pattern);
    *passage = (Passage){season->before->turn, story->passages.count, kind,
                         arena_vformat(story->arena, pattern, arguments), (int)smaller(weight, 100)};
    va_end(arguments);
    return passage;
}

int weight_of(double amount, double usual, int least, int most)
{
    return least + (int)((most - least) * amount / larger(amount + usual, 1));
}

const char *figure_text(const Season *season, int64_t number)
{
    return number_text(season->scratch->arena, (double)number);
}

const char *ordinal_text(const Season *season, int64_t number)
{
    static const char *const WORDS[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    if (number >= 1 && number <= (int64_t)COUNT_OF(WORDS)) return WORDS[number - 1];
    bool is_plain = number % 10 > 3 || number / 10 % 10 == 1;
    return arena_format(season->scratch->arena, "%s%s", figure_text(season, number),
                        ENDINGS[is_plain ? 0 : number % 10]);
}

const char *player_title(const Season *season, const Player *player)
{
    if (player->bot == NONE) return player->name;
    return arena_format(season->scratch->arena, "%s the %s", player->name, TEMPERAMENTS[player->bot]);
}

const Player *event_player(const Season *season, const Value *event)
{
    return realm_player(season->scratch->arena, season->after, value_text(event, "player"));
}

double usual_city(const Realm *realm)
{
    double people = 0;
    FOR_EACH_ITEM (City, city, realm->cities) people += (double)city->people;
    return people / larger(realm->cities.count, 1);
}

static int weightiest_first(const void *first, const void *second)
{
    const Passage *a = *(Passage *const *)first, *b = *(Passage *const *)second;
    return a->weight != b->weight ? b->weight - a->weight : a->number - b->number;
}

static int earliest_first(const void *first, const void *second)
{
    return (*(Passage *const *)first)->number - (*(Passage *const *)second)->number;
}

/* The weightiest of some passages, in their order. */
static List pick(Arena *arena, List passages, int most)
{
    List picked = list_copy(arena, passages);
    if (picked.count <= most) return picked;
    qsort(picked.items, (size_t)picked.count, sizeof *picked.items, weightiest_first);
    picked.count = most;
    qsort(picked.items, (size_t)picked.count, sizeof *picked.items, earliest_first);
    return picked;
}

static int turn_at(const Story *story, int place)
{
    return ((const Passage *)story->passages.items[place])->turn;
}

/* The passages from a place on, up to the end of a turn. The list shares the story's. */
static List passages_until(const Story *story, int place, int turn)
{
    int end = place;
    while (end < story->passages.count && turn_at(story, end) <= turn) end++;
    return end > place ? (List){story->passages.items + place, end - place} : (List){0};
}

void story_write(Value *list, const Story *story)
{
    for (int place = 0; place < story->passages.count;) {
        List all = passages_until(story, place, turn_at(story, place));
        List picked = pick(story->arena, all, PASSAGES_IN_A_TURN);
        FOR_EACH_ITEM (Passage, passage, picked) {
            Value *map = put_map(list, NULL);
            put_date(map, passage->turn);
            put_text(map, "kind", passage->kind);
            put_whole(map, "weight", passage->weight);
            put_text(map, "text", passage->text);
        }
        place += all.count;
    }
}

void story_write_news(Value *list, const Story *story, int from, int to, int most)
{
    List picked = pick(story->arena, passages_until(story, passages_until(story, 0, from - 1).count, to), most);
    FOR_EACH_ITEM (Passage, passage, picked) put_text(list, NULL, passage->text);
}
