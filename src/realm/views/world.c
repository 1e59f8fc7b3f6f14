/* The views of the world as a whole: its status, the scores, the wars and the books. */
#include "realm/bots/bots.h"
#include "realm/cities/city.h"
#include "realm/guilds/fights.h"
#include "realm/guilds/guilds.h"
#include "realm/views/look.h"
#include "realm/world/realm.h"
#include "war/state.h"

const Field STATUS_FIELDS[] = {HAS(WHOLE, "turn", "The turn that is taking orders, from 1."),
                               HAS(WHOLE, "year", "Its year, from 1."),
                               HAS_CHOICE("season", SEASON_NAMES, "Its season."),
                               HAS(WHOLE, "last_turn", "The last that will be played; 0 for none."),
                               HAS(FLAG, "over", "It has been."),
                               MAY(NAME, "winner", "The player who has won."),
                               HAS(WHOLE, "size", "The tiles along the map's side."),
                               HAS(WHOLE, "players", "How many have joined."),
                               HAS(WHOLE, "places", "The starts that are free."),
                               HAS_MANY("fights", FIGHT_SHAPE, "The fights that are open."),
                               MAY(ANY, "wake", "The wars' moment before which time changes nothing."),
                               {0}};
const Shape STATUS_SHAPE = {"status", {STATUS_FIELDS}};

void realm_write_status(Context *context, Value *map, const Realm *realm)
{
    Value *wars = value_new(context->arena, VALUE_MAP);
    war_write_status(wars, realm->war);
    put_whole(map, "turn", realm->turn);
    put_whole(map, "year", (realm->turn - 1) / SEASONS + 1);
    put_text(map, "season", SEASON_NAMES[season_of(realm->turn)]);
    put_whole(map, "last_turn", realm_int(realm, REALM_LAST_TURN));
    put_flag(map, "over", realm->over);
    put_text(map, "winner", realm->winner ? realm->winner->id : NULL);
    put_whole(map, "size", realm->land->grid.width);
    put_whole(map, "players", realm->players.count);
    put_whole(map, "places", free_start_count(realm));
    fights_write(context, put_list(map, "fights"), realm);
    put_value(map, "wake", value_get(wars, "wake"));
}

static void write_status(const Look *look, Value *reply)
{
    realm_write_status(look->context, reply, look->realm);
}

static const Shape PLAYER_SCORE_SHAPE =
    SHAPE_OF("player score", HAS(NAME, "player", "Their id."), HAS(TEXT, "name", "Their name."),
             MAY(NAME, "race", "Their race."), MAY(NAME, "guild", "Their guild."),
             MAY(NAME, "bot", "The temperament that plays for them."), HAS(FLAG, "ruined", "They have no city."),
             HAS(WHOLE, "rank", "From 1."), HAS(WHOLE, "score", "Their score."));
static const Shape GUILD_SCORE_SHAPE =
    SHAPE_OF("guild score", HAS(NAME, "guild", "Its id."), HAS(TEXT, "name", "Its name."),
             HAS(WHOLE, "score", "The sum of its members'."));
static const Shape SCORES_SHAPE = SHAPE_OF("scores view", HAS_MANY("players", PLAYER_SCORE_SHAPE, "The best first."),
                                           HAS_MANY("guilds", GUILD_SCORE_SHAPE, "Likewise."));

static void write_player_score(Value *map, const Realm *realm, Standing standing, int rank)
{
    const Player *player = standing.player;
    put_text(map, "player", player->id);
    put_text(map, "name", player->name);
    put_text(map, "race", player->race == NONE ? NULL : realm->pack->races[player->race].entry.name);
    put_text(map, "guild", guild_id(player->guild));
    put_text(map, "bot", player->bot == NONE ? NULL : TEMPERAMENTS[player->bot]);
    put_flag(map, "ruined", !player->cities.count);
    put_whole(map, "rank", rank);
    put_whole(map, "score", standing.score);
}

typedef struct GuildScore {
    const Guild *guild;
    int64_t score;
    int age;
} GuildScore;

static int best_guild_first(const void *first, const void *second)
{
    const GuildScore *a = first, *b = second;
    if (a->score != b->score) return a->score > b->score ? -1 : 1;
    return a->age - b->age;
}

