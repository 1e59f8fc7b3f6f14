/* Sampled odds: runs a forecast's trials in waves. Between two waves it tells of progress and looks at the budget. A
 * wave that is cancelled is dropped whole, so what is left is the forecast of the first so many trials. */
#ifndef FRAY_LAB_SAMPLING_H
#define FRAY_LAB_SAMPLING_H

#include "lab/tally.h"

/* Adds the trials to an empty tally. Returns whether it ran all that were wanted. It reports why not, unless it was
 * cancelled with some done. */
bool sample_trials(Context *context, Tally *tally, const OddsOptions *options);

#endif
