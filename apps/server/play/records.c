#include "play/records.h"

#include "base/log.h"

static void add_record(Server *server, const char *author, const char *action, const json_t *details)
{
    store_write(server->store, ADD_RECORD,
                WITH(WHOLE(server_now(server)), TEXT(author), TEXT(action), TEXT(dumped(details))));
}

void record_action(Server *server, const char *author, const char *action, json_t *details)
{
    add_record(server, author, action, details);
    log_info("on the record", make("{s:s?, s:s, s:O?}", "by", author, "action", action, "details", details));
}

void record_loss(Server *server, const char *action, json_t *details, json_t *secrets)
{
    add_record(server, "The server", action, details);
    log_error("on the record", make("{s:s, s:O}", "action", action, "details", merged(details, secrets)));
}
