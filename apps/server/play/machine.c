#include "play/machine.h"

#include "base/log.h"
#include "http/dispatch.h"
#include "play/records.h"

#include <stdlib.h>

/* It bounds the time that a restart or a step takes to run the journal again. */
enum { LONG_JOURNAL = 2000 };
/* It bounds the play that a crash can leave for another release to run again. */
enum { FOLD_SECONDS = 10 };

typedef struct MachineJob {
    Job job;
    Machine *machine; /* NULL if it has been freed meanwhile */
    const char *kind;
    const Step *step; /* NULL if it only folds the journal */
    json_t *save, *journal, *input, *output;
    int64_t last_entry;
    FrayEngine *engine;
} MachineJob;

/* Each machine has an engine of its own, in which it is number 1. */
static const char *request_text(const char *kind, const char *verb, json_t *request)
{
    return dumped_exactly(merged(request, make("{s:s, s:i}", "call", printed("%s_%s", kind, verb), kind, 1)));
}

Answer machine_call(FrayEngine *engine, const char *kind, const char *verb, json_t *request)
{
    return engine_ask_text(engine, request_text(kind, verb, request));
}

static json_t *saved(FrayEngine *engine, const char *kind)
{
    Answer answer = machine_call(engine, kind, "save", NULL);
    return answer.ok ? scratch(json_string_nocheck(answer.text)) : NULL;
}

/* A save call's reply is {"save": ...}, which is a load call but for its name. */
Answer machine_rebuild(FrayEngine *engine, const char *kind, const json_t *save, const json_t *journal)
{
    Answer loaded =
        answer_copy(engine_ask_text(engine, printed("{\"call\":\"%s_load\",%s", kind, json_string_value(save) + 1)));
    FOR_EACH_JSON (request, loaded.ok ? journal : NULL) {
        Answer answer = engine_ask_text(engine, json_string_value(request));
        if (!answer.ok) return answer_copy(answer);
    }
    return loaded;
}

static Machine *machine_new(Server *server, int64_t id, const char *kind)
{
    Machine *machine = must(malloc(sizeof *machine));
    *machine = (Machine){server, id, kind, must(fray_open()), .journal = json_array(), .refused = json_array()};
    machine->next = server->machines;
    server->machines = machine;
    return machine;
}

/* The save holds the first `entries` of the journal, which end at `last_entry`. */
static void keep_save(Machine *machine, json_t *save, size_t entries, int64_t last_entry)
{
    Store *store = machine->server->store;
    store_write(store, PUT_SAVE, WITH(WHOLE(machine->id), TEXT(json_string_value(save))));
    store_write(store, REMOVE_ENTRIES, WITH(WHOLE(machine->id), WHOLE(last_entry)));
    json_t *rest = make("[]");
    for (size_t i = entries; i < json_array_size(machine->journal); i++)
        json_array_append(rest, json_array_get(machine->journal, i));
    hold(&machine->journal, rest);
    hold(&machine->save, save);
    machine->fold_at = json_array_size(rest) ? server_now(machine->server) + FOLD_SECONDS : 0;

    json_int_t dropped = (json_int_t)json_array_size(machine->refused);
    if (dropped)
        record_loss(machine->server, "dropped_commands", make("{s:I}", "commands", dropped),
                    make("{s:O}", "refused", machine->refused));
    json_array_clear(machine->refused);
}

Machine *machine_start(Server *server, int64_t id, const char *kind, json_t *request, Answer *answer)
{
    Machine *machine = machine_new(server, id, kind);
    *answer =
        answer_copy(engine_ask(machine->engine, merged(request, make("{s:s}", "call", printed("%s_start", kind)))));
    if (!answer->ok) {
        machine_free(machine);
        return NULL;
    }
    if (id != NO_MACHINE) keep_save(machine, must(saved(machine->engine, kind)), 0, 0);
    return machine;
}

/* Only another release could refuse an entry, and to stop there would lose all that follows too. */
static void run_again(Machine *machine, const json_t *entry)
{
    Answer answer = engine_ask_text(machine->engine, get_text(entry, "request"));
    if (fray_last_status(machine->engine) == FRAY_OUT_OF_MEMORY) must(NULL);
    if (answer.ok)
        json_array_append(machine->journal, get(entry, "request"));
    else
        json_array_append(machine->refused, make("{s:O, s:O?}", "request", get(entry, "request"), "error",
                                                 get(answer_error(answer), "message")));
    machine->last_entry = get_whole(entry, "number");
    machine->fold_at = server_now(machine->server) + (json_array_size(machine->refused) ? 0 : FOLD_SECONDS);
}

