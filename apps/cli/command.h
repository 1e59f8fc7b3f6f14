/* The table of commands. Parsing, help and suggestions all come from it; a new command is a row in COMMANDS. */
#ifndef FRAY_CLI_COMMAND_H
#define FRAY_CLI_COMMAND_H

#include "show/show.h"

/* A flag or an operand. Its value goes into the request as it was typed, and the engine checks it. */
typedef struct Option {
    const char *name;  /* its key in the request; NULL ends a table of them */
    const char *value; /* what help calls its value; NULL for a flag that takes none */
    const char *help;
    bool local;    /* it is for the command, and stays out of the request */
    bool optional; /* of an operand */
    bool repeats;  /* of a flag, a list of its values; of the last operand, of all the rest */
} Option;

typedef struct Invocation {
    const struct Command *command;
    json_t *request; /* for the call of the command's name */
    json_t *local;
} Invocation;

enum { MOST_OPERANDS = 3, MOST_FLAGS = 16 };

typedef struct Command {
    const char *name;
    const char *summary;
    const char *example; /* its arguments, where `fray new` has written clash.yaml and assault.yaml */
    Exit (*run)(const Invocation *invocation);
    Option operands[MOST_OPERANDS + 1];
    Option flags[MOST_FLAGS + 1];
} Command;

extern const Command COMMANDS[]; /* ended by one with no name */
extern const Option COMMON_FLAGS[];

/* Fills in an invocation from the arguments after the program's name, or says what is wrong with them. With a request
 * for help and no command, its command is NULL. */
bool arguments_read(char **arguments, Invocation *invocation);

/* Gives a request a seed, unless it has one. */
void pick_seed(json_t *request);
/* Likewise a thread for each core. */
void pick_threads(json_t *request);
/* Takes a request's `file` as a pack's name, if it is a bare word that is no file here. */
void name_pack_or_file(json_t *request);

const char *usage_of(const Command *command);
/* Of one command, or with NULL of them all. */
void help_print(const Command *command);
/* The same rows of the table, from which the build makes the man page and the completions. */
void help_print_json(const Command *only);

#endif
