/* What each side learns of a battle: never its dice, nothing of the units that took no part, and nothing at all of an
 * enemy who swept a token force aside. */
#include "realm/battles/engagement.h"
#include "realm/world/replies.h"

#include <string.h>

static const char *const OUTCOMES[] = {"won", "lost", "drawn", NULL};

static const Field REPORT_FIELDS[] = {HAS(WHOLE, "report", "Its number."),
                                      HAS_LIST(NAME, "to", "The players who may read it."),
                                      HAS(WHOLE, "turn", "When it was fought."),
                                      HAS(NAME, "mode", "clash, assault or skirmish."),
                                      HAS(TEXT, "title", "The battle's name."),
                                      HAS_LIST(WHOLE, "at", "Where: [x, y]."),
                                      HAS(NAME, "side", "The reader's side in the battle."),
                                      HAS_CHOICE("outcome", OUTCOMES, "How it ended for that side."),
                                      HAS(WHOLE, "losses", "The figures that it lost."),
                                      HAS(FLAG, "blind", "It was too small to learn anything of its enemy."),
                                      MAY(WHOLE, "kills", "The figures that the enemy lost."),
                                      MAY(ANY, "battle", "The reply of battle, with its opening and events."),
                                      {0}};
const Shape REPORT_SHAPE = {"report", {REPORT_FIELDS}};

bool wants_reports(const Engagement *engagement)
{
    if (!engagement->realm->news->reports) return false;
    for (int side = ATTACKER; side <= DEFENDER; side++)
        if (engagement->parties[side] && engagement->parties[side]->is_human) return true;
    FOR_EACH_ITEM (Troop, troop, engagement->troops)
        if (troop->stack && troop->stack->owner->is_human) return true;
    return false;
}

static bool took_part(const Engagement *engagement, const char *id, bool is_type)
{
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++)
        if (!fate->absent && strcmp(is_type ? fate->type->entry.name : fate->id, id) == 0) return true;
    return false;
}

/* Of a list of units, or of a map by unit or by type. */
static void put_present(Value *parent, const Engagement *engagement, const Value *all, bool by_type)
{
    Value *kept = all->kind == VALUE_LIST ? put_list(parent, all->key) : put_map(parent, all->key);
    FOR_EACH_VALUE (item, all) {
        const Value *id = value_get(item, "id");
        const char *name = all->kind == VALUE_MAP ? item->key : (value_is(id, VALUE_TEXT) ? id->text : "");
        if (took_part(engagement, name, by_type)) put_value(kept, item->key, item);
    }
}

static bool is_secret(const char *key)
{
    static const char *const SECRETS[] = {"seed", "trial", "dice", "hash", "replay", "owners"};
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++)
        if (strcmp(key, SECRETS[i]) == 0) return true;
    return false;
}

const Value *account_of(Arena *arena, const Engagement *engagement, const Value *reply)
{
    Value *account = value_new(arena, VALUE_MAP);
    FOR_EACH_VALUE (member, reply) {
        if (strcmp(member->name, "units") == 0 || strcmp(member->name, "types") == 0) {
            put_present(account, engagement, member, strcmp(member->name, "types") == 0);
        } else if (strcmp(member->name, "opening") == 0) {
            put_value(account, member->key, account_of(arena, engagement, member));
        } else if (strcmp(member->name, "by_round") == 0) {
            Value *rounds = put_list(account, member->key);
            FOR_EACH_VALUE (round, member) put_present(rounds, engagement, round, false);
        } else if (!is_secret(member->name)) {
            put_value(account, member->key, member);
        }
    }
    return account;
}

typedef struct Toll {
    double size;
    int64_t losses;
} Toll;

static Toll toll_of(const Engagement *engagement, int side)
{
    Toll toll = {0};
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++) {
        if (fate->side != side || fate->absent) continue;
        toll.size += (double)fate->start * fate->type->base[STAT_POPULATION];
        toll.losses += fate->start - fate->state.figures;
    }
    return toll;
}

static List readers_of(Engagement *engagement, int side)
{
    List readers = {0};
    list_add(&readers, &engagement->arena, engagement->parties[side]);
    for (const Fate *fate = engagement->fates; fate < engagement->fates + engagement->fate_count; fate++)
        if (fate->side == side && !fate->absent && !list_has(&readers, fate->owner))
            list_add(&readers, &engagement->arena, fate->owner);
    return readers;
}

static const char *side_name(const Engagement *engagement, int side)
{
    if (!engagement->parties[DEFENDER]) return DELVERS_SIDE;
    return side == ATTACKER ? "attacker" : "defender";
}

static const char *outcome_name(const Engagement *engagement, int side)
{
    return OUTCOMES[engagement->winner == NONE ? 2 : engagement->winner != side];
}

static void write_report(Engagement *engagement, int side, List readers, int number)
{
    const Realm *realm = engagement->realm;
    Value *to = value_new(scratch_of(realm), VALUE_LIST);
    FOR_EACH_ITEM (Player, reader, readers)
        if (reader->is_human) put_text(to, NULL, reader->id);
    if (!to || !to->count || !engagement->account) return;

    Toll own = toll_of(engagement, side), enemy = toll_of(engagement, side == ATTACKER ? DEFENDER : ATTACKER);
    /* A lair's guards are in plain sight, and so is an army at one's own gates. */
    bool is_blind = side == ATTACKER && engagement->parties[DEFENDER] && engagement->winner != side &&
                    own.size < enemy.size * realm_share(realm, REALM_SCOUTING);
    Value *report = put_map(realm->news->reports, NULL);
    put_whole(report, "report", number);
    put_value(report, "to", to);
    put_whole(report, "turn", realm->turn);
    put_text(report, "mode", engagement->mode);
    put_text(report, "title", engagement->title);
    put_space(report, "at", realm->land->grid, engagement->space);
    put_text(report, "side", side_name(engagement, side));
    put_text(report, "outcome", outcome_name(engagement, side));
    put_whole(report, "losses", own.losses);
    put_flag(report, "blind", is_blind);
    if (is_blind) return;
    put_whole(report, "kills", enemy.losses);
    put_value(report, "battle", engagement->account);
}

void send_reports(Engagement *engagement)
{
    Realm *realm = engagement->realm;
    note_bout(realm, (Bout){engagement->mode,
                            engagement->space,
                            {engagement->parties[ATTACKER], engagement->parties[DEFENDER]},
                            {toll_of(engagement, ATTACKER).losses, toll_of(engagement, DEFENDER).losses},
                            engagement->winner,
                            engagement->is_sack});
    for (int side = ATTACKER; side <= DEFENDER && engagement->parties[side]; side++) {
        List readers = readers_of(engagement, side);
        int number = ++realm->last_report;
        int64_t losses = toll_of(engagement, side).losses;
        write_report(engagement, side, readers, number);
        FOR_EACH_ITEM (Player, reader, readers)
            tell(realm, reader, TIDING_BATTLE,
                 (Facts){reader, .at = engagement->space, .id = engagement->mode, .count = losses, .report = number},
                 "%s: %s, with the loss of %.0f.", engagement->title, outcome_name(engagement, side), (double)losses);
    }
}
