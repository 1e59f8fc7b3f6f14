/* The keys that the calls which fight many battles share. */
#ifndef FRAY_CALL_FORECASTS_H
#define FRAY_CALL_FORECASTS_H

#include "base/parallel.h"
#include "call/request.h"
#include "lab/options.h"

/* In the order of FrayMethod, and ended by NULL. */
extern const char *const METHOD_NAMES[];

/* clang-format off */
#define THREADS_FIELD {"threads", FIELD_WHOLE, "How many threads share the work. It changes no result.", .fallback = 1, .least = 1, .most = MOST_THREADS}
#define METHOD_FIELD {"method", FIELD_CHOICE, "`auto` is exact where that is quick. Asking for `trials` makes `sampled` the default.", .choices = METHOD_NAMES}
#define AGAINST_FIELD {"against", FIELD_ANY, .help = "An older pack to compare with: its name, its path, an object, or text."}
/* clang-format on */

/* Reads TRIAL_FIELDS, `threads` and `vectors`, and `method` if the call has it. */
OddsOptions request_options(const Request *request);

/* The pack that `against` gives; NULL if there is none, or if it has errors. */
const Pack *request_old_pack(const Request *request);

#endif
