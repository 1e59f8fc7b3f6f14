/* A study's reply as a table for a spreadsheet. */
#ifndef FRAY_LAB_TABLES_H
#define FRAY_LAB_TABLES_H

#include "base/value.h"

const char *study_as_csv(Arena *arena, const Value *reply);

#endif
