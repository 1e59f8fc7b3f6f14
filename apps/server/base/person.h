/* The names of people. */
#ifndef FRAY_SERVER_PERSON_H
#define FRAY_SERVER_PERSON_H

#include <stddef.h>

enum { LONGEST_NAME = 32 };

/* As it is shown: with no space at either end, and none doubled. */
const char *name_trimmed(const char *name);
/* As it is compared: NFKC, case folded, and with nothing invisible. */
const char *name_folded(const char *name);
/* NULL if it is fit to be a name, else what is wrong. */
const char *name_fault(const char *name);

size_t count_characters(const char *text);

#endif
