/* The file of `fray serve --config`. It is read as every other document is, so the server parses nothing. */
#ifndef FRAY_CALL_SERVER_CONFIG_H
#define FRAY_CALL_SERVER_CONFIG_H

#include "call/request.h"

extern const Shape SERVER_CONFIG_SHAPE;
/* Those of its keys that hold one plain value, and that no other document has. */
extern const Field SERVER_SETTING_FIELDS[];

/* Whether a document has a key that only a config has. */
bool is_server_config(const Value *document);

/* Adds every setting to a map, which may be NULL, and returns the pack; or NULL, and reports why. */
const Pack *server_config_read(const Request *request, const Value *document, Value *map);

#endif
