/* The wars' events as sentences, with the names that players know in place of ids. */
#include "io/fold.h"
#include "realm/guilds/guilds.h"
#include "war/state.h"

#include <math.h>
#include <string.h>

/* A word in braces is the event's value of that key. The first row that fits, and has all its keys, is taken. */
static const struct {
    const char *event, *sentence;
} SENTENCES[] = {
    {"founded", "{player} founded {guild}."},
    {"guild_edited", "{guild} has changed its banner."},
    {"dissolved", "{guild} has been dissolved."},
    {"applied", "{player} asks to join {guild}."},
    {"invited", "{guild} invites {player}."},
    {"declined", "{player} will not join {guild}."},
    {"rejected", "{guild} has turned {player} down."},
    {"joined", "{player} joined {guild}."},
    {"left", "{player} left {guild}."},
    {"expelled", "{player} was expelled from {guild}."},
    {"rank_set", "{player} is now {rank} in {guild}."},
    {"deposited", "{player} paid {purse} gold in to the bank of {guild}."},
    {"paid", "{guild} paid {player} {purse} gold."},
    {"rewarded", "{player} earned {purse} gold at {territory}, after a tax of {tax} to {guild}."},
    {"rewarded", "{player} earned {purse} gold at {territory}."},
    {"signed_up", "{player} will fight for {guild} at {territory}."},
    {"withdrew", "{player} will not fight at {territory} after all."},
    {"roster_dropped", "{guild} cannot enter the war for {territory}."},
    {"challenged", "{player} challenges {opponent} to a match at {territory}."},
    {"locked", "The rosters for war {night} are locked."},
    {"war_started", "War {night} has begun."},
    {"war_ended", "War {night} is over."},
    {"postponed", "War {night} is postponed."},
    {"match_due", "{home} will meet {away} at {territory}."},
    {"match_due", "{home} will meet its keeper at {territory}."},
    {"match_begun", "A match has begun at {territory}."},
    {"match_done", "{winner} won a match at {territory}."},
    {"match_done", "A match has ended at {territory}."},
    {"match_corrected", "The host has corrected a match at {territory}."},
    {"settled", "{guild} holds {territory}."},
    {"settled", "Nobody holds {territory}."},
    {"owner_set", "The host has given {territory} to {guild}."},
    {"owner_set", "The host has freed {territory}."},
    {"freed", "Nobody holds {territory} now."},
};

/* In the arena, which is round 0, the sides are players. */
static bool names_a_player(const Value *event, const char *key)
{
    const Value *round = value_get(event, "round");
    if (strcmp(key, "player") == 0 || strcmp(key, "opponent") == 0) return true;
    return strcmp(key, "guild") != 0 && value_is(round, VALUE_WHOLE) && round->whole == 0;
}

/* NULL if the event does not have that key. */
static const char *in_words(Context *context, const Realm *realm, const Value *event, const char *key)
{
    const Value *value = value_get(event, key);
    if (value_is(value, VALUE_WHOLE)) return arena_format(context->arena, "%.0f", fabs((double)value->whole));
    if (!value_is(value, VALUE_TEXT)) return NULL;
    if (strcmp(key, "rank") == 0) return value->text;
    for (int side = 0; side < MATCH_SIDES && strcmp(key, "winner") == 0; side++)
        if (strcmp(value->text, MATCH_SIDE_NAMES[side]) == 0) return in_words(context, realm, event, value->text);
    if (strcmp(key, "territory") == 0) {
        int place = names_find(&realm->war->rules->place_names, fold_name(context->arena, value->text));
        return place == NONE ? value->text : realm->war->rules->places[place].label;
    }
    const Player *player = names_a_player(event, key) ? realm_player(context->arena, realm, value->text) : NULL;
    const Guild *guild = player ? NULL : war_find_guild(context, realm->war, value->text);
    if (player) return player->name;
    return guild ? guild->banner.name : value->text;
}

static const char *fill_in(Context *context, const Realm *realm, const Value *event, const char *sentence)
{
    const char *text = "";
    for (const char *open = NULL; (open = strchr(sentence, '{')); sentence = strchr(open, '}') + 1) {
        const char *words =
            in_words(context, realm, event, arena_text(context->arena, open + 1, strcspn(open + 1, "}")));
        if (!words) return NULL;
        text = arena_format(context->arena, "%s%.*s%s", text, (int)(open - sentence), sentence, words);
    }
    return arena_format(event->arena, "%s%s", text, sentence);
}

void guilds_put_in_words(Context *context, const Realm *realm, Value *event)
{
    const Value *name = value_get(event, "event");
    const char *text = NULL;
    for (size_t i = 0; name && !text && i < COUNT_OF(SENTENCES); i++)
        if (strcmp(SENTENCES[i].event, name->text) == 0) text = fill_in(context, realm, event, SENTENCES[i].sentence);
    put_whole(event, "turn", realm->turn);
    put_text(event, "text", text ? text : "There is news of the guilds.");
}
