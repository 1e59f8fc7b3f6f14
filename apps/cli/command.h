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

    const char *writes;   /* of a flag that names a file to write, an example of one */
    const char *replaces; /* the argument whose file that may be */
    bool prints;          /* it may be "-", for standard output */
} Option;

typedef struct Invocation {
    const struct Command *command;
    json_t *request; /* for the call of the command's name */
    json_t *local;
} Invocation;

typedef Exit Run(const Invocation *invocation);

enum { MOST_OPERANDS = 3, MOST_FLAGS = 16 };

typedef struct Command {
    const char *name;
    const char *summary;
    const char *example; /* its arguments, where `fray new` has written clash.yaml and assault.yaml */
    Run *run;
    Option operands[MOST_OPERANDS + 1];
    Option flags[MOST_FLAGS + 1];
} Command;

extern const Command COMMANDS[]; /* ended by one with no name */
extern const Option COMMON_FLAGS[];

/* Fills in an invocation from the arguments after the program's name, or says what is wrong with them. With a request
 * for help and no command, its command is NULL. */
bool arguments_read(char **arguments, Invocation *invocation);

const char *usage_of(const Command *command);
/* Of one command, or with NULL of them all. */
void help_print(const Command *command);
/* The same rows of the table, from which the build makes the man page and the completions. */
void help_print_json(const Command *only);

#endif
