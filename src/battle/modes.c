/* The table of modes. */
#include "battle/clash/mode.h"

const Mode *const MODES[] = {&CLASH_MODE, NULL};
