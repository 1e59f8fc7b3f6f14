/* Answers each line of standard input, a request, with a line. It is both C and C++. */
#include <fray/fray.h>
#include <stdio.h>

int main(void)
{
    static char request[1 << 22];
    FrayEngine *engine = fray_open();
    while (fgets(request, sizeof request, stdin)) puts(fray_call(engine, request));
    fray_close(engine);
    return 0;
}
