#include "call/request.h"

const char *const FORMATS[] = {"json", "yaml", NULL};
const char *const VECTORS_NAMES[] = {"auto", "plain", "simd128", "avx2", "avx512", NULL};

#define CALL_FIELD                                                    \
    {                                                                 \
        "call", FIELD_NAME, "The name of the call.", .required = true \
    }

const Field CALL_FIELDS[] = {CALL_FIELD, {0}};

const Field FILE_FIELDS[] = {CALL_FIELD,
                             {"file", FIELD_TEXT, .help = "The path of the document, if the request does not hold it."},
                             {"files", FIELD_TEXT,
                              "The text of each file that is named, by path. They come before the resolver.",
                              .form = FORM_BY_NAME},
                             {0}};

const Field WORK_FIELDS[] = {{"work_budget", FIELD_WHOLE,
                              "The most strikes that the call may take. The default is 20,000 million for each battle.",
                              .least = 1, .most = 1e15},
                             VECTORS_FIELD,
                             {0}};

Request request_open(Context *context, Host *host, const Value *root, const Shape *shape)
{
    Request request = {context, record_open(context, root, shape), host, host_library(host)};
    if (!context_ok(context)) return request;
    FOR_EACH_VALUE (member, root)
        if (value_member(root, member->name) != member)
            report_key(context, member, "the key %s is repeated; remove one", quoted(context, member->key));

    request.library.files.supplied = record_map(&request.record, "files");
    FOR_EACH_VALUE (file, request.library.files.supplied)
        if (file->kind != VALUE_TEXT)
            report(context, file, "a file is given as its text, but this is %s", describe_value(context, file));
    return request;
}

uint64_t request_seed(const Request *request, const char *name)
{
    return read_seed(request->context, record_get(&request->record, name));
}

uint64_t request_budget(const Request *request)
{
    return (uint64_t)record_number(&request->record, "work_budget");
}

Vectors request_vectors(const Request *request)
{
    return (Vectors)record_int(&request->record, "vectors");
}
