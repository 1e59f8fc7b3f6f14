/* Reads the engine's replies. Whatever is missing is empty or 0, and every text is harmless. */
#ifndef FRAY_CLI_REPLY_H
#define FRAY_CLI_REPLY_H

#include "../term/text.h"

#include <jansson.h>
#include <stdint.h>

#define FOR_EACH_JSON(item, array)                                                                \
    for (size_t item##_index = 0; item##_index < json_array_size(array); item##_index = SIZE_MAX) \
        for (json_t * (item); ((item) = json_array_get(array, item##_index)); item##_index++)

json_t *part_of(const json_t *object, const char *key);
double number_of(const json_t *object, const char *key);
bool flag_of(const json_t *object, const char *key);
const char *text_of(const json_t *object, const char *key);
bool has_text(const json_t *object, const char *key, const char *text);

/* A name, cut short enough for a table. */
const char *short_name(const char *name);
const char *name_of(const json_t *object, const char *key);

/* Sides take their colours by number. */
Style side_style(int side);

/* What the mode of a battle or a forecast counts in `rounds`: "round", or "turn". */
const char *round_noun(const json_t *reply);

/* The line that opens a battle or a forecast: its name or its mode, and then the details. */
void say_title(const json_t *reply, const char *details);

#endif
