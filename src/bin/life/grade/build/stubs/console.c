/* The functions of the stubs for <windows.h> and <conio.h>, made of escape codes and a terminal's
   settings. This file is compiled with the student's, as any version of C or as C++. */

#include <poll.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "conio.h"
#include "windows.h"

/* A student's own function of the same name takes the place of one of these. */
#define WEAK __attribute__((weak))

enum { ROWS = 60, COLUMNS = 200, GREY_ON_BLACK = 7, GLANCE_IN_MS = 2 };

/* Returns the terminal's settings as they were. */
static struct termios take_single_keys(void) {
    struct termios before = {0}, after;
    fflush(stdout);
    tcgetattr(STDIN_FILENO, &before);
    after = before;
    after.c_lflag &= ~ICANON;
    tcsetattr(STDIN_FILENO, TCSANOW, &after);
    return before;
}

/* Windows counts blue as 1 and red as 4, and a terminal the other way round. */
static int terminal_colour(int colour) {
    return (colour & 1) << 2 | (colour & 2) | (colour & 4) >> 2 | (colour & 8);
}

#ifdef __cplusplus
extern "C" {
#endif

/* The Windows console shows all that is printed at once, so nothing may wait in a buffer here. */
WEAK void Sleep(DWORD milliseconds) {
    fflush(stdout);
    poll(NULL, 0, (int)milliseconds);
}

WEAK int _getch(void) {
    struct termios before = take_single_keys();
    unsigned char key;
    int is_read = read(STDIN_FILENO, &key, 1) == 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return !is_read ? EOF : key == '\n' ? '\r' : key;
}

WEAK int _getche(void) { return putchar(_getch()); }

/* It waits a moment, so that a loop that asks again and again does not fill a processor. */
WEAK int _kbhit(void) {
    struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
    take_single_keys();
    return poll(&keyboard, 1, GLANCE_IN_MS) > 0;
}

WEAK HANDLE GetStdHandle(DWORD which) { return stdout; }

WEAK BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
    return printf("\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}

WEAK BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) {
    if (colours == GREY_ON_BLACK) return printf("\033[0m") > 0;
    printf("\033[0m\033[38;5;%dm", terminal_colour(colours));
    if (colours >> 4) printf("\033[48;5;%dm", terminal_colour(colours >> 4));
    return TRUE;
}

WEAK BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO window = {
        {COLUMNS, ROWS}, {0, 0}, GREY_ON_BLACK, {0, 0, COLUMNS - 1, ROWS - 1}, {COLUMNS, ROWS}};
    *info = window;
    return TRUE;
}

/* Programs use this to fill the whole screen with blanks. */
WEAK BOOL FillConsoleOutputCharacter(HANDLE console, CHAR fill, DWORD count, COORD from, LPDWORD done) {
    if (done) *done = count;
    return printf("\033[2J") > 0;
}

BOOL LifeIgnores(int unused, ...) { return TRUE; }
void life_gotoxy(int column, int row) { printf("\033[%d;%dH", row, column); }
void life_clrscr(void) { printf("\033[H\033[2J"); }
void life_textcolor(int colour) { SetConsoleTextAttribute(stdout, (WORD)colour); }

WEAK void _sleep(DWORD milliseconds) { Sleep(milliseconds); }
WEAK int getch(void) { return _getch(); }
WEAK int getche(void) { return _getche(); }
WEAK int kbhit(void) { return _kbhit(); }

#ifdef __cplusplus
}
#else
WEAK void gotoxy(int column, int row) { life_gotoxy(column, row); }
WEAK void clrscr(void) { life_clrscr(); }
WEAK void textcolor(int colour) { life_textcolor(colour); }
#endif
