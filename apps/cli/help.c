/* Prints help from the table of commands. */
#include "command.h"
#include "output.h"
#include "term/table.h"

const char *usage_of(const Command *command)
{
    const char *usage = format("fray %s", command->name);
    for (const Option *operand = command->operands; operand->name; operand++)
        usage = joined(usage, " ", operand->optional ? format("[%s]", operand->value) : operand->value);
    return usage;
}

static void print_commands(void)
{
    say("%s, a war engine for strategy games", paint(BOLD, "Fray"));
    Table table = {"ll"};
    for (const Command *command = COMMANDS; command->name; command++)
        TABLE_ROW(&table, usage_of(command), command->summary);
    heading("Commands");
    table_print(&table);
    heading("Example");
    say("  fray new clash > clash.yaml\n  fray battle clash.yaml\n  fray odds clash.yaml");
    say("\nEvery command has --json, and --help with its flags and an example.");
}

static void add_flags(Table *table, const Option *flags)
{
    for (const Option *flag = flags; flag->name; flag++)
        TABLE_ROW(table, joined(format("--%s", flag->name), " ", flag->value ? flag->value : ""), flag->help);
}

void help_print(const Command *command)
{
    if (!command) {
        print_commands();
        return;
    }
    say("%s.", command->summary);
    heading("Usage");
    say("  %s [flags]\n", usage_of(command));
    Table table = {"ll"};
    for (const Option *operand = command->operands; operand->name; operand++)
        TABLE_ROW(&table, operand->value, operand->help);
    add_flags(&table, command->flags);
    add_flags(&table, COMMON_FLAGS);
    table_print(&table);
    heading("Example");
    say("  fray %s %s", command->name, command->example);
}

static json_t *options_as_json(const Option *options)
{
    json_t *list = or_exit(json_array());
    for (const Option *option = options; option->name; option++)
        json_array_append_new(list, or_exit(json_pack("{s:s, s:s, s:s}", "name", option->name, "value",
                                                      option->value ? option->value : "", "help", option->help)));
    return list;
}

void help_print_json(const Command *only)
{
    json_t *commands = or_exit(json_array());
    for (const Command *command = COMMANDS; command->name; command++) {
        if (only && command != only) continue;
        json_t *row = json_pack("{s:s, s:s, s:s, s:s, s:o, s:o}", "name", command->name, "summary", command->summary,
                                "usage", usage_of(command), "example", command->example, "operands",
                                options_as_json(command->operands), "flags", options_as_json(command->flags));
        json_array_append_new(commands, or_exit(row));
    }
    json_t *help = or_exit(json_pack("{s:o, s:o}", "commands", commands, "flags", options_as_json(COMMON_FLAGS)));
    say("%s", json_text(help, JSON_COMPACT));
    json_decref(help);
}
