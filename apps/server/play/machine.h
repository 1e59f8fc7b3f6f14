/* A realm, a war or a game that outlives the process: a save, and a journal of the commands since.
 *
 * A command rolls no dice, so the journal can be run again. Whatever rolls them is a step. A worker builds a second
 * engine from the save and the journal, and takes the step there, while the first goes on serving views. The new save
 * is then committed in place of both, so a step is never run again once anyone has seen it.
 *
 * A save means the same to every release, and a command may not, once a rule has been corrected. So a journal is folded
 * into the save within seconds, and at every stop. */
#ifndef FRAY_SERVER_MACHINE_H
#define FRAY_SERVER_MACHINE_H

#include "http/exchange.h"
#include "play/engine.h"

/* The world's number among machines. A game's is its id. One that is only looked at has none, and is not stored. */
enum { WORLD_MACHINE = 0, NO_MACHINE = -1 };

typedef struct Machine {
    Server *server;
    int64_t id;
    const char *kind; /* "realm", "war" or "game", as the engine's calls begin */
    FrayEngine *engine;
    json_t *save, *journal; /* the text of the save call's reply, and a list of the texts of requests */
    int64_t last_entry;
    int64_t fold_at; /* 0 while the store has no journal */
    json_t *refused; /* the requests in the stored journal that this release does not take, each with its error */

    struct MachineJob *job; /* a step, or the folding of the journal into a new save */
    bool stepping;
    Exchange *waiting; /* the latest first */
    struct Machine *next;
} Machine;

typedef struct Step {
    Lane lane;
    /* On a worker. It returns what it found, or NULL if a call failed. */
    json_t *(*take)(FrayEngine *engine, json_t *input);
    /* On the loop, once the machine has moved on; or with a NULL `output`, if it could not. */
    void (*taken)(Machine *machine, json_t *output);
} Step;

/* Asks an engine that holds one machine: the call is `kind`_`verb`, and `request` has its other keys or is NULL. */
Answer machine_call(FrayEngine *engine, const char *kind, const char *verb, json_t *request);

/* Each returns NULL if the engine refuses. *answer is the reply of the start or the load, and is scratch. */
Machine *machine_start(Server *server, int64_t id, const char *kind, json_t *request, Answer *answer);
Machine *machine_load(Server *server, int64_t id, const char *kind, Answer *answer);
/* Frees it and leaves the store as it is. */
void machine_free(Machine *machine);

/* Makes a second of a machine in another engine, from its `save` and a copy of its `journal`. Any thread may. */
Answer machine_rebuild(FrayEngine *engine, const char *kind, const json_t *save, const json_t *journal);

/* A call that changes nothing. */
Answer machine_ask(const Machine *machine, const char *verb, json_t *request);
/* A command, which goes in the journal if the engine takes it. No step may be under way. */
Answer machine_apply(Machine *machine, const char *verb, json_t *request);

/* The machine must have no job. */
void machine_step(Machine *machine, const Step *step, json_t *input);
/* If a step is under way, it takes the exchange, to dispatch it again afterwards, and returns true. */
bool machine_holds_back(Machine *machine, Exchange *exchange);
/* Dispatches the exchanges whose wait is over. */
void machines_wake(Server *server);

/* Starts folding the journal into a new save, if it has grown long or old. */
void machine_keep_short(Machine *machine);
/* Does so at once, however short and new it is. */
void machine_fold(Machine *machine);

#endif
