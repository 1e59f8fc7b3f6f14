/* The terms on which a pack's types meet at equal cost: who enters, where they fight, and what each side may spend. */
#ifndef FRAY_LAB_TOURNAMENT_H
#define FRAY_LAB_TOURNAMENT_H

#include "lab/odds.h"
#include "lab/template.h"

enum { MOST_ENTRANTS = 256 };

typedef struct Entrant {
    const UnitType *type;
    const char *key;
    double cost;
    int64_t unit_size; /* its max_figures */
} Entrant;

static inline const char *entrant_label(const Entrant *entrant)
{
    const char *label = value_text(entrant->type->entry.source, "label");
    return label ? label : entrant->type->entry.name;
}

typedef struct Tournament {
    const Pack *pack;
    Template template;
    Names names;
    Entrant *entrants; /* beside the names */
    Numbers workers;   /* the types that were left out since they never fight */
    double budget;
    OddsOptions options; /* its trials are for each pair, and its budget of strikes for each battle */
} Tournament;

extern const Field TOURNAMENT_FIELDS[];

/* Reads a record that has TOURNAMENT_FIELDS. Returns NULL, and reports why, if the types cannot meet. */
Tournament *tournament_read(const Record *record, const Files *files, const Pack *pack, const OddsOptions *options);

/* The same terms with another pack. An entrant that it lacks, or has no cost for, has no type. */
const Tournament *tournament_with(Context *context, const Tournament *tournament, const Pack *pack);

/* The trials for each pair that suit a study which fights each pair so many times over. */
uint64_t tournament_trials(const Tournament *tournament, int passes);

/* Adds the keys with which a reply about a tournament opens. */
void tournament_write(Value *reply, const Tournament *tournament);

#endif
