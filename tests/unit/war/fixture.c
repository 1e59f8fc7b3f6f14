#include "fixture.h"

#include "io/json.h"
#include "war/file.h"

#include <string.h>

static War *latest;

__attribute__((destructor)) static void free_latest(void)
{
    war_free(latest);
    latest = NULL;
}

War *war_of(Context *context, const char *file)
{
    free_latest();
    const Value *document = parse_yaml(context, file);
    const WarRules *rules = war_file_rules(context, &(Library){0}, document);
    assert_ok(context);
    latest = war_file_start(context, rules, document, rules->every_turns ? 0 : FRIDAY);
    assert_ok(context);
    return latest;
}

War *entrants_of(Context *context, int count, const char *more)
{
    Arena *arena = context->arena;
    const char *guilds = "", *rosters = "";
    for (int i = count; i; i--) {
        guilds = arena_format(arena, "{id: g%d, rating: %d, members: [p%d]}, %s", i, 2000 - 10 * i, i, guilds);
        rosters = arena_format(arena, "%s{guild: g%d, territory: docks, players: [p%d]}, ", rosters, i, i);
    }
    return war_of(context, arena_format(arena, SMALL_PACK "territories: [{id: docks, %s}]\nguilds: [%s]\nrosters: [%s]",
                                        more, guilds, rosters));
}

static bool try_command(Context *context, War *war, const char *player, const char *command, Value *events)
{
    const Value *map = parse_yaml(context, arena_format(context->arena, "{command: %s}", command));
    return war_command(context, war, (Actor){player, 100}, map, events);
}

const Value *give(Context *context, War *war, const char *player, const char *command)
{
    Value *events = value_new(context->arena, VALUE_LIST);
    bool is_accepted = try_command(context, war, player, command, events);
    assert_ok(context);
    assert_true(is_accepted);
    return events;
}

const Value *advance_to(Context *context, War *war, Moment now)
{
    Value *events = value_new(context->arena, VALUE_LIST);
    assert_true(war_advance(context, war, now, events));
    return events;
}

const Value *report_match(Context *context, War *war, int match, const char *winner)
{
    return give(context, war, HOST, arena_format(context->arena, "report, match: %d, winner: %s", match, winner));
}

void check_breaks(Context *context, War *war, const char *player, const char *command, const char *rule,
                  const char *file, int line)
{
    const char *before = save_of(context, war);
    Value *events = value_new(context->arena, VALUE_LIST);
    _assert_true(!try_command(context, war, player, command, events) && !events->count, command, file, line);
    _assert_string_equal(context->diagnostics->items[0].rule, rule, file, line);
    diagnostics_clear(context->diagnostics);
    _assert_string_equal(save_of(context, war), before, file, line);
}

const char *save_of(Context *context, const War *war)
{
    Value *save = value_new(context->arena, VALUE_MAP);
    war_save(context, save, war);
    return json_write(context->arena, save);
}

const Value *view_of(Context *context, const War *war, Viewer viewer)
{
    Value *view = value_new(context->arena, VALUE_MAP);
    war_view(context, view, war, viewer);
    return view;
}

const Value *rounds_of(Context *context, const War *war)
{
    return value_get(value_get(view_of(context, war, (Viewer){0}), "territories")->items[0], "rounds");
}

const Value *event_named(const Value *events, const char *name)
{
    FOR_EACH_VALUE (event, events)
        if (strcmp(value_get(event, "event")->text, name) == 0) return event;
    return NULL;
}

const char *owner_of(const War *war, int territory)
{
    const Guild *owner = war->territories[territory].owner;
    return owner ? owner->id : "nobody";
}
