/* What the WebAssembly module needs beside the library: JavaScript cannot make a pointer to a function. */
#include <fray/fray.h>

#ifdef __wasm__
__attribute__((import_module("fray"), import_name("progress")))
#endif
void host_progress(double done, double total);
FRAY_API void fray_watch(FrayEngine *engine);

static void pass_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    host_progress((double)done, (double)total);
}

void fray_watch(FrayEngine *engine)
{
    fray_set_progress(engine, pass_progress, NULL);
}
