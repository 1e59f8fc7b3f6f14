/* Cells of a heat map. */
#ifndef FRAY_CLI_HEAT_H
#define FRAY_CLI_HEAT_H

/* Text set to the right of a cell `width` wide, on a ground from blue at -1 through none to red at 1. */
const char *heat_cell(const char *text, int width, double heat);

#endif
