/* A war file: the rules of some wars, and the guilds, owners and rosters with which they start. */
#ifndef FRAY_WAR_FILE_H
#define FRAY_WAR_FILE_H

#include "rules/library.h"
#include "war/war.h"

extern const Shape WAR_FILE_SHAPE, LISTED_RESULT_SHAPE;

/* Whether a document is meant as a war file, and not as a scenario or a pack. */
bool is_war_file(const Value *document);

/* The rules that a war file gives, in the context's arena. Returns NULL, and reports why, if it has any error. */
const WarRules *war_file_rules(Context *context, const Library *library, const Value *document);

/* A war that has been given the file's guilds, owners and rosters as the host's commands. Returns NULL, and reports
 * each that was refused at its place in the file. */
War *war_file_start(Context *context, const WarRules *rules, const Value *document, Moment now);

#endif
