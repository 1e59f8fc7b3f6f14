/* The table of views, and the small pieces that they share. */
#include "base/number.h"
#include "realm/views/look.h"

const View *const REALM_VIEWS[] = {&VIEW_STATUS, &VIEW_RULES,       &VIEW_LAND,    &VIEW_CLIMATE, &VIEW_MAP,
                                   &VIEW_TILE,   &VIEW_HOME,        &VIEW_CITY,    &VIEW_DRAFT,   &VIEW_STACK,
                                   &VIEW_UNIT,   &VIEW_PROGRESSION, &VIEW_ARMOURY, &VIEW_PATH,    &VIEW_FORECAST,
                                   &VIEW_SCORES, &VIEW_WAR,         &VIEW_BOOKS,   NULL};

const Shape ROW_OF_NUMBERS = {"row of numbers"};

static const Shape SOURCE_SHAPE =
    SHAPE_OF("source", HAS(NAME, "source", "A district's id, or a word such as draft."),
             HAS(TEXT, "label", "The same for players."), HAS(WHOLE, "amount", "What it adds, which may be below 0."));
const Shape AMOUNT_SHAPE =
    SHAPE_OF("amount", HAS(WHOLE, "value", "The number."), HAS_MANY("sources", SOURCE_SHAPE, "What adds up to it."));

const Shape ACTION_SHAPE =
    SHAPE_OF("action", HAS(FLAG, "allowed", "Whether the command would be accepted now."),
             MAY(NAME, "rule", "The rule that it breaks."), MAY(TEXT, "reason", "The same in words."),
             MAY(WHOLE, "gold", "Its price; below 0 if it earns gold."),
             MAY(WHOLE, "people", "The people that it takes."), MAY(WHOLE, "work", "The production that it takes."),
             MAY(WHOLE, "turns", "The turns until it is done, as things stand."));

void put_amount(Value *parent, const char *key, Sum sum)
{
    Value *amount = put_map(parent, key);
    put_whole(amount, "value", sum.total);
    Value *sources = put_list(amount, "sources");
    for (const Term *term = sum.terms; term < sum.terms + sum.count; term++) {
        Value *source = put_map(sources, NULL);
        put_text(source, "source", term->source);
        put_text(source, "label", term->label);
        put_whole(source, "amount", term->amount);
    }
}

void ruling_write(Value *map, const Ruling *ruling)
{
    put_flag(map, "allowed", !ruling->rule);
    if (ruling->rule) put_text(map, "rule", ruling->rule);
    if (ruling->rule) put_text(map, "reason", ruling->reason);
    if (ruling->gold) put_whole(map, "gold", ruling->gold);
    if (ruling->people) put_whole(map, "people", ruling->people);
    if (ruling->work) put_whole(map, "work", ruling->work);
    if (ruling->turns) put_whole(map, "turns", ruling->turns);
}

void put_action(const Look *look, Value *parent, const char *key, Command command)
{
    Ruling ruling = realm_quote(look->context, look->realm, look->player, &command);
    ruling_write(put_map(parent, key), &ruling);
}

void put_tile(const Look *look, Value *parent, const char *key, Space space)
{
    put_space(parent, key, look->realm->land->grid, space);
}

void put_percent(Value *parent, const char *key, double share)
{
    put_number(parent, key, round_half_up(share * 1000) / 10);
}

void put_unless_zero(Value *parent, const char *key, int64_t number)
{
    if (number)
        put_whole(parent, key, number);
    else
        put_null(parent, key);
}

bool look_read(const Look *look, Command *things)
{
    *things = command_read(&look->request, look->realm, look->player);
    return context_ok(look->context);
}

void realm_view(Context *context, Value *reply, const Realm *realm, const Player *player, const Value *request,
                const Field *common)
{
    Names known = {0};
    for (int i = 0; REALM_VIEWS[i]; i++) names_add(&known, context->arena, REALM_VIEWS[i]->name, REALM_VIEWS[i]->name);
    const Value *name = value_get(request, "view");
    int number = read_known(context, name, &known, "view");
    if (number == NONE || !context_ok(context)) return;
    const View *view = REALM_VIEWS[number];
    Shape shape = {arena_format(context->arena, "request for the view \"%s\"", view->name), {common, view->keys}};
    Look look = {context, realm, player, record_open(context, request, &shape)};
    if (view->audience == FOR_A_PLAYER && !player) refuse(context, name, "player_only", "this view needs a \"player\"");
    if (view->audience == FOR_THE_HOST && player) refuse(context, name, "host_only", "this view is the host's alone");
    if (context_ok(context)) view->write(&look, reply);
}
