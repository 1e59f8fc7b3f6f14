/* Threat: how dangerous a unit is, as one number and a word.
 *
 * Two bodies of troops that trade strikes are a match when offence times toughness is the same for both, so
 *
 *     threat = sqrt(offence * toughness) * edge
 *
 * which doubles when the figures do. Offence is the damage that the unit deals in a turn, and toughness the damage,
 * before armour, that it takes to destroy. Both are averaged over the pack's rivals, so that armour, damage types and
 * `versus` count for what they are worth in that game. The edge is for all that neither measures. */
#ifndef FRAY_RULES_THREAT_H
#define FRAY_RULES_THREAT_H

#include "rules/unit.h"

typedef struct Threat {
    double score;
    double offence, toughness, edge;
} Threat;

/* Gives a pack that has been read with no errors its rivals: some of its fighting types, spread evenly. */
void threat_choose_rivals(Context *context, Pack *pack);

/* By the unit's figures, wounds, morale and mana, and wherever it stands. A worker has none. */
Threat unit_threat(const Pack *pack, const Unit *unit);

/* "weak", "medium", "strong", "deadly" or "epic". */
const char *threat_word(const Pack *pack, double score);

#endif
