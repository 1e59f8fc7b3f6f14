/* One battle, fought to its end. */
#ifndef FRAY_BATTLE_H
#define FRAY_BATTLE_H

#include <fray/scenario.h>
#include <stdbool.h>

typedef struct FrayBattle FrayBattle;

/* Set `size` to the size of the struct. Zero is the default for everything else. */
typedef struct FrayBattleOptions {
    size_t size;
    uint64_t seed;
    uint64_t trial;       /* fights that trial of the forecast with the same seed */
    uint64_t work_budget; /* the most strikes that the battle may take; 0 for 20,000 million */
    bool events;          /* adds the events to fray_battle_json */
} FrayBattleOptions;

/* `options` may be NULL. */
FRAY_API FrayStatus fray_battle(FrayEngine *engine, const FrayScenario *scenario, const FrayBattleOptions *options,
                                FrayBattle **battle);
FRAY_API void fray_battle_free(FrayBattle *battle);

/* A side, or FRAY_DRAW. */
FRAY_API int fray_battle_winner(const FrayBattle *battle);
FRAY_API int fray_battle_rounds(const FrayBattle *battle);
/* A unit's living figures, routed ones too; 0 for a number out of range. */
FRAY_API int64_t fray_battle_figures(const FrayBattle *battle, int unit);
/* A digest of the result. Two machines that agree on it agree on the battle. */
FRAY_API uint64_t fray_battle_hash(const FrayBattle *battle);
/* The whole result, with each unit's state, as the `battle` call gives it. The battle owns the text. It is NULL if
 * memory has run out. */
FRAY_API const char *fray_battle_json(FrayBattle *battle);

#endif
