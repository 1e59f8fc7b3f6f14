/* Short rows for the Shapes that describe replies. A key that a reply HAS is always there, and is never null. One that
 * it MAY have is left out or null. */
#ifndef FRAY_REALM_WORLD_REPLIES_H
#define FRAY_REALM_WORLD_REPLIES_H

#include "io/field.h"

/* clang-format off */
#define HAS(type, key, meaning) {key, FIELD_##type, meaning, .required = true}
#define MAY(type, key, meaning) {key, FIELD_##type, .help = (meaning)}
#define HAS_LIST(type, key, meaning) {key, FIELD_##type, meaning, FORM_LIST, .required = true}
#define MAY_LIST(type, key, meaning) {key, FIELD_##type, meaning, .form = FORM_LIST}
#define HAS_MAP(type, key, meaning) {key, FIELD_##type, meaning, FORM_BY_NAME, .required = true}
#define HAS_CHOICE(key, names, meaning) {key, FIELD_CHOICE, meaning, .required = true, .choices = (names)}
#define MAY_CHOICE(key, names, meaning) {key, FIELD_CHOICE, meaning, .choices = (names)}
#define HAS_ONE(key, held, meaning) {key, FIELD_RECORD, meaning, .required = true, .shape = &(held)}
#define MAY_ONE(key, held, meaning) {key, FIELD_RECORD, meaning, .shape = &(held)}
#define HAS_MANY(key, held, meaning) {key, FIELD_RECORD, meaning, FORM_LIST, .required = true, .shape = &(held)}
#define HAS_BY_ID(key, held, meaning) {key, FIELD_RECORD, meaning, FORM_BY_NAME, .required = true, .shape = &(held)}
/* A list of short lists of whole numbers, such as tiles. */
#define HAS_ROWS(key, meaning) {key, FIELD_WHOLE, meaning, FORM_LIST, .required = true, .shape = &ROW_OF_NUMBERS}

/* A Shape of one table, written in place. */
#define SHAPE_OF(noun, ...) {noun, {(const Field[]){__VA_ARGS__, {0}}}}
/* clang-format on */

extern const Shape ROW_OF_NUMBERS;

#endif