static void write_guild_scores(const Look *look, Value *list, const Standing *standings, int from, int to)
{
    const Realm *realm = look->realm;
    int64_t *by_number = ARENA_NEW(look->context->arena, int64_t, realm->war->players.count + realm->players.count);
    GuildScore *scores = ARENA_NEW(look->context->arena, GuildScore, realm->war->guilds.count);
    if (!by_number || !scores) return;
    for (int i = 0; i < realm->players.count; i++) by_number[standings[i].player->number] = standings[i].score;
    int count = 0;
    FOR_EACH_ITEM (Guild, guild, realm->war->guilds) {
        scores[count] = (GuildScore){guild, 0, count};
        FOR_EACH_ITEM (WarPlayer, member, guild->members) scores[count].score += by_number[member->number];
        count++;
    }
    qsort(scores, (size_t)count, sizeof *scores, best_guild_first);
    for (int i = from; i < to && i < count; i++) {
        Value *map = put_map(list, NULL);
        put_text(map, "guild", scores[i].guild->id);
        put_text(map, "name", scores[i].guild->banner.name);
        put_whole(map, "score", scores[i].score);
    }
}

static void write_scores(const Look *look, Value *reply)
{
    const Realm *realm = look->realm;
    int from = record_int(&look->request, "from"), to = from + record_int(&look->request, "count");
    const Standing *standings = realm_standings(look->context->arena, realm);
    if (!standings) return;
    Value *players = put_list(reply, "players");
    for (int i = from; i < to && i < realm->players.count; i++)
        write_player_score(put_map(players, NULL), realm, standings[i], i + 1);
    write_guild_scores(look, put_list(reply, "guilds"), standings, from, to);
}

static const Field WAR_KEYS[] = {
    {"parts", FIELD_CHOICE, "Some parts of it. The default is all.", FORM_LIST, .choices = WAR_PART_NAMES},
    {"host", FIELD_FLAG, .help = "With no player: shows everything."},
    {0}};

static void write_war(const Look *look, Value *reply)
{
    Viewer viewer = {look->player ? look->player->id : NULL, !look->player && record_flag(&look->request, "host")};
    FOR_EACH_VALUE (part, record_list(&look->request, "parts"))
        viewer.parts |= 1U << (int)read_number(look->context, part, WAR_KEYS);
    if (context_ok(look->context)) war_view(look->context, reply, look->realm->war, viewer);
}

static const Shape BOOK_SHAPE = SHAPE_OF("book", HAS(WHOLE, "total", "What can be counted in the world."),
                                         HAS_MAP(WHOLE, "sources", "What has been made since it began, by cause."),
                                         HAS_MAP(WHOLE, "sinks", "What has been lost."),
                                         HAS(FLAG, "balanced", "The total is the sources less the sinks."));
static const Shape BOOKS_SHAPE =
    SHAPE_OF("books view", HAS_ONE("people", BOOK_SHAPE, "Townsfolk, recruits and those in units."),
             HAS_ONE("figures", BOOK_SHAPE, "Of all the players' units."),
             HAS_ONE("gold", BOOK_SHAPE, "In purses, loot and banks."));

static void write_books(const Look *look, Value *reply)
{
    const Books *books = &look->realm->books;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        Value *map = put_map(reply, BOOK_NAMES[book]);
        int64_t total = realm_count(look->realm, book);
        put_whole(map, "total", total);
        Value *sources = put_map(map, "sources"), *sinks = put_map(map, "sinks");
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            int64_t entry = books->entries[book][cause];
            if (entry) put_whole(entry > 0 ? sources : sinks, CAUSE_NAMES[cause], entry > 0 ? entry : -entry);
        }
        put_flag(map, "balanced", total == books_sum(books, book));
    }
}

const View VIEW_STATUS = {"status", "How far the world has got.", FOR_ANYONE, NULL, &STATUS_SHAPE, write_status};
const View VIEW_SCORES = {
    "scores",
    "Players and guilds by their score.",
    FOR_ANYONE,
    KEYS_OF({"from", FIELD_WHOLE, "How many of the best to pass over.", .most = 1e6},
            {"count", FIELD_WHOLE, "How many to list. The default is all.", .fallback = 1e6, .most = 1e6}),
    &SCORES_SHAPE,
    write_scores};
const View VIEW_WAR = {"war",    "The guilds, their territories and their wars.", FOR_ANYONE, WAR_KEYS, &WAR_VIEW_SHAPE,
                       write_war};
const View VIEW_BOOKS = {
    "books", "Where all people, figures and gold came from and went.", FOR_THE_HOST, NULL, &BOOKS_SHAPE, write_books};
