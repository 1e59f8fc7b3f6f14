/* Reads the command line by the table of commands. */
#include "command.h"
#include "errors.h"

#include <ctype.h>
#include <string.h>

/* The known word that is nearest to a misspelt one. */
typedef struct Guess {
    const char *typed, *word;
    int distance;
} Guess;

/* Whether at most `edits` insertions, deletions, changes and swaps of neighbours turn one word into the other. */
static bool is_within(const char *a, const char *b, int edits)
{
    while (*a && tolower((unsigned char)*a) == *b) a++, b++;
    if (!*a || !*b) return strlen(a) + strlen(b) <= (size_t)edits;
    if (edits-- == 0) return false;
    return is_within(a + 1, b, edits) || is_within(a, b + 1, edits) || is_within(a + 1, b + 1, edits) ||
           (a[0] == b[1] && a[1] == b[0] && is_within(a + 2, b + 2, edits));
}

static Guess guess_for(const char *typed)
{
    return (Guess){typed, NULL, strlen(typed) > 4 ? 3 : 2};
}

/* As "tri" is of "trials", and "budget" of "work-budget". */
static bool is_start_or_end(const char *typed, const char *word)
{
    const char *hyphen = strrchr(word, '-');
    return strncmp(word, typed, strlen(typed)) == 0 || (hyphen && strcmp(hyphen + 1, typed) == 0);
}

static void consider(Guess *guess, const char *word)
{
    while (guess->distance > 0 && is_within(guess->typed, word, guess->distance - 1)) {
        guess->word = word;
        guess->distance--;
    }
    if (!guess->word && *guess->typed && is_start_or_end(guess->typed, word)) guess->word = word;
}

static const Command *find_command(const char *name)
{
    Guess guess = guess_for(name);
    for (const Command *command = COMMANDS; command->name; command++) {
        if (strcmp(command->name, name) == 0) return command;
        consider(&guess, command->name);
    }
    complain("unknown command \"%s\"; %s", harmless(name),
             guess.word ? format("did you mean \"%s\"?", guess.word) : "\"fray --help\" lists the commands");
    return NULL;
}

static const Option *find_flag(const Command *command, const char *typed)
{
    const Option *const tables[] = {command->flags, COMMON_FLAGS};
    size_t dashes = strspn(typed, "-");
    Guess guess = guess_for(typed + dashes);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Option *flag = tables[i]; flag->name; flag++) {
            if (dashes == 2 && strcmp(flag->name, guess.typed) == 0) return flag;
            consider(&guess, flag->name);
        }
    }
    complain("unknown flag %s; %s", harmless(typed),
             guess.word ? format("did you mean --%s?", guess.word)
                        : format("\"fray %s --help\" lists the flags", command->name));
    return NULL;
}

static bool refuse(const char *why)
{
    complain("%s", why);
    return false;
}

/* `text` is NULL for a flag that takes no value. */
static bool store(const Invocation *invocation, const Option *option, const char *text)
{
    json_t *object = option->local ? invocation->local : invocation->request, *earlier = part_of(object, option->name);
    if (earlier && text && !option->repeats) return refuse(format("--%s is given twice; remove one", option->name));
    json_t *value = text ? json_string(text) : json_true();
    if (!value) return refuse(format("the argument \"%s\" is not valid UTF-8", harmless(text)));
    if (!option->repeats)
        json_object_set_new(object, option->name, value);
    else if (earlier)
        json_array_append_new(earlier, value);
    else
        json_object_set_new(object, option->name, or_exit(json_pack("[o]", value)));
    return true;
}

/* Moves past the flag's value, if that is the next argument. */
static bool read_flag(const Invocation *invocation, char ***at)
{
    const char *typed = **at, *equals = strchr(typed, '='), *value = equals ? equals + 1 : NULL;
    const Option *flag = find_flag(invocation->command, format("%.*s", (int)strcspn(typed, "="), typed));
    if (!flag) return false;
    if (!flag->value && value) return refuse(format("--%s takes no value", flag->name));
    if (flag->value && !value && (*at)[1] && strncmp((*at)[1], "--", 2) != 0) value = *++*at;
    if (flag->value && !(value && *value)) return refuse(format("--%s needs a value: %s", flag->name, flag->help));
    return store(invocation, flag, value);
}

static bool read_options(const Invocation *invocation, char **arguments)
{
    const Command *command = invocation->command;
    const Option *operand = command->operands;
    bool flags_ended = false;
    for (char **at = arguments; *at; at++) {
        if (!flags_ended && strcmp(*at, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && (*at)[0] == '-' && (*at)[1]) {
            if (!read_flag(invocation, &at)) return false;
        } else if (!operand->name) {
            return refuse(
                format("\"%s\" is one argument too many; the usage is: %s", harmless(*at), usage_of(command)));
        } else {
            if (!store(invocation, operand, *at)) return false;
            operand += !operand->repeats;
        }
    }
    if (!operand->name || operand->optional || (operand->repeats && part_of(invocation->local, operand->name)))
        return true;
    return refuse(format("%s is missing: %s\nThe usage is: %s", operand->value, operand->help, usage_of(command)));
}

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

bool arguments_read(char **arguments, Invocation *invocation)
{
    const char *typed = *arguments++, *name = typed;
    bool help = !name || asks_for_help(name) || strcmp(name, "help") == 0;
    if (help) name = name && *arguments && **arguments != '-' ? *arguments++ : NULL;
    for (char **at = arguments; name && *at && strcmp(*at, "--") != 0; at++) help |= asks_for_help(*at);
    json_object_set_new(invocation->local, "help", json_boolean(help));
    for (char **at = arguments; help && typed && *at; at++)
        if (strcmp(*at, "--json") == 0) json_object_set_new(invocation->local, "json", json_true());
    if (!name) return true;

    invocation->command = find_command(strcmp(name, "--version") == 0 ? "version" : name);
    if (!invocation->command) return false;
    json_object_set_new(invocation->request, "call", or_exit(json_string(invocation->command->name)));
    return help || read_options(invocation, arguments);
}
