/* The functions of <fray/scenario.h>. */
#include "api/handles.h"

/* Reads `source` if it has bytes, and else the file that it names. */
static FrayStatus open_scenario(FrayEngine *engine, Source source, const char *argument, FrayScenario **scenario)
{
    if (scenario) *scenario = NULL;
    Context context;
    FrayScenario *made = handle_begin(engine, source.file != NULL, sizeof *made, &context);
    if (!made) return FRAY_OUT_OF_MEMORY;

    if (check_given(&context, scenario, "scenario") &&
        check_given(&context, source.bytes ? source.bytes : source.file, argument)) {
        Library library = host_library(&engine->host);
        const Value *document = source.bytes ? document_parse(&context, source, DOCUMENT_LIMITS)
                                             : files_read(&context, &library.files, source.file, NULL, DOCUMENT_LIMITS);
        if (document) made->scenario = scenario_read(&context, &library, document);
    }
    made = handle_finish(engine, &made->handle, &context);
    if (made && engine->host.packs) engine->host.packs_are_lent = true;
    if (scenario) *scenario = made;
    return fray_last_status(engine);
}

FrayStatus fray_scenario_load(FrayEngine *engine, const char *path, FrayScenario **scenario)
{
    return open_scenario(engine, (Source){.file = path}, "path", scenario);
}

FrayStatus fray_scenario_parse(FrayEngine *engine, const char *text, size_t size, FrayScenario **scenario)
{
    return open_scenario(engine, (Source){.bytes = text, .size = size}, "text", scenario);
}

void fray_scenario_free(FrayScenario *scenario)
{
    handle_free((Handle *)scenario);
}

int fray_scenario_side_count(const FrayScenario *scenario)
{
    return scenario ? scenario->scenario->side_count : 0;
}

const char *fray_scenario_side_name(const FrayScenario *scenario, int side)
{
    return side >= 0 && side < fray_scenario_side_count(scenario) ? scenario->scenario->sides[side].name : NULL;
}

int fray_scenario_unit_count(const FrayScenario *scenario)
{
    return scenario ? scenario->scenario->unit_count : 0;
}

const char *fray_scenario_unit_id(const FrayScenario *scenario, int unit)
{
    return unit >= 0 && unit < fray_scenario_unit_count(scenario) ? scenario->scenario->units[unit].id : NULL;
}
