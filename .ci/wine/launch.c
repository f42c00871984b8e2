/* Runs a command in a console whose output mode is the number in MODE. With 7, escape codes are
   already on, as in Windows Terminal; with 3 they are off, as in the older console. */
#include <process.h>
#include <stdlib.h>
#include <windows.h>

int main(int count, char **words) {
    const char *mode = getenv("MODE");
    if (count < 2 || !mode || !SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), atoi(mode))) {
        return 99;
    }
    return (int)_spawnv(_P_WAIT, words[1], (const char *const *)words + 1);
}
