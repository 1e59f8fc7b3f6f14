/* Makes memory run out on demand. The linker routes every allocation of Fray, libyaml, jansson and utf8proc here. */
#ifndef FRAY_TESTS_MEMORY_H
#define FRAY_TESTS_MEMORY_H

#include "base/context.h"

/* Does some work from start to finish, frees all that it made, and says how it ended. */
typedef FrayStatus Attempt(const void *input);

/* Runs `attempt` twice for each allocation that it makes: with only that one failing, and with all from there on
 * failing. It must leak nothing, and end with FRAY_OUT_OF_MEMORY or as it does with memory to spare. */
void assert_survives_every_failed_allocation(Attempt *attempt, const void *input);

/* The same for work that keeps all that it makes in its context. */
typedef void Work(Context *context, const void *input);
void assert_work_survives_every_failed_allocation(Work *work, const void *input);

/* The most bytes that were held at once while `attempt` ran. */
size_t peak_memory(Attempt *attempt, const void *input);

#endif
