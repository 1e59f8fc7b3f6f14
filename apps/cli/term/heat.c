#include "heat.h"

#include "text.h"

#include <math.h>

const char *heat_cell(const char *text, int width, double heat)
{
    /* Of the 256 that terminals have. */
    static const int BLUES[] = {189, 153, 117, 75, 33}, REDS[] = {224, 217, 210, 203, 196};
    const char *cell = format("%s%s", repeated(" ", width - text_width(text)), text);
    int shade = (int)fmin(fabs(heat) * 5 + 0.75, 5) - 1;
    return shade < 0 ? cell : paint_ground(heat < 0 ? BLUES[shade] : REDS[shade], cell);
}
