#include "call/subject.h"

#include "battle/game/save.h"
#include "battle/replay.h"
#include "call/realms.h"
#include "call/server_config.h"
#include "call/wars.h"
#include "lab/shard.h"
#include "lab/suite.h"
#include "realm/campaign/file.h"
#include "rules/sheet.h"
#include "war/file.h"

#include <string.h>

const char *const SUBJECT_NAMES[] = {"scenario", "pack", "suite", "war_file", "campaign_file", "replay", "save", NULL};

enum { OPENING_SIZE = 64 };

static bool accepts(const Request *request, SubjectKind kind)
{
    const Field *field = shape_field(request->record.shape, SUBJECT_NAMES[kind]);
    return field && field->kind == FIELD_ANY;
}

static SubjectKind first_accepted(const Request *request)
{
    SubjectKind kind = SUBJECT_SCENARIO;
    while (kind < SUBJECT_SAVE && !accepts(request, kind)) kind++;
    return kind;
}

/* The one member of the request that holds or names the document, or NULL. */
static Value *find_member(const Request *request, SubjectKind *kind)
{
    const Value *root = request->record.map;
    Value *found = NULL;
    *kind = first_accepted(request);
    for (int i = 0; i < root->count; i++) {
        Value *member = root->items[i];
        SubjectKind held = SUBJECT_SCENARIO;
        while (held < SUBJECT_KINDS && !(accepts(request, held) && strcmp(member->name, SUBJECT_NAMES[held]) == 0))
            held++;
        if (member->kind == VALUE_NULL || (held == SUBJECT_KINDS && strcmp(member->name, "file") != 0)) continue;
        if (found) {
            report_key(request->context, member, "give \"%s\" or \"%s\", not both", found->name, member->name);
            return NULL;
        }
        found = member;
        if (held != SUBJECT_KINDS) *kind = held;
    }
    if (!found)
        report(request->context, root, "this %s needs \"%s\" or \"file\"", request->record.shape->name,
               SUBJECT_NAMES[*kind]);
    return found;
}

/* The wide limits of replays and saves are for what Fray writes: JSON, with its version first. In YAML they would let a
 * few lines of aliases take gigabytes. */
static bool opens_as_written(Source source)
{
    char opening[OPENING_SIZE] = "";
    memcpy(opening, source.bytes, source.size < sizeof opening ? source.size : sizeof opening - 1);
    return strstr(opening, "\"fray_replay\"") || strstr(opening, "\"fray_save\"") || strstr(opening, "\"fray_war\"") ||
           strstr(opening, "\"fray_realm\"");
}

static const Value *read_file(const Request *request, const Value *name)
{
    Context *context = request->context;
    const Files *files = &request->library.files;
    int reports = context->diagnostics->reports;
    const char *path = read_text(context, name);
    const Value *document = path ? sheet_or_document_read(context, files, path, NULL) : NULL;
    if (document || !path || reports || !files->resolve ||
        !(accepts(request, SUBJECT_REPLAY) || accepts(request, SUBJECT_SAVE)))
        return document;

    Source source = {.bytes = ""};
    if (files->resolve(files->user, path, OPENING_SIZE, &source) || !opens_as_written(source)) return NULL;
    diagnostics_clear(context->diagnostics);
    return files_read(context, files, path, NULL, REPLAY_LIMITS);
}

static const Value *read_held(Context *context, Value *member, SubjectKind kind)
{
    /* Cut loose from the request, it has paths that start at its own root. */
    member->parent = NULL;
    bool names_a_pack = kind == SUBJECT_PACK && member->kind == VALUE_TEXT && !strpbrk(member->text, ":{\n");
    if (member->kind != VALUE_TEXT || names_a_pack)
        return kind >= SUBJECT_REPLAY || document_check_limits(context, member, DOCUMENT_LIMITS) ? member : NULL;
    Source source = {.bytes = member->text, .size = strlen(member->text)};
    bool is_wide = kind >= SUBJECT_REPLAY && opens_as_written(source);
    return document_parse(context, source, is_wide ? REPLAY_LIMITS : DOCUMENT_LIMITS);
}

/* A document that shows no sign of its kind is taken for what the call expects, so that its errors say what it lacks.
 */
static SubjectKind kind_of(const Request *request, const Value *document, SubjectKind expected)
{
    if (is_replay(document)) return SUBJECT_REPLAY;
    if (is_save(document)) return SUBJECT_SAVE;
    if (is_scenario(document)) return SUBJECT_SCENARIO;
    if (is_suite(document)) return SUBJECT_SUITE;
    bool has_types = value_is(value_get(document, "units"), VALUE_MAP) || value_get(document, "extends");
    return has_types || (accepts(request, SUBJECT_PACK) && document->kind == VALUE_MAP) ? SUBJECT_PACK : expected;
}

/* What to call a document that only calls of its own read; or NULL. */
static const char *other_noun(const Value *document)
{
    if (is_part(document)) return "part of a study, for merging";
    if (is_saved_world(document)) return "saved world";
    if (is_saved_war(document)) return "saved war";
    if (is_server_config(document)) return "server config";
    if (is_campaign_file(document)) return "campaign file";
    return is_war_file(document) ? "war file" : NULL;
}

static void read_document(const Request *request, Subject *subject)
{
    Context *context = request->context;
    if (subject->kind == SUBJECT_SUITE) return;
    if (subject->kind == SUBJECT_PACK) {
        document_check_keys(context, subject->document);
        subject->pack = library_pack(context, &request->library, subject->document);
        return;
    }
    if (subject->kind == SUBJECT_SCENARIO)
        subject->scenario = scenario_read(context, &request->library, subject->document);
    else if (subject->kind == SUBJECT_SAVE)
        subject->result = save_read(context, subject->document);
    else
        subject->result = replay_read(context, subject->document);
    if (subject->result) subject->scenario = subject->result->scenario;
    if (subject->scenario) subject->pack = subject->scenario->pack;
}

Subject subject_find(const Request *request)
{
    Context *context = request->context;
    Subject subject = {0};
    Value *member = find_member(request, &subject.kind);
    if (!member) return subject;
    bool held = strcmp(member->name, "file") != 0;
    const Value *document = held ? read_held(context, member, subject.kind) : read_file(request, member);
    if (!held && value_is_scalar(document))
        report(context, document, "expected a mapping of keys to values, but this file is only %s",
               describe_value(context, document));
    else
        subject.document = document;
    return subject;
}

bool subject_understand(const Request *request, Subject *subject)
{
    Context *context = request->context;
    SubjectKind expected = subject->kind;
    if (!subject->document) return false;
    subject->kind = kind_of(request, subject->document, expected);
    const char *other = other_noun(subject->document);
    if (other || !accepts(request, subject->kind))
        report(context, subject->document, "this is a %s, but a %s is needed here",
               other ? other : SUBJECT_NAMES[subject->kind], SUBJECT_NAMES[expected]);
    else
        read_document(request, subject);
    return context_ok(context) && (subject->pack || subject->kind == SUBJECT_SUITE);
}

bool subject_read(const Request *request, Subject *subject)
{
    *subject = subject_find(request);
    return subject_understand(request, subject);
}
