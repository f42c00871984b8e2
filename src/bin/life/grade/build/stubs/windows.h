/* A stub for the part of <windows.h> that a console Life uses. console.c has the functions. */

#ifndef LIFE_WINDOWS_H
#define LIFE_WINDOWS_H

/* The real header brings these in too. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

typedef int BOOL;
typedef char CHAR, TCHAR;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD, *LPDWORD;
typedef void *HANDLE;

typedef struct _COORD {
    SHORT X, Y;
} COORD;

typedef struct _SMALL_RECT {
    SHORT Left, Top, Right, Bottom;
} SMALL_RECT;

typedef struct _CONSOLE_CURSOR_INFO {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define CP_UTF8 65001
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define VK_RETURN 13
#define VK_ESCAPE 27
#define VK_SPACE 32

#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

void Sleep(DWORD milliseconds);
HANDLE GetStdHandle(DWORD which);
BOOL SetConsoleCursorPosition(HANDLE console, COORD place);
BOOL SetConsoleTextAttribute(HANDLE console, WORD colours);
BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL FillConsoleOutputCharacter(HANDLE console, CHAR fill, DWORD count, COORD from, LPDWORD done);
BOOL LifeIgnores(int unused, ...);

/* These change nothing that is marked, so they only succeed. No key is held down. */
#define FillConsoleOutputAttribute(...) LifeIgnores(0, __VA_ARGS__)
#define GetConsoleCursorInfo(...) LifeIgnores(0, __VA_ARGS__)
#define SetConsoleCursorInfo(...) LifeIgnores(0, __VA_ARGS__)
#define GetConsoleMode(...) LifeIgnores(0, __VA_ARGS__)
#define SetConsoleMode(...) LifeIgnores(0, __VA_ARGS__)
#define SetConsoleCP(...) LifeIgnores(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) LifeIgnores(0, __VA_ARGS__)
#define SetConsoleTitle(...) LifeIgnores(0, __VA_ARGS__)
#define SetConsoleTitleA SetConsoleTitle
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define GetAsyncKeyState(key) 0
#define GetKeyState(key) 0

#ifdef __cplusplus
}
#endif
#endif
