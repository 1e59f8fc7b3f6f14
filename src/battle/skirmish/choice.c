#include "battle/skirmish/choice.h"

const char *const PART_NAMES[] = {"wait", "defend", "attack", "cast", "move", NULL};

const char *const HITCH_NAMES[] = {"none",          "not_its_turn", "off_board", "closed", "occupied",
                                   "too_far",       "worker",       "fallen",    "friend", "out_of_range",
                                   "unknown_spell", "no_mana",      NULL};

static const char *const HITCH_MESSAGES[] = {[HITCH_NONE] = "nothing is wrong",
                                             [HITCH_NOT_ITS_TURN] = "it is another unit's turn",
                                             [HITCH_OFF_BOARD] = "that space is off the board",
                                             [HITCH_CLOSED] = "that terrain cannot be entered",
                                             [HITCH_OCCUPIED] = "another unit stands there",
                                             [HITCH_TOO_FAR] = "no way there is within its moves",
                                             [HITCH_WORKER] = "a worker never fights",
                                             [HITCH_FALLEN] = "the target has fallen",
                                             [HITCH_FRIEND] = "the target is not an enemy",
                                             [HITCH_OUT_OF_RANGE] = "the target is out of range",
                                             [HITCH_UNKNOWN_SPELL] = "it does not know that spell",
                                             [HITCH_NO_MANA] = "it has too little mana"};

const Field CHOICE_FIELDS[] = {SPACE_FIELD("move", "The space to walk to before it acts.", .required = false),
                               {"attack", FIELD_NAME, .help = "The id of the unit to attack."},
                               {"cast", FIELD_NAME, .help = "The spell to cast."},
                               SPACE_FIELD("at", "The space on which to cast it.", .required = false),
                               {"defend", FIELD_FLAG, .help = "It is fortified until its next turn."},
                               {"wait", FIELD_FLAG, .help = "It does nothing, as in a turn that names no action."},
                               {0}};

static Part read_action(const Record *record)
{
    const bool named[] = {[PART_WAIT] = record_flag(record, "wait"),
                          [PART_DEFEND] = record_flag(record, "defend"),
                          [PART_ATTACK] = record_get(record, "attack") != NULL,
                          [PART_CAST] = record_get(record, "cast") != NULL};
    Part action = PART_WAIT;
    for (Part part = PART_DEFEND; part <= PART_CAST; part++) {
        if (!named[part]) continue;
        if (named[action])
            report(record->context, record->map,
                   "a turn has one action, but this has \"%s\" and \"%s\"; make them two turns", PART_NAMES[action],
                   PART_NAMES[part]);
        action = part;
    }
    return action;
}

Choice choice_read(const Record *record, const Scenario *scenario)
{
    Context *context = record->context;
    Grid grid = scenario->board->grid;
    const Value *move = record_get(record, "move"), *cast = record_get(record, "cast"), *at = record_get(record, "at");
    Choice choice = {.moves = move != NULL};
    choice.to = read_space_or_beyond(context, move, grid);
    choice.action = read_action(record);
    choice.target = record_known(record, "attack", &scenario->unit_ids, "unit");
    choice.spell = read_known(context, cast, &scenario->pack->spell_names, "spell");
    choice.at = read_space_or_beyond(context, at, grid);
    if (cast && !at) report(context, cast, "a spell needs \"at\": the space to cast it on, as in at: [3, 2]");
    if (at && !cast) report_key(context, at, "\"at\" is where a spell is cast; to walk there, write \"move\"");
    return choice;
}

void choice_write(Value *map, const Scenario *scenario, int unit, const Choice *choice)
{
    Grid grid = scenario->board->grid;
    put_text(map, "unit", scenario->units[unit].id);
    if (choice->moves) put_space(map, "move", grid, choice->to);
    if (choice->action == PART_ATTACK) {
        put_text(map, "attack", scenario->units[choice->target].id);
    } else if (choice->action == PART_CAST) {
        put_text(map, "cast", scenario->pack->spells[choice->spell].entry.name);
        put_space(map, "at", grid, choice->at);
    } else {
        put_flag(map, PART_NAMES[choice->action], true);
    }
}

void hitch_write(Value *map, Part part, Hitch hitch)
{
    put_text(map, "part", PART_NAMES[part]);
    put_text(map, "reason", HITCH_NAMES[hitch]);
    put_text(map, "message", HITCH_MESSAGES[hitch]);
}
