#include "chronicle.h"

#include "../term/numbers.h"

#include <string.h>

enum { SEASONS = 4, MOST_CHAPTERS = 5, FEWEST_YEARS = 5, PASSAGES_IN_A_CHAPTER = 9, LINE_WIDTH = 100 };

/* The years from one row of the census to another. */
typedef struct Chapter {
    const json_t *from, *to;
} Chapter;

static double gain(Chapter chapter, const char *key)
{
    return number_of(chapter.to, key) - number_of(chapter.from, key);
}

/* How much of something a chapter has for its length, where the whole campaign has 1. */
static double pace_of(Chapter chapter, Chapter whole, const char *key)
{
    return gain(whole, key) > 0 ? gain(chapter, key) / gain(whole, key) * gain(whole, "turn") / gain(chapter, "turn")
                                : 0;
}

/* A chapter is named for what it has most of, but never as the last one was. */
static const char *title_of(Chapter chapter, Chapter whole, const char *last)
{
    static const struct {
        const char *key, *title;
    } THEMES[] = {{"cities", "The age of settlers"},
                  {"people", "The fat years"},
                  {"sacks", "Fire and sword"},
                  {"famines", "The hungry years"}};
    const char *title = gain(chapter, "sacks") > 0 ? "An uneasy balance" : "A quiet time";
    double most = 0.8;
    if (number_of(chapter.from, "turn") == 0) return "The first banners";
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        double pace = pace_of(chapter, whole, THEMES[i].key);
        if (pace <= most || strcmp(THEMES[i].title, last) == 0) continue;
        most = pace;
        title = THEMES[i].title;
    }
    return title;
}

static Style style_of(const json_t *passage)
{
    static const struct {
        const char *kind;
        Style style;
    } STYLES[] = {{"sack", RED},    {"revenge", RED},   {"feud", RED},       {"siege", RED},   {"clash", RED},
                  {"ruin", YELLOW}, {"famine", YELLOW}, {"war", BLUE},       {"guild", BLUE},  {"lair", MAGENTA},
                  {"lead", BOLD},   {"end", BOLD},      {"founding", GREEN}, {"growth", GREEN}};
    for (size_t i = 0; i < COUNT_OF(STYLES); i++)
        if (has_text(passage, "kind", STYLES[i].kind)) return STYLES[i].style;
    return CYAN;
}

/* Breaks a text between its words, and keeps its later lines in from the margin's width. */
static void say_beside(const char *margin, const char *text)
{
    const char *line = "";
    for (const char *word = text; *word; word += strspn(word, " ")) {
        const char *next = format("%.*s", (int)strcspn(word, " "), word);
        word += strlen(next);
        if (*line && text_width(margin) + text_width(line) + 1 + text_width(next) > LINE_WIDTH) {
            say("%s%s", margin, line);
            margin = repeated(" ", text_width(margin));
            line = "";
        }
        line = joined(line, " ", next);
    }
    say("%s%s", margin, line);
}

static bool is_in(Chapter chapter, const json_t *passage)
{
    double turn = number_of(passage, "turn");
    return turn > number_of(chapter.from, "turn") && turn <= number_of(chapter.to, "turn");
}

/* Marks a chapter's weightiest passages. Each that is chosen makes the others of its kind weigh less, for variety. */
static void choose(const json_t *story, Chapter chapter, bool *chosen)
{
    size_t count = json_array_size(story);
    double *weights = lasting(count + 1, sizeof *weights);
    for (size_t i = 0; i < count; i++)
        if (is_in(chapter, json_array_get(story, i))) weights[i] = number_of(json_array_get(story, i), "weight");
    for (int told = 0; told < PASSAGES_IN_A_CHAPTER; told++) {
        size_t best = count;
        for (size_t i = 0; i < count; i++)
            if (!chosen[i] && weights[i] > weights[best]) best = i;
        if (best == count) return;
        chosen[best] = true;
        const json_t *kind = part_of(json_array_get(story, best), "kind");
        for (size_t i = 0; i < count; i++)
            if (weights[i] > 0 && json_equal(part_of(json_array_get(story, i), "kind"), kind)) weights[i] *= 0.7;
    }
}

static const char *summary_of(Chapter chapter)
{
    double people = number_of(chapter.to, "people"), cities = number_of(chapter.to, "cities");
    const char *summary = format("The world %s to %s people in %s %s", gain(chapter, "people") < 0 ? "shrank" : "grew",
                                 amount(people), amount(cities), cities == 1 ? "city" : "cities");
    summary = joined(summary, "; ", counted(gain(chapter, "battles"), "battle"));
    if (gain(chapter, "sacks") > 0) summary = joined(summary, ", ", counted(gain(chapter, "sacks"), "sack"));
    if (gain(chapter, "famines") > 0) summary = joined(summary, ", ", counted(gain(chapter, "famines"), "famine"));
    return format("%s.", summary);
}

static void print_chapter(const json_t *story, Chapter chapter, const char *title, bool full)
{
    int first = (int)number_of(chapter.from, "turn") / SEASONS + 1;
    int last = ((int)number_of(chapter.to, "turn") - 1) / SEASONS + 1;
    say("\n%s %s", paint(BOLD, title),
        paint(DIM, first == last ? format("(year %d)", first) : format("(years %d to %d)", first, last)));
    bool *chosen = lasting(json_array_size(story) + 1, sizeof *chosen);
    if (!full) choose(story, chapter, chosen);
    FOR_EACH_JSON (passage, story) {
        if (!is_in(chapter, passage) || !(full || chosen[passage_index])) continue;
        const char *date =
            format("%s %*.0f", text_of(passage, "season"), text_width(format("%d", last)), number_of(passage, "year"));
        say_beside(format("  %s  ", paint(style_of(passage), date)), text_of(passage, "text"));
    }
    say("  %s", paint(DIM, summary_of(chapter)));
}

void chronicle_print(const json_t *campaign, bool full)
{
    const json_t *census = part_of(campaign, "census");
    size_t years = json_array_size(census) - 1, length = (years + MOST_CHAPTERS - 1) / MOST_CHAPTERS;
    if (length < FEWEST_YEARS) length = FEWEST_YEARS;
    Chapter whole = {json_array_get(census, 0), json_array_get(census, years)};
    const char *title = "";
    for (size_t from = 0; from < years; from += length) {
        Chapter chapter = {json_array_get(census, from),
                           from + length < years ? json_array_get(census, from + length) : whole.to};
        title = title_of(chapter, whole, title);
        print_chapter(part_of(campaign, "story"), chapter, title, full);
    }
}
