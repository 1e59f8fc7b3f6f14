/* What the host says of matches and owners: that one has begun, who won it, and what was wrong. */
#include "war/commands.h"

#include <inttypes.h>

enum { WINNER_DRAW = MATCH_SIDES, WINNER_NOBODY };
static const char *const WINNERS[] = {"home", "away", "draw", "nobody", NULL};

typedef struct Verdict {
    MatchOutcome outcome;
    int winner;
} Verdict;

static Verdict read_verdict(const Act *act, const Match *match)
{
    int winner = record_int(&act->record, "winner");
    bool forfeit = record_flag(&act->record, "forfeit");
    if (winner < MATCH_SIDES) return (Verdict){forfeit ? MATCH_FORFEIT : MATCH_WON, winner};
    if (winner == WINNER_NOBODY) return (Verdict){MATCH_ABSENT, NONE};
    if (forfeit) report(act->context, act_at(act, "forfeit"), "a draw is no forfeit; name the side that showed up");
    const WarRoster *home = match->sides[HOME], *away = match->sides[AWAY];
    if (!match->round || !home || !away) return (Verdict){MATCH_DRAW, NONE};
    return (Verdict){MATCH_DRAW, home->seed < away->seed ? HOME : AWAY};
}

static bool is_its_verdict(const Match *match, Verdict verdict)
{
    return match->state == MATCH_DONE && match->outcome == verdict.outcome && match->winner == verdict.winner;
}

static void refuse_as_not_due(const Act *act, const Match *match)
{
    static const char *const WHY[] = {
        [MATCH_WAITING] = "is waiting for earlier ones", [MATCH_BEGUN] = "has already begun", [MATCH_DONE] = "is over"};
    refuse(act->context, act_at(act, "match"), "match_due", "match %" PRId64 " %s", match->number, WHY[match->state]);
}

static void begin(Act *act)
{
    Match *match = act_match(act);
    if (!match) return;
    if (match->state != MATCH_DUE) {
        refuse_as_not_due(act, match);
        return;
    }
    match->state = MATCH_BEGUN;
    match_event(act, "match_begun", match);
}

static const char *result_text(Context *context, const Match *match)
{
    static const char *const HOW[] = {
        [MATCH_WON] = "won it", [MATCH_FORFEIT] = "won it by forfeit", [MATCH_BYE] = "had a bye"};
    const WarRoster *winner = match_winner(match);
    if (match->outcome == MATCH_DRAW) return "it was drawn";
    if (!winner) return "nobody showed up in time";
    return arena_format(context->arena, "%s %s", winner->name ? quoted(context, winner->name) : "the bot",
                        HOW[match->outcome]);
}

static void report_result(Act *act)
{
    Match *match = act_match(act);
    if (!match) return;
    Verdict verdict = read_verdict(act, match);
    if (!act_ok(act) || is_its_verdict(match, verdict)) return;
    if (match->state == MATCH_DONE)
        refuse(act->context, act_at(act, "winner"), "one_result", "this match already has another result: %s",
               result_text(act->context, match));
    else if (match->state == MATCH_WAITING)
        refuse_as_not_due(act, match);
    if (!act_ok(act)) return;

    /* The tax is for whoever owned the territory during the match, so it is paid before a final can change that. */
    List rewards = rewards_read(act, match, verdict.outcome, verdict.outcome == MATCH_DRAW ? NONE : verdict.winner);
    if (!act_ok(act)) return;
    rewards_pay(act, match, &rewards);
    match_decide(act, match, verdict.outcome, verdict.winner, NULL);
}

/* Why a result can no longer be replaced by one that has, or lacks, a winner; or NULL. Byes do not stand in the way. */
static const char *obstacle_to_correction(const War *war, const Match *match, bool has_winner)
{
    if (match->territory->bracket.overruled) return "the territory's owner has been set since";
    if (war->phase == PHASE_LOCKED) return "the next war's rosters are locked";
    for (const Match *next; (next = match_next(match)); match = next) {
        if (next->state == MATCH_WAITING || next->state == MATCH_DUE) return NULL;
        if (next->state == MATCH_BEGUN || next->outcome != MATCH_BYE) return "the winner's next match has begun";
        bool has_opponent = next->sides[!match_next_side(match)] != NULL;
        if (has_winner && has_opponent && war->phase != PHASE_FIGHTING)
            return "it would take another match, and the war is over";
        has_winner |= has_opponent;
    }
    return NULL;
}

