/* Calls to the engine. None of the server's engines has a resolver, so no request can name a file. */
#ifndef FRAY_SERVER_ENGINE_H
#define FRAY_SERVER_ENGINE_H

#include "base/json.h"

#include <fray/engine.h>

typedef struct Answer {
    bool ok;
    const char *text; /* the reply or the errors, until the engine's next call */
} Answer;

static inline Answer engine_ask_text(FrayEngine *engine, const char *request)
{
    const char *text = fray_call(engine, request);
    return (Answer){fray_last_status(engine) == FRAY_OK, text};
}

static inline Answer engine_ask(FrayEngine *engine, const json_t *request)
{
    return engine_ask_text(engine, dumped_exactly(request));
}

/* One that outlasts the engine's next call, as scratch. */
static inline Answer answer_copy(Answer answer)
{
    return (Answer){answer.ok, printed("%s", answer.text)};
}

/* The reply as a tree, or NULL if the call failed. */
static inline json_t *answer_tree(Answer answer)
{
    return answer.ok ? parsed(answer.text) : NULL;
}

/* The first error of a call that failed. */
static inline json_t *answer_error(Answer answer)
{
    return get(parsed(answer.text), "error");
}

#endif
