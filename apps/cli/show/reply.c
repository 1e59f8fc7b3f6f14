#include "reply.h"

#include <string.h>

json_t *part_of(const json_t *object, const char *key)
{
    return json_object_get(object, key);
}

double number_of(const json_t *object, const char *key)
{
    return json_number_value(part_of(object, key));
}

bool flag_of(const json_t *object, const char *key)
{
    return json_is_true(part_of(object, key));
}

const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(part_of(object, key));
    return text ? harmless(text) : "";
}

bool has_text(const json_t *object, const char *key, const char *text)
{
    const char *own = json_string_value(part_of(object, key));
    return own && strcmp(own, text) == 0;
}

const char *short_name(const char *name)
{
    enum { WIDEST_NAME = 32 };
    return name ? shortened(harmless(name), WIDEST_NAME) : "";
}

const char *name_of(const json_t *object, const char *key)
{
    return short_name(json_string_value(part_of(object, key)));
}

Style side_style(int side)
{
    static const Style STYLES[] = {RED, BLUE, GREEN, YELLOW, MAGENTA, CYAN};
    return STYLES[(size_t)side % COUNT_OF(STYLES)];
}

const char *round_noun(const json_t *reply)
{
    return has_text(reply, "mode", "skirmish") ? "turn" : "round";
}

void say_title(const json_t *reply, const char *details)
{
    const char *name = text_of(reply, "name"), *mode = text_of(reply, "mode");
    say("%s  %s", paint(BOLD, *name ? name : mode), paint(DIM, *name ? joined(mode, ", ", details) : details));
}
