/* A suite: a file of balance tests. */
#ifndef FRAY_LAB_SUITE_H
#define FRAY_LAB_SUITE_H

#include "lab/expectation.h"

typedef struct BalanceTest {
    const char *name;
    OddsOptions options;
    const Scenario *scenario; /* one of these two */
    const Tournament *tournament;
    Expectations expectations;
} BalanceTest;

typedef struct Suite {
    BalanceTest *tests;
    int count;
} Suite;

extern const Shape SUITE_SHAPE;

bool is_suite(const Value *document);

/* Reports every error in the tests and in the files that they name. The seed, trials and precision that `overrides`
 * gives come before those of the file. It may be NULL. */
Suite suite_read(Context *context, const Library *library, const Value *document, const Value *overrides,
                 const OddsOptions *options);

/* Runs the tests, and adds the keys of the `test` call's reply. */
void suite_run(Context *context, Value *reply, const Suite *suite);

#endif
