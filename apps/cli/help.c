/* Prints help from the table of commands. */
#include "command.h"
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
