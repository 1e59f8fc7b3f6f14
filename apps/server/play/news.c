#include "play/news.h"

#include "http/streams.h"
#include "play/world.h"

#include <string.h>

static json_t *without(json_t *object, const char *key)
{
    json_t *copy = merged(object, NULL);
    json_object_del(copy, key);
    return copy;
}

json_t *news_for(const json_t *events, const char *player)
{
    json_t *seen = make("[]");
    FOR_EACH_JSON (event, events) {
        bool may_see = !get(event, "to");
        FOR_EACH_JSON (reader, get(event, "to")) may_see |= strcmp(json_string_value(reader), player) == 0;
        if (may_see) json_array_append(seen, without(event, "to"));
    }
    return seen;
}

json_t *news_packed(json_t *outcome)
{
    FOR_EACH_JSON (report, get(outcome, "reports")) {
        if (get(report, "packed")) continue;
        set_text(report, "packed", dumped(report));
        json_object_del(report, "battle");
    }
    return outcome;
}

static void publish_event(Server *server, json_t *event)
{
    if (!server_has_realm(server)) {
        publish(server, get(event, "to") ? BACKENDS : EVERYONE, make("{s:s, s:O}", "event", "news", "news", event));
        return;
    }
    json_t *wrapped = make("{s:s, s:O}", "event", "news", "news", without(event, "to"));
    if (!get(event, "to")) publish(server, EVERYONE, wrapped);
    FOR_EACH_JSON (reader, get(event, "to")) {
        int64_t account = account_of(json_string_value(reader));
        if (account) publish(server, account, wrapped);
    }
}

static void store_report(Server *server, json_t *report)
{
    const char *summary = dumped(without(report, "packed"));
    FOR_EACH_JSON (reader, get(report, "to")) {
        int64_t account = account_of(json_string_value(reader));
        if (account)
            store_write(server->store, ADD_REPORT,
                        WITH(WHOLE(account), WHOLE(get_whole(report, "report")), TEXT(summary),
                             TEXT(get_text(report, "packed"))));
    }
}

void news_publish(Server *server, json_t *outcome)
{
    FOR_EACH_JSON (report, get(news_packed(outcome), "reports")) store_report(server, report);
    FOR_EACH_JSON (event, get(outcome, "events")) publish_event(server, event);
}
