#include "battlefield.h"

#include "../term/numbers.h"

#include <string.h>

enum { NO_GROUP = -1, RANKS = 3, FILES = 3, BOX_WIDTH = 25, MOST_LINES = 6 };

static const char *const GROUP_KEYS[GROUPS] = {"attack",      "reserve",       "archers",       "left_flank",
                                               "right_flank", "left_maneuver", "right_maneuver"};

/* An army as it sees itself, from its front to its rear. */
static const int PLACES[RANKS][FILES] = {
    {LEFT_FLANK, ATTACK, RIGHT_FLANK}, {LEFT_MANEUVER, RESERVE, RIGHT_MANEUVER}, {NO_GROUP, ARCHERS, NO_GROUP}};

int group_numbered(const char *key)
{
    int group = GROUPS - 1;
    while (group > ATTACK && strcmp(GROUP_KEYS[group], key) != 0) group--;
    return group;
}

const char *group_name(int group)
{
    const char *key = GROUP_KEYS[group], *gap = strchr(key, '_');
    return gap ? format("%.*s %s", (int)(gap - key), key, gap + 1) : key;
}

int side_named(const json_t *object, const char *key)
{
    return has_text(object, key, "defender") ? DEFENDER : ATTACKER;
}

const char *side_name(int side)
{
    return paint(side_style(side), side == ATTACKER ? "attacker" : "defender");
}

void battlefield_add(Battlefield *field, int side, int group, const char *name, double figures)
{
    Company **place = &field->groups[side][group];
    while (*place && strcmp((*place)->name, name) != 0) place = &(*place)->next;
    if (!*place) *place = lasting(1, sizeof **place);
    (*place)->name = name;
    (*place)->figures += figures;
}

static double figures_from(const Company *company)
{
    double figures = 0;
    for (; company; company = company->next) figures += company->figures;
    return figures;
}

/* One line of a group's box. It takes the companies off the list as it goes, and any past `last_line` share it. */
static const char *box_line(int group, const Company **company, int line, int last_line, Style style)
{
    enum { INSIDE = BOX_WIDTH - 4 };
    if (line == 0) {
        const char *title = group_name(group);
        return paint(style, format("┌ %s %s┐", title, repeated("─", INSIDE - text_width(title))));
    }
    if (!*company) return paint(style, format("└%s┘", repeated("─", INSIDE + 2)));
    bool rest = line == last_line && (*company)->next;
    double figures = rest ? figures_from(*company) : (*company)->figures;
    const char *text = shortened(joined(amount(figures), " ", rest ? "others" : (*company)->name), INSIDE);
    *company = rest ? NULL : (*company)->next;
    return format("%s %s%s %s", paint(style, "│"), text, repeated(" ", INSIDE - text_width(text)), paint(style, "│"));
}

/* The defender faces down the page, so its left is on the right. */
static void print_rank(const Battlefield *field, int side, int rank, bool full)
{
    const Company *companies[FILES];
    int groups[FILES];
    for (int file = 0; file < FILES; file++) {
        groups[file] = PLACES[rank][side == ATTACKER ? file : FILES - 1 - file];
        companies[file] = groups[file] == NO_GROUP ? NULL : field->groups[side][groups[file]];
        if (!companies[file]) groups[file] = NO_GROUP;
    }
    for (int line = 0;; line++) {
        const char *text = "";
        for (int file = 0; file < FILES; file++) {
            if (groups[file] == NO_GROUP) continue;
            bool closes = !companies[file];
            const char *gap = repeated(" ", 2 + file * (BOX_WIDTH + 1) - text_width(text));
            text = format("%s%s%s", text, gap,
                          box_line(groups[file], &companies[file], line, full ? 0 : MOST_LINES, side_style(side)));
            if (closes) groups[file] = NO_GROUP;
        }
        if (!*text) return;
        say("%s", text);
    }
}

void battlefield_print(const Battlefield *field, bool full)
{
    const char *rule = paint(DIM, repeated("·", BOX_WIDTH));
    for (int rank = RANKS - 1; rank >= 0; rank--) print_rank(field, DEFENDER, rank, full);
    say("  %s  ↑ %s   %s ↓  %s", rule, side_name(DEFENDER), side_name(ATTACKER), rule);
    for (int rank = 0; rank < RANKS; rank++) print_rank(field, ATTACKER, rank, full);
}
