/* Numbers as people read them. */
#ifndef FRAY_CLI_NUMBERS_H
#define FRAY_CLI_NUMBERS_H

/* "1,234.50", with exactly that many decimals. */
const char *fixed(double number, int decimals);
/* "1,234" or "0.25": at most two decimals, and none that is a trailing zero. */
const char *amount(double number);
/* "+5" or "-0.5". */
const char *signed_amount(double number);
/* "1 round" or "3 rounds". */
const char *counted(double number, const char *noun);
/* A chance from 0 to 1 as "52.3%", with as many more decimals as keep it from rounding to none or to all. */
const char *percent(double chance);

#endif
