#include "rules/chronicle.h"

#include "io/record.h"
#include "rules/level.h"

static const char *const KINDS[] = {"note", "raised", "battle", "level", NULL};
static const char *const OUTCOMES[] = {"won", "lost", "drawn", NULL};

static const Field DEED_FIELDS[] = {
    {"event", FIELD_CHOICE, "What kind of thing happened.", .choices = KINDS},
    {"text", FIELD_TEXT, .help = "The name of the battle or the rank, or any other words."},
    {"turn", FIELD_WHOLE, "When it happened, in a game that counts its turns from 1.", .most = 1e9},
    {"outcome", FIELD_CHOICE, "How a battle ended for the unit's side.", .fallback = NONE, .choices = OUTCOMES},
    {"losses", FIELD_WHOLE, "The figures that it lost there.", .most = 1e12},
    {"earned", FIELD_NUMBER, "The experience that it earned there.", .most = MOST_EXPERIENCE},
    {"level", FIELD_WHOLE, "The level that it reached.", .most = MOST_LEVEL},
    {0}};
const Shape DEED_SHAPE = {"deed", {DEED_FIELDS}};

static Deed read_deed(Context *context, const Value *value)
{
    Record record = record_open(context, value, &DEED_SHAPE);
    Deed deed = {.kind = (DeedKind)record_int(&record, "event")};
    deed.text = record_text(&record, "text");
    deed.turn = record_int(&record, "turn");
    deed.outcome = (DeedOutcome)(DEED_WON + record_int(&record, "outcome"));
    deed.losses = (int64_t)record_number(&record, "losses");
    deed.earned = record_number(&record, "earned");
    deed.level = record_int(&record, "level");
    return deed;
}

Chronicle chronicle_read(Context *context, const Value *list)
{
    Deed *deeds = list ? ARENA_NEW(context->arena, Deed, list->count) : NULL;
    int count = 0;
    FOR_EACH_VALUE (value, deeds ? list : NULL) deeds[count++] = read_deed(context, value);
    return (Chronicle){deeds, count};
}

void chronicle_write(Value *list, Chronicle chronicle)
{
    for (int i = 0; i < chronicle.count; i++) {
        const Deed *deed = &chronicle.deeds[i];
        Value *map = put_map(list, NULL);
        put_text(map, "event", KINDS[deed->kind]);
        if (deed->text) put_text(map, "text", deed->text);
        if (deed->turn) put_whole(map, "turn", deed->turn);
        if (deed->outcome != DEED_UNTOLD) put_text(map, "outcome", OUTCOMES[deed->outcome - DEED_WON]);
        if (deed->losses) put_whole(map, "losses", deed->losses);
        if (deed->earned > 0) put_number(map, "earned", deed->earned);
        if (deed->level) put_whole(map, "level", deed->level);
    }
}

Chronicle chronicle_with(Arena *arena, Chronicle chronicle, Deed deed, int most)
{
    int kept = chronicle.count < most ? chronicle.count : most - 1;
    Deed *deeds = most ? ARENA_NEW(arena, Deed, kept + 1) : NULL;
    if (!deeds) return chronicle;
    for (int i = 0; i < kept; i++) deeds[i] = chronicle.deeds[chronicle.count - kept + i];
    if (kept && chronicle.deeds[0].kind == DEED_RAISED) deeds[0] = chronicle.deeds[0];
    deeds[kept] = deed;
    return (Chronicle){deeds, kept + 1};
}
