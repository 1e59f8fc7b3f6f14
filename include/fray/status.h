/* How a call ended, and the markers that every public header needs. */
#ifndef FRAY_STATUS_H
#define FRAY_STATUS_H

#ifdef __cplusplus
#define FRAY_LINKAGE extern "C"
#else
#define FRAY_LINKAGE extern
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define FRAY_API FRAY_LINKAGE __attribute__((visibility("default")))
#else
#define FRAY_API FRAY_LINKAGE
#endif

/* Later releases may add statuses. Treat any that is not FRAY_OK as a failure. */
typedef enum FrayStatus {
    FRAY_OK = 0,
    FRAY_BAD_INPUT = 1,   /* a document or an argument is wrong, unreadable or past a limit */
    FRAY_OVER_BUDGET = 2, /* the run needs more work than its work budget allows */
    FRAY_CANCELLED = 3,
    FRAY_OUT_OF_MEMORY = 4,
    FRAY_OVER_LIMIT = 5 /* the result would pass a fixed limit, such as that on events; no budget raises it */
} FrayStatus;

#endif
