/* The results of balance tests as JUnit XML, which CI services show. */
#ifndef FRAY_CLI_JUNIT_H
#define FRAY_CLI_JUNIT_H

#include <jansson.h>

/* A case for each test. One that needs more trials is a failure too. */
const char *junit_text(const json_t *reply, const char *file);

#endif