Machine *machine_load(Server *server, int64_t id, const char *kind, Answer *answer)
{
    Machine *machine = machine_new(server, id, kind);
    hold(&machine->save, get(store_row(server->store, FIND_SAVE, WITH(WHOLE(id))), "body"));
    *answer = machine->save ? machine_rebuild(machine->engine, kind, machine->save, NULL)
                            : (Answer){false, "{\"error\": {\"message\": \"its save cannot be read\"}}"};
    if (!answer->ok) {
        machine_free(machine);
        return NULL;
    }
    FOR_EACH_JSON (entry, store_rows(server->store, LIST_ENTRIES, WITH(WHOLE(id)))) run_again(machine, entry);
    return machine;
}

/* They come out in the order in which they arrived. */
static void release_waiting(Machine *machine)
{
    while (machine->waiting) {
        Exchange *exchange = machine->waiting;
        machine->waiting = exchange->next;
        exchange->next = machine->server->woken;
        machine->server->woken = exchange;
    }
}

void machine_free(Machine *machine)
{
    if (!machine) return;
    Machine **link = &machine->server->machines;
    while (*link != machine) link = &(*link)->next;
    *link = machine->next;
    release_waiting(machine);
    if (machine->job) machine->job->machine = NULL;
    fray_close(machine->engine);
    json_decref(machine->save);
    json_decref(machine->journal);
    json_decref(machine->refused);
    free(machine);
}

Answer machine_ask(const Machine *machine, const char *verb, json_t *request)
{
    return machine_call(machine->engine, machine->kind, verb, request);
}

Answer machine_apply(Machine *machine, const char *verb, json_t *request)
{
    const char *text = request_text(machine->kind, verb, request);
    Answer answer = engine_ask_text(machine->engine, text);
    if (!answer.ok) return answer;
    store_write(machine->server->store, ADD_ENTRY, WITH(WHOLE(machine->id), WHOLE(++machine->last_entry), TEXT(text)));
    json_array_append_new(machine->journal, json_string_nocheck(text));
    if (!machine->fold_at) machine->fold_at = server_now(machine->server) + FOLD_SECONDS;
    return answer;
}

static void work(Job *base)
{
    MachineJob *job = (MachineJob *)base;
    job->engine = must(fray_open());
    bool ok = machine_rebuild(job->engine, job->kind, job->save, job->journal).ok;
    if (ok && job->step) hold(&job->output, job->step->take(job->engine, job->input));
    hold(&job->save, ok && (job->output || !job->step) ? saved(job->engine, job->kind) : NULL);
    if (!job->save)
        log_error("a step failed", make("{s:s, s:s}", "of", job->kind, "error", fray_last_message(job->engine)));
}

static void conclude(MachineJob *job, Machine *machine)
{
    machine->job = NULL;
    machine->stepping = false;
    release_waiting(machine);
    if (job->save) keep_save(machine, job->save, json_array_size(job->journal), job->last_entry);
    if (!job->save) machine->server->resting_until = stopwatch() + REST_SECONDS;
    if (!job->step) return;
    if (job->save) {
        FrayEngine *old = machine->engine;
        machine->engine = job->engine;
        job->engine = old;
    }
    job->step->taken(machine, job->save ? job->output : NULL);
}

static void finish(Job *base)
{
    MachineJob *job = (MachineJob *)base;
    if (job->machine) conclude(job, job->machine);
    fray_close(job->engine);
    json_decref(job->save);
    json_decref(job->journal);
    json_decref(job->input);
    json_decref(job->output);
    free(job);
}

void machine_step(Machine *machine, const Step *step, json_t *input)
{
    MachineJob *job = must(malloc(sizeof *job));
    *job = (MachineJob){{work, finish},
                        machine,
                        machine->kind,
                        step,
                        .save = json_incref(machine->save),
                        .journal = json_copy(machine->journal),
                        .input = json_deep_copy(input),
                        .last_entry = machine->last_entry};
    machine->job = job;
    machine->stepping = step != NULL;
    workers_add(machine->server->workers, step ? step->lane : LANE_WORLD, &job->job);
}

bool machine_holds_back(Machine *machine, Exchange *exchange)
{
    if (!machine || !machine->stepping) return false;
    exchange->next = machine->waiting;
    machine->waiting = exchange;
    return true;
}

void machines_wake(Server *server)
{
    while (server->woken) {
        Exchange *exchange = server->woken;
        server->woken = exchange->next;
        dispatch(exchange);
    }
}

void machine_keep_short(Machine *machine)
{
    bool is_long = json_array_size(machine->journal) >= LONG_JOURNAL;
    if (!machine->job && (is_long || server_has_reached(machine->server, machine->fold_at)))
        machine_step(machine, NULL, NULL);
}

void machine_fold(Machine *machine)
{
    json_t *save = machine->fold_at ? saved(machine->engine, machine->kind) : NULL;
    if (save) keep_save(machine, save, json_array_size(machine->journal), machine->last_entry);
}
