#include "rules/level.h"

#include "base/number.h"
#include "io/record.h"
#include "rules/shapes.h"

/* Every unit is checked against every lesson, each time that it is assembled. */
enum { MOST_LESSONS = 1000 };

static bool check_length(Context *context, const Value *list)
{
    if (list && list->count > MOST_LESSONS)
        report_key(context, list, "this list has too many levels: the limit is 1,000");
    return list && list->count <= MOST_LESSONS;
}

static Lesson read_lesson(const Record *record, const Pack *pack, int level)
{
    Context *context = record->context;
    const Value *traits = record_get(record, "traits");
    Lesson lesson = {level, numbers_read(context, traits, &pack->trait_names, "trait"),
                     numbers_read(context, record_get(record, "spells"), &pack->spell_names, "spell")};
    for (int i = 0; i < lesson.traits.count; i++) {
        const Trait *trait = &pack->traits[lesson.traits.items[i]];
        if (trait->subclass)
            report(context, traits, "%s is a subclass, and a level cannot give one: the unit might have two already",
                   quoted(context, trait->entry.name));
    }
    return lesson;
}

Lessons lessons_read(Context *context, const Pack *pack, const Value *list)
{
    Lessons lessons = {check_length(context, list) ? ARENA_NEW(context->arena, Lesson, list->count) : NULL, 0};
    FOR_EACH_VALUE (value, lessons.items ? list : NULL) {
        Record record = record_open(context, value, &LESSON_SHAPE);
        lessons.items[lessons.count++] = read_lesson(&record, pack, record_int(&record, "level"));
    }
    return lessons;
}

static Level read_level(const Record *record, const Level *before)
{
    Context *context = record->context;
    int reports = context->diagnostics->reports;
    Level level = {record_name(record, "rank"), record_number(record, "experience")};
    if (before && !level.rank) level.rank = before->rank;
    if (reports != context->diagnostics->reports) return level;

    const Value *given = record_get(record, "experience");
    if (!before && level.experience > 0)
        report(context, given, "every unit has the first level, so it takes no experience; put a level before it");
    else if (before && level.experience <= before->experience)
        report(context, given ? given : record->map,
               "this level needs more \"experience\" than the %s of the one before",
               number_text(context->arena, before->experience));
    return level;
}

void levels_read(Context *context, Pack *pack, const Value *list)
{
    if (!check_length(context, list)) return;
    pack->levels = ARENA_NEW(context->arena, Level, list->count);
    pack->lessons.items = ARENA_NEW(context->arena, Lesson, list->count);
    FOR_EACH_VALUE (value, pack->levels && pack->lessons.items ? list : NULL) {
        Record record = record_open(context, value, &LEVEL_SHAPE);
        if (!record.map) continue;
        Level *level = &pack->levels[pack->level_count++];
        *level = read_level(&record, level == pack->levels ? NULL : level - 1);
        pack->lessons.items[pack->lessons.count++] = read_lesson(&record, pack, pack->level_count);
    }
}

int level_earned(const Pack *pack, double experience)
{
    int level = 1;
    while (level < pack->level_count && at_least(experience, pack->levels[level].experience)) level++;
    return level;
}

static Level row_of(const Pack *pack, int level)
{
    int row = level < pack->level_count ? level : pack->level_count;
    return row > 0 ? pack->levels[row - 1] : (Level){0};
}

double level_experience(const Pack *pack, int level)
{
    return row_of(pack, level).experience;
}

const char *level_rank(const Pack *pack, int level)
{
    return row_of(pack, level).rank;
}
