/* Writes a tree as a person would: short lists and mappings on one line, the rest as blocks. */
#include "io/yaml.h"

#include "base/buffer.h"
#include "io/json.h"

#include <string.h>
#include <yaml.h>

enum { LINE_WIDTH = 120, WIDEST_INLINE = 80 };

typedef struct Writer {
    Arena *arena;
    yaml_emitter_t emitter;
} Writer;

static int append(void *user, unsigned char *bytes, size_t size)
{
    return buffer_add(user, (const char *)bytes, size);
}

static bool write_scalar(Writer *writer, const char *text, bool quote)
{
    yaml_event_t event;
    yaml_scalar_style_t style = quote ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    return text && yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1, style) &&
           yaml_emitter_emit(&writer->emitter, &event);
}

static bool write_text(Writer *writer, const char *text)
{
    return write_scalar(writer, text, yaml_plain_scalar(text).kind != VALUE_TEXT || strcmp(text, "<<") == 0);
}

/* Roughly the columns that a value takes on one line. It stops counting once that is too many. */
static size_t inline_width(const Value *value)
{
    size_t width = value->text ? strlen(value->text) : 2;
    FOR_EACH_VALUE (item, value) {
        if (width > WIDEST_INLINE) break;
        width += inline_width(item) + (value->kind == VALUE_MAP ? strlen(item->key) + 4 : 2);
    }
    return width;
}

static bool write_value(Writer *writer, const Value *value, bool may_inline)
{
    if (value->kind == VALUE_TEXT) return write_text(writer, value->text);
    if (value->kind == VALUE_NULL) return write_scalar(writer, "null", false);
    if (value->kind < VALUE_LIST)
        return write_scalar(writer, value->text ? value->text : json_write(writer->arena, value), false);

    yaml_event_t event;
    bool map = value->kind == VALUE_MAP, flow = may_inline && inline_width(value) <= WIDEST_INLINE;
    bool made = map ? yaml_mapping_start_event_initialize(&event, NULL, NULL, 1,
                                                          flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE)
                    : yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                                           flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    if (!made || !yaml_emitter_emit(&writer->emitter, &event)) return false;
    FOR_EACH_VALUE (item, value)
        if ((map && !write_text(writer, item->key)) || !write_value(writer, item, true)) return false;
    made = map ? yaml_mapping_end_event_initialize(&event) : yaml_sequence_end_event_initialize(&event);
    return made && yaml_emitter_emit(&writer->emitter, &event);
}

const char *yaml_write(Arena *arena, const Value *value)
{
    Writer writer = {.arena = arena};
    Buffer buffer = {arena};
    yaml_emitter_t *emitter = &writer.emitter;
    if (!value || !yaml_emitter_initialize(emitter)) return NULL;
    yaml_emitter_set_output(emitter, append, &buffer);
    yaml_emitter_set_unicode(emitter, 1);
    yaml_emitter_set_width(emitter, LINE_WIDTH);

    yaml_event_t event;
    bool written = yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) &&
                   yaml_emitter_emit(emitter, &event) &&
                   yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1) &&
                   yaml_emitter_emit(emitter, &event) && write_value(&writer, value, false) &&
                   yaml_document_end_event_initialize(&event, 1) && yaml_emitter_emit(emitter, &event);
    yaml_emitter_delete(emitter);
    return written ? buffer.text : NULL;
}
