/* On Windows, fflush(stdin) throws away what was typed and not yet read. Elsewhere it does nothing,
   and a menu that counts on it would refuse the same letters for ever. */

#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>

#ifdef __linux__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif

static FILE *life_emptied_if_input(FILE *stream) {
    if (stream == stdin) fpurge(stream);
    return stream;
}

#define fflush(stream) fflush(life_emptied_if_input(stream))
