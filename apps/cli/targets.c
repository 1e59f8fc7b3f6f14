#include "targets.h"

#include "errors.h"
#include "paths.h"

#include <string.h>

typedef struct Target {
    const Option *flag;
    const char *path;
} Target;

static Target targets[MOST_FLAGS];
static int target_count;

static const char *need_of(const Option *flag)
{
    return format("--%s needs a file of its own to write, such as %s", flag->name, flag->writes);
}

static const char *argument_of(const Invocation *invocation, const char *name)
{
    const json_t *value = part_of(invocation->local, name);
    return json_string_value(value ? value : part_of(invocation->request, name));
}

/* A file that is not there yet is known by its folder and its name. */
static bool is_same_place(const char *path, const char *other)
{
    const char *name = base_name(path), *other_name = base_name(other);
    return is_same_file(path, other) ||
           (strcmp(name, other_name) == 0 &&
            is_same_file(format("%.*s.", (int)(name - path), path), format("%.*s.", (int)(other_name - other), other)));
}

static bool is_claimed(const char *path)
{
    for (int i = 0; i < target_count; i++)
        if (is_same_place(path, targets[i].path)) return true;
    return false;
}

bool targets_claim(const Invocation *invocation)
{
    for (const Option *flag = invocation->command->flags; flag->name; flag++) {
        const char *path = flag->writes ? argument_of(invocation, flag->name) : NULL;
        if (!path || (flag->prints && strcmp(path, "-") == 0)) continue;
        if (flag->replaces && is_same_file(path, argument_of(invocation, flag->replaces))) continue;
        if (strcmp(path, "-") == 0 || is_claimed(path) || is_same_file(path, argument_of(invocation, "file"))) {
            complain("%s", need_of(flag));
            return false;
        }
        targets[target_count++] = (Target){flag, path};
    }
    return true;
}

const char *targets_objection(const char *path)
{
    for (int i = 0; i < target_count; i++)
        if (is_same_file(path, targets[i].path))
            return format("it would be written over; %s", need_of(targets[i].flag));
    return NULL;
}
