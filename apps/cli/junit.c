#include "junit.h"

#include "show/show.h"

#include <stdlib.h>
#include <string.h>

/* The text is already free of control characters. XML has no place for U+FFFE and U+FFFF either. */
static void put_escaped(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"", *text))
            fprintf(out, "&#%d;", *text);
        else if (strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0)
            fputs("\uFFFD", out), text += 2;
        else
            fputc(*text, out);
    }
}

static void put_case(FILE *out, const json_t *test, const char *file)
{
    fputs("    <testcase classname=\"", out);
    put_escaped(out, file);
    fputs("\" name=\"", out);
    put_escaped(out, text_of(test, "name"));
    if (has_text(test, "verdict", "pass")) {
        fputs("\"/>\n", out);
        return;
    }
    fprintf(out, "\">\n      <failure type=\"%s\" message=\"%s\">", text_of(test, "verdict"),
            has_text(test, "verdict", "fail") ? "out of range" : "needs more trials");
    FOR_EACH_JSON (expectation, part_of(test, "expectations")) {
        if (has_text(expectation, "verdict", "pass")) continue;
        put_escaped(out, expectation_text(expectation));
        fputc('\n', out);
    }
    fputs("</failure>\n    </testcase>\n", out);
}

const char *junit_text(const json_t *reply, const char *file)
{
    char *written = NULL;
    size_t size = 0;
    FILE *out = or_exit(open_memstream(&written, &size));
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"", out);
    put_escaped(out, file);
    fprintf(out, "\" tests=\"%zu\" failures=\"%.0f\" errors=\"0\">\n", json_array_size(part_of(reply, "tests")),
            number_of(reply, "failed") + number_of(reply, "unsure"));
    FOR_EACH_JSON (test, part_of(reply, "tests")) put_case(out, test, file);
    fputs("  </testsuite>\n</testsuites>", out);
    const char *text = format("%s", (char *)or_exit(fclose(out) == 0 ? written : NULL));
    free(written);
    return text;
}
