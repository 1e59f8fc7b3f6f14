/* The OpenAPI 3.1 document, from the table of routes. */
#ifndef FRAY_SERVER_OPENAPI_H
#define FRAY_SERVER_OPENAPI_H

#include "base/json.h"

json_t *openapi_document(void);

#endif