static void correct(Act *act)
{
    Context *context = act->context;
    Match *match = act_match(act);
    if (!match) return;
    Verdict verdict = read_verdict(act, match);
    const char *reason = record_name(&act->record, "reason");
    if (!act_ok(act) || is_its_verdict(match, verdict)) return;
    if (!match->round || match->state != MATCH_DONE || match->outcome == MATCH_BYE) {
        refuse(context, act_at(act, "match"), "no_result", "match %" PRId64 " has no result in a bracket to correct",
               match->number);
        return;
    }
    const char *obstacle = obstacle_to_correction(act->war, match, verdict.winner != NONE);
    if (obstacle) {
        refuse(context, act_at(act, "match"), "too_late", "it is too late to correct this: %s; set the owner instead",
               obstacle);
        return;
    }
    const char *winner = verdict.winner == NONE ? NULL : match->sides[verdict.winner]->name;
    notes_add(act->war, &match->territory->history,
              (Note){NOTE_CORRECTED, match->territory->bracket.night, act->war->now, .guild = winner, .reason = reason,
                     .match = match->number});
    match_undo(match);
    match_decide(act, match, verdict.outcome, verdict.winner, "match_corrected");
}

static void set_owner(Act *act)
{
    Territory *territory = act_territory(act);
    Guild *guild = act_guild(act);
    int tenure = record_int(&act->record, "tenure");
    const char *reason = record_name(&act->record, "reason");
    if (tenure && !guild && act_ok(act))
        report(act->context, act_at(act, "tenure"), "only an owner has tenure; name one, or remove this");
    if (!act_ok(act)) return;

    Bracket *bracket = &territory->bracket;
    territory->owner = guild;
    territory->tenure = tenure;
    bracket->overruled = bracket->settled;
    if (!bracket->settled) bracket->owner_before = guild, bracket->tenure_before = tenure;
    act_note(act, &territory->history, (Note){NOTE_SET, .guild = guild ? guild->id : NULL, .reason = reason});
    Value *event = territory_event(act, "owner_set", territory);
    if (reason) event_put_text(event, "reason", reason);
}

static const Field BEGIN_FIELDS[] = {MATCH_FIELD, {0}};
static const Field VERDICT_FIELDS[] = {
    MATCH_FIELD,
    {"winner", FIELD_CHOICE, "A draw goes to the better seed. With nobody, both are out.", .required = true,
     .choices = WINNERS},
    {"forfeit", FIELD_FLAG, .help = "The loser did not show up, so no rating moves."},
    {0}};
static const Field REPORT_FIELDS[] = {
    {"payout", FIELD_FLAG, .help = "Pays match_gold and match_experience to those who played."},
    {"rewards", FIELD_RECORD, "Your own game's rewards.", FORM_LIST, .shape = &REWARD_SHAPE},
    {0}};
static const Field CORRECT_FIELDS[] = {REASON_FIELD, {0}};
static const Field OWNER_FIELDS[] = {TERRITORY_FIELD,
                                     {"guild", FIELD_NAME, .help = "Its owner. With none, it is freed."},
                                     {"tenure", FIELD_WHOLE, "The owner's tenure.", .most = 1e6},
                                     REASON_FIELD,
                                     {0}};

const WarCommand WAR_BEGIN = {"begin",
                              "Claims a due match, after which the results before it stand.",
                              BY_HOST,
                              {"begin command", {COMMAND_FIELDS, BEGIN_FIELDS}},
                              begin};
const WarCommand WAR_REPORT = {"report",
                               "Applies a match's result and its rewards, once.",
                               BY_HOST,
                               {"report command", {COMMAND_FIELDS, VERDICT_FIELDS, REPORT_FIELDS}},
                               report_result};
const WarCommand WAR_CORRECT = {"correct",
                                "Replaces a result, until the winner's next match has begun.",
                                BY_HOST,
                                {"correct command", {COMMAND_FIELDS, VERDICT_FIELDS, CORRECT_FIELDS}},
                                correct};
const WarCommand WAR_SET_OWNER = {"set_owner",
                                  "Gives a territory to a guild, or frees it.",
                                  BY_HOST,
                                  {"set_owner command", {COMMAND_FIELDS, OWNER_FIELDS}},
                                  set_owner};
