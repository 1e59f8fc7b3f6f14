/* Text for a terminal: made, measured, coloured and made harmless.
 *
 * The command runs once and ends, so what these functions return is never freed, and they exit if memory runs out. */
#ifndef FRAY_CLI_TEXT_H
#define FRAY_CLI_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum Exit { EXIT_OK, EXIT_MISMATCH, EXIT_BAD_INPUT, EXIT_TROUBLE } Exit;

/* Returns its argument, unless that is NULL. */
void *or_exit(void *allocated);
/* Zeroed memory that lasts until the command ends. */
void *lasting(size_t count, size_t size);

const char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);
/* `list`, then `item`, with the separator between them if neither is empty. */
const char *joined(const char *list, const char *separator, const char *item);
const char *repeated(const char *text, int times);

/* A user's text with a mark in place of each control character, change of direction, and byte that is not UTF-8. */
const char *harmless(const char *text);
/* The columns that text takes up. Colour takes none. */
int text_width(const char *text);
/* Text with no colour in it, cut to a width and then ended with an ellipsis. */
const char *shortened(const char *text, int width);

typedef enum Style { PLAIN, BOLD, DIM, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN } Style;

/* Text that is painted from now on is meant for this stream. It has colour only on a terminal, without NO_COLOR. */
void paint_for(FILE *stream);
const char *paint(Style style, const char *text);
/* In black, on one of the 256 colours. */
const char *paint_ground(int colour, const char *text);
/* Whether a stream is a terminal that knows escape codes. */
bool is_terminal(FILE *stream);

/* One line on standard output, or on standard error. */
void say(const char *pattern, ...) PRINTF_LIKE(1, 2);
void warn(const char *pattern, ...) PRINTF_LIKE(1, 2);
void blank_line(void);
/* An empty line, and then a title. */
void heading(const char *title);

#endif
