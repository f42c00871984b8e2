/* An answer to the assignment that draws with curses. */

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 20, PAUSE_IN_MS = 40 };

/* A ring of dead cells lies round the board. */
static bool board[SIDE + 2][SIDE + 2];

static int ask(const char *question) {
    char line[16] = "";
    while (strcmp(line, "1") != 0 && strcmp(line, "2") != 0) {
        mvprintw(SIDE + 2, 0, "%s ", question);
        clrtoeol();
        getnstr(line, sizeof line - 1);
    }
    return atoi(line);
}

/* Returns whether any cell changed. */
static bool step(void) {
    bool next[SIDE + 2][SIDE + 2] = {{false}};
    for (int row = 1; row <= SIDE; row++) {
        for (int column = 1; column <= SIDE; column++) {
            int in_square = 0;
            for (int cell = 0; cell < 9; cell++) {
                in_square += board[row + cell / 3 - 1][column + cell % 3 - 1];
            }
            next[row][column] = in_square == 3 || (in_square == 4 && board[row][column]);
        }
    }
    bool has_changed = memcmp(board, next, sizeof board) != 0;
    memcpy(board, next, sizeof board);
    return has_changed;
}

static void show(int generation) {
    erase();
    mvprintw(0, 0, "Generation %d", generation);
    for (int row = 1; row <= SIDE; row++) {
        for (int column = 1; column <= SIDE; column++) {
            mvaddch(row, 2 * (column - 1), board[row][column] ? 'o' : '.');
        }
    }
    refresh();
    napms(PAUSE_IN_MS);
}

static void play(int preset) {
    memset(board, 0, sizeof board);
    board[9][9] = board[9][10] = board[9][11] = true;
    if (preset == 1) board[10][9] = board[10][10] = board[10][11] = true;
    show(0);
    for (int generation = 1, repeats = 0; generation <= 100 && repeats < 10; generation++) {
        repeats = step() ? 1 : repeats + 1;
        show(generation);
    }
}

int main(void) {
    initscr();
    do {
        clear();
        play(ask("1. Brick  2. Blinker  Your choice:"));
    } while (ask("Again? 1 = yes, 2 = no:") == 1);
    endwin();
    return 0;
}
