/* A scenario: the rules, the sides and their units, read and checked once, and then fought any number of times.
 *
 * A scenario never changes, so threads and engines may share it. It must outlive the battles and odds made from it.
 * If it names a pack from the `load_pack` call, the engine that holds the pack must outlive it. */
#ifndef FRAY_SCENARIO_H
#define FRAY_SCENARIO_H

#include <fray/engine.h>

typedef struct FrayScenario FrayScenario;

/* Stands for a side where nobody won. */
enum { FRAY_DRAW = -1 };

/* Reads a YAML or JSON file and the files that it names, through the resolver if one is set and else from disk. */
FRAY_API FrayStatus fray_scenario_load(FrayEngine *engine, const char *path, FrayScenario **scenario);
/* Reads YAML or JSON text. */
FRAY_API FrayStatus fray_scenario_parse(FrayEngine *engine, const char *text, size_t size, FrayScenario **scenario);
FRAY_API void fray_scenario_free(FrayScenario *scenario);

/* Sides and units count from 0. The attacker is side 0 and the defender side 1, and units follow side by side, as
 * listed. A name is NULL for a number out of range. */
FRAY_API int fray_scenario_side_count(const FrayScenario *scenario);
FRAY_API const char *fray_scenario_side_name(const FrayScenario *scenario, int side);
FRAY_API int fray_scenario_unit_count(const FrayScenario *scenario);
FRAY_API const char *fray_scenario_unit_id(const FrayScenario *scenario, int unit);

#endif
