/* Weekly calendars across clock changes. */
#include "support/support.h"

#include "io/calendar.h"

#include <stdlib.h>
#include <time.h>

static Calendar calendar_of(Context *context, const char *text)
{
    const Value *map = parse_yaml(context, text);
    Calendar calendar = {EVERY_DAY, 0, UTC_ZONE};
    calendar_read(context, value_get(map, "days"), value_get(map, "at"), value_get(map, "zone"), &calendar);
    return calendar;
}

static Moment moment_of(Context *context, const Calendar *calendar, const char *text)
{
    return calendar_read_moment(context, calendar, &(Value){VALUE_TEXT, .text = text});
}

#ifdef FRAY_TIME_ZONES
TEST(starts_keep_to_local_clocks_across_both_changes_on_a_host_in_another_zone)
{
    static const char *const CASES[][5] = {
        {"{at: '20:00', zone: Europe/Zurich}", "2027-03-27T00:00Z", "2027-03-27T19:00:00Z", "2027-03-28T18:00:00Z",
         "2027-03-29T18:00:00Z"},
        {"{at: '20:00', zone: Europe/Zurich}", "2027-10-30T00:00Z", "2027-10-30T18:00:00Z", "2027-10-31T19:00:00Z",
         "2027-11-01T19:00:00Z"},
        /* Skipped, and so at 03:00; then repeated, and so at the first. */
        {"{at: '02:30', zone: Europe/Zurich}", "2027-03-27T00:00Z", "2027-03-27T01:30:00Z", "2027-03-28T01:00:00Z",
         "2027-03-29T00:30:00Z"},
        {"{at: '02:30', zone: Europe/Zurich}", "2027-10-30T00:00Z", "2027-10-30T00:30:00Z", "2027-10-31T00:30:00Z",
         "2027-11-01T01:30:00Z"},
        /* Local Mondays that are Sundays in UTC, and a change of half an hour. */
        {"{days: Monday, at: '0:15', zone: australia/lord_howe}", "2027-03-27T00:00Z", "2027-03-28T13:15:00Z",
         "2027-04-04T13:45:00Z", "2027-04-11T13:45:00Z"},
    };
    setenv("TZ", "America/Los_Angeles", 1);
    tzset();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Calendar calendar = calendar_of(context, CASES[i][0]);
        Moment start = moment_of(context, &calendar, CASES[i][1]) - 1;
        assert_ok(context);
        for (size_t next = 2; next < COUNT_OF(CASES[i]); next++) {
            start = calendar_next(&calendar, start + 1);
            assert_string_equal(moment_text(context->arena, start), CASES[i][next]);
        }
    }
}

TEST(a_misspelt_zone_is_refused_and_never_taken_for_utc)
{
    calendar_of(context, "zone: Europe/Zurick");
    assert_string_equal(context->diagnostics->items[0].rule, "known_zone");
    assert_refused(context, 1, "did you mean \"Europe/Zurich\"?");
    static const char *const WRONG[] = {"zone: Europe", "zone: CEST", "zone: Europe/../Europe/Zurich",
                                        "zone: '+02:00'"};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        calendar_of(context, WRONG[i]);
        assert_refused(context, 1, "unknown time zone");
    }
}

TEST(a_moment_with_no_offset_is_the_zones_local_time)
{
    Calendar calendar = calendar_of(context, "zone: Asia/Kolkata");
    assert_int_equal(moment_of(context, &calendar, "2027-03-20 05:30"),
                     moment_of(context, &calendar, "2027-03-20T00:00Z"));
}
#else
TEST(a_build_with_no_libical_says_so)
{
    calendar_of(context, "zone: Europe/Zurich");
    assert_refused(context, 1, "no libical");
}
#endif

TEST(moments_are_written_as_the_c_library_writes_them_and_read_back)
{
    Dice dice = test_dice(1);
    Calendar calendar = calendar_of(context, "zone: utc");
    for (int i = 0; i < 2000; i++) {
        time_t moment = (time_t)dice_below(&dice, LAST_MOMENT);
        char expected[32];
        assert_true(strftime(expected, sizeof expected, "%Y-%m-%dT%H:%M:%SZ", gmtime(&moment)));
        assert_string_equal(moment_text(context->arena, moment), expected);
        assert_int_equal(moment_of(context, &calendar, expected), moment);
    }
    assert_int_equal(moment_of(context, &calendar, "1970-01-02T01:00:00.250+01:00"), DAY);
}

TEST(what_is_no_day_time_or_date_is_refused)
{
    static const Refusal CASES[] = {{"days: [mon, wen]", 1, "unknown day \"wen\""},
                                    {"days: mon, wed", 1, "in brackets"},
                                    {"days: []", 1, "at least one day"},
                                    {"at: 8pm", 1, "time of day"},
                                    {"at: '24:00'", 1, "time of day"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        calendar_of(context, CASES[i].input);
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
    static const char *const DATES[] = {"2027-02-29", "20/03/2027", "2027-03-20T25:00Z", "1969-12-31T00:00Z"};
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        moment_of(context, &(Calendar){EVERY_DAY, 0, UTC_ZONE}, DATES[i]);
        assert_refused(context, 0, i < 3 ? "expected a date" : "from 1970");
    }
}
