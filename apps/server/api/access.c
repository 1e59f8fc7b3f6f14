#include "api/access.h"

#include "base/secret.h"

json_t *code_new(Store *store, const char *url, CodeTerms terms)
{
    const char *code = secret_token();
    json_t *row = store_row(store, ADD_CODE,
                            WITH(TEXT(secret_digest(code)), TEXT(terms.kind), WHOLE(terms.account), WHOLE(terms.uses),
                                 WHOLE(terms.expires)));
    return merged(row, make("{s:s, s:s}", "code", code, "link", printed("%s/#%s=%s", url, terms.kind, code)));
}

json_t *code_find(Server *server, const char *code)
{
    return code ? store_row(server->store, FIND_CODE, WITH(TEXT(secret_digest(code)), WHOLE(server_now(server))))
                : NULL;
}

void code_use(Server *server, const json_t *code)
{
    if (get_is(code, "kind", CODE_HOST))
        store_write(server->store, REMOVE_CODES, WITH(TEXT(CODE_HOST), WHOLE(0)));
    else if (code)
        store_write(server->store, USE_CODE, WITH(WHOLE(get_whole(code, "id"))));
}

const char *host_link_new(Store *store, const char *url, int64_t now)
{
    return get_text(code_new(store, url, (CodeTerms){CODE_HOST, 0, 1, now + (int64_t)CODE_DAYS * DAY}), "link");
}

bool registration_is_open(Server *server)
{
    json_t *chosen = store_document(server->store, "registration"), *setting = chosen ? chosen : server->config;
    return get_is(setting, "registration", "auto") ? server->is_local : get_is(setting, "registration", "open");
}
