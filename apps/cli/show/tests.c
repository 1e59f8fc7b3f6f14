/* Shows balance tests: a line for each, and under it what it found. */
#include "../term/numbers.h"
#include "show.h"

#include <math.h>

static const char *measured(const json_t *expectation, const char *key)
{
    double number = number_of(expectation, key);
    if (flag_of(expectation, "chance")) return percent(number);
    return fabs(number) < 1 && number != 0 ? fixed(number, 3) : amount(number);
}

const char *expectation_text(const json_t *expectation)
{
    const char *found = measured(expectation, "value"), *range = text_of(expectation, "range");
    double value = number_of(expectation, "value");
    bool is_sampled = number_of(expectation, "low") < number_of(expectation, "high");
    /* A sample shows no certainty. */
    if (is_sampled && flag_of(expectation, "chance") && (value == 0 || value == 1))
        found = value == 0 ? format("under %s", measured(expectation, "high"))
                           : format("over %s", measured(expectation, "low"));
    else if (is_sampled)
        found = format("%s (%s to %s)", found, measured(expectation, "low"), measured(expectation, "high"));
    found = format("%s is %s", text_of(expectation, "path"), found);
    if (has_text(expectation, "verdict", "pass")) return format("%s, within %s", found, range);
    if (has_text(expectation, "verdict", "fail")) return format("%s, outside %s", found, range);
    return format("%s, on the edge of %s; %s", found, range,
                  part_of(expectation, "needs")
                      ? format("about %s would settle it", counted(number_of(expectation, "needs"), "trial"))
                      : "no number of trials would settle it, so widen the range");
}

static const char *badge(const json_t *judged)
{
    if (has_text(judged, "verdict", "pass")) return paint(GREEN, "pass  ");
    return has_text(judged, "verdict", "fail") ? paint(RED, "FAIL  ") : paint(YELLOW, "UNSURE");
}

static void show_test(const json_t *test, bool full)
{
    enum { MOST_PASSES_LISTED = 4 };
    const char *method =
        has_text(test, "method", "exact")
            ? "exact"
            : format("%s, seed %s", counted(number_of(test, "trials"), "trial"), text_of(test, "seed"));
    say("%s  %s  %s", badge(test), paint(BOLD, text_of(test, "name")),
        paint(DIM, format("%s, %s", text_of(test, "mode"), method)));
    const json_t *expectations = part_of(test, "expectations");
    int unlisted = 0;
    FOR_EACH_JSON (expectation, expectations) {
        bool passed = has_text(expectation, "verdict", "pass");
        if (passed && !full && json_array_size(expectations) > MOST_PASSES_LISTED)
            unlisted++;
        else
            say("        %s", paint(passed                                     ? DIM
                                    : has_text(expectation, "verdict", "fail") ? RED
                                                                               : YELLOW,
                                    expectation_text(expectation)));
    }
    if (unlisted) say("        %s", paint(DIM, format("%s held", counted(unlisted, "expectation"))));
}

void show_tests(const json_t *reply, bool full)
{
    FOR_EACH_JSON (test, part_of(reply, "tests")) show_test(test, full);
    double failed = number_of(reply, "failed"), unsure = number_of(reply, "unsure");
    const char *summary = format("%s passed", counted(number_of(reply, "passed"), "test"));
    if (failed > 0) summary = format("%s, %s failed", summary, amount(failed));
    if (unsure > 0) summary = format("%s, %s need%s more trials", summary, amount(unsure), unsure == 1 ? "s" : "");
    say("\n%s.", paint(failed > 0 ? RED : unsure > 0 ? YELLOW : GREEN, summary));
}
