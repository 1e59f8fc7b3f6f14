/* Writes docs/reference.md from the tables in the source, and fails if the page differs.
 * With FRAY_UPDATE set in the environment, it rewrites the page instead. */
#include "support/support.h"

#include "base/number.h"
#include "battle/replay.h"
#include "call/call.h"
#include "call/catalog.h"
#include "lab/suite.h"
#include "realm/campaign/file.h"
#include "rules/shapes.h"
#include "war/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PAGE FRAY_SOURCE_DIR "/docs/reference.md"

typedef struct Page {
    FILE *file;
    Arena *arena;
    Catalog catalog;
} Page;

static void write_link(Page *page, const Shape *shape)
{
    int number = catalog_add(&page->catalog, page->arena, shape);
    const char *name = page->catalog.names.items[number].spelling;
    fprintf(page->file, "[%s](#", name);
    for (; *name; name++) fputc(*name == ' ' ? '-' : *name, page->file);
    fputc(')', page->file);
}

static bool is_amount(const Field *field)
{
    return field->kind == FIELD_NUMBER || field->kind == FIELD_PERCENT || field->kind == FIELD_WHOLE;
}

static void write_value(Page *page, const Field *field)
{
    static const char *const FORMS[] = {[FORM_ONE] = "", [FORM_LIST] = "list: ", [FORM_BY_NAME] = "by name: "};
    static const char *const KINDS[] = {[FIELD_ANY] = "as described",
                                        [FIELD_NUMBER] = "number",
                                        [FIELD_PERCENT] = "number or percent",
                                        [FIELD_WHOLE] = "whole number",
                                        [FIELD_SEED] = "0 to 2^64 - 1",
                                        [FIELD_FLAG] = "true or false",
                                        [FIELD_CHOICE] = "",
                                        [FIELD_NAME] = "name",
                                        [FIELD_TEXT] = "text",
                                        [FIELD_RECORD] = ""};
    fputs(FORMS[field->form], page->file);
    if (shape_held_by(field))
        write_link(page, shape_held_by(field));
    else
        fputs(KINDS[field->kind], page->file);
    for (int i = 0; field->choices && field->choices[i]; i++)
        fprintf(page->file, "%s`%s`", i ? ", " : "", field->choices[i]);
    if (is_amount(field))
        fprintf(page->file, ", %s to %s", number_text(page->arena, field->least),
                number_text(page->arena, field->most));
}

static const char *default_text(const Page *page, const Field *field)
{
    if (field->required) return "required";
    if (field->form != FORM_ONE) return "";
    if (field->kind == FIELD_FLAG) return field->fallback != 0 ? "true" : "false";
    if (field->kind == FIELD_CHOICE) return field->fallback == NONE ? "" : field->choices[(int)field->fallback];
    bool has_its_own = strstr(field->help, "The default is") || field->fallback < field->least;
    return is_amount(field) && !has_its_own ? number_text(page->arena, field->fallback) : "";
}

static void write_fields(Page *page, const Shape *shape)
{
    fputs("\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", page->file);
    FOR_EACH_FIELD (field, shape) {
        fprintf(page->file, "| `%s` | ", field->name);
        write_value(page, field);
        fprintf(page->file, " | %s | %s |\n", default_text(page, field), field->help);
    }
}

static void write_documents(Page *page)
{
    for (int i = 0; MODES[i]; i++) catalog_add(&page->catalog, page->arena, MODES[i]->shape);
    catalog_add(&page->catalog, page->arena, &SUITE_SHAPE);
    catalog_add(&page->catalog, page->arena, &REPLAY_SHAPE);
    catalog_add(&page->catalog, page->arena, &WAR_FILE_SHAPE);
    catalog_add(&page->catalog, page->arena, &CAMPAIGN_FILE_SHAPE);
    catalog_add(&page->catalog, page->arena, &LISTED_RESULT_SHAPE);
    for (int i = 0; WAR_COMMANDS[i]; i++) catalog_add(&page->catalog, page->arena, &WAR_COMMANDS[i]->shape);
    catalog_add(&page->catalog, page->arena, &WAR_EVENT_SHAPE);
    catalog_add(&page->catalog, page->arena, &WAR_VIEW_SHAPE);
    for (int i = 0; CALLS[i]; i++)
        FOR_EACH_FIELD (field, &CALLS[i]->shape)
            if (shape_held_by(field)) catalog_add(&page->catalog, page->arena, shape_held_by(field));
    fputs("\n## Documents\n", page->file);
    for (int i = 0; i < page->catalog.names.count; i++) {
        fprintf(page->file, "\n### %s\n", page->catalog.names.items[i].spelling);
        if (page->catalog.shapes[i] == &GROWTH_SHAPE)
            fputs("\nAny stat of a [unit type](#unit-type). Each may be negative, and its default is 0.\n", page->file);
        else
            write_fields(page, page->catalog.shapes[i]);
    }
}

static void write_events(Page *page, const char *title, const EventKind *const *kinds)
{
    fprintf(page->file, "\n### Events of %s\n\n| Event | Names | Meaning | Details |\n|---|---|---|---|\n", title);
    for (const EventKind *kind; (kind = *kinds); kinds++) {
        fprintf(page->file, "| `%s` |%s%s%s | %s |", kind->name, kind->roles & NAMES_SIDE ? " `side`" : "",
                kind->roles & NAMES_ACTOR ? " `actor`" : "", kind->roles & NAMES_TARGET ? " `target`" : "", kind->help);
        for (const Field *detail = kind->details; detail->name; detail++)
            fprintf(page->file, " `%s`: %s", detail->name, detail->help);
        fputs(" |\n", page->file);
    }
}

static void write_page(Page *page)
{
    fputs("# Reference\n\nEvery key of a document, every event, and every key of a request. This page is made from the "
          "tables\n"
          "in the source: after changing one, run `FRAY_UPDATE=1 build/tests/call.reference`.\n",
          page->file);
    write_documents(page);
    fputs("\n## Events\n", page->file);
    write_events(page, "every mode", COMMON_EVENTS);
    for (int i = 0; MODES[i]; i++) write_events(page, MODES[i]->name, MODES[i]->events);
    fputs("\n## Requests\n", page->file);
    for (int i = 0; CALLS[i]; i++) {
        fprintf(page->file, "\n### %s\n\n%s\n", CALLS[i]->shape.name, CALLS[i]->help);
        write_fields(page, &CALLS[i]->shape);
    }
}

TEST(the_reference_is_what_the_tables_give)
{
    bool updates = getenv("FRAY_UPDATE") != NULL;
    Page page = {updates ? fopen(PAGE, "w+") : tmpfile(), context->arena};
    FILE *kept = fopen(PAGE, "r");
    assert_true(page.file && kept);
    write_page(&page);
    rewind(page.file);
    int made = 0, line = 1;
    bool same = true;
    while (same && made != EOF) {
        made = fgetc(page.file);
        same = made == fgetc(kept);
        line += same && made == '\n';
    }
    fclose(page.file);
    fclose(kept);
    if (!same) fail_msg("docs/reference.md is stale at line %d; run this test with FRAY_UPDATE=1", line);
}
