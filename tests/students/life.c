/* A right answer to the assignment in C, with six presets and the usual habits. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SIDE = 20, PRESETS = 6 };

/* A slash starts the next row of a seed. */
static const char *const SEEDS[PRESETS][2] = {
    {"Glider", ".o/..o/ooo"},     {"Small exploder", ".o/ooo/o.o/.o"},
    {"Row of ten", "oooooooooo"}, {"Blinker", "ooo"},
    {"Toad", ".ooo/ooo"},         {"Beacon", "oo/oo/..oo/..oo"},
};

static bool board[SIDE][SIDE];

static int ask(const char *question, int highest) {
    char line[80];
    for (;;) {
        printf("%s ", question);
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) exit(0);
        int number = atoi(line);
        if (number >= 1 && number <= highest) return number;
        printf("Type a number from 1 to %d.\n", highest);
    }
}

static void place(const char *seed) {
    memset(board, 0, sizeof board);
    for (int row = 8, column = 5; *seed; seed++) {
        if (*seed == '/') {
            row++;
            column = 5;
        } else {
            board[row][column++] = *seed == 'o';
        }
    }
}

static bool is_alive(int row, int column) {
    return row >= 0 && row < SIDE && column >= 0 && column < SIDE && board[row][column];
}

/* Returns whether any cell changed. */
static bool step(void) {
    bool next[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int in_square = 0;
            for (int cell = 0; cell < 9; cell++) {
                in_square += is_alive(row + cell / 3 - 1, column + cell % 3 - 1);
            }
            next[row][column] = in_square == 3 || (in_square == 4 && board[row][column]);
        }
    }
    bool has_changed = memcmp(board, next, sizeof board) != 0;
    memcpy(board, next, sizeof board);
    return has_changed;
}

static void show(int generation) {
#ifdef _WIN32
    printf("\033[2J\033[H");
#else
    if (system("clear") != 0) exit(1);
#endif
    printf("Generation %d\n", generation);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) printf(board[row][column] ? "o " : "· ");
        printf("\n");
    }
    fflush(stdout);
    usleep(200 * 1000);
}

int main(void) {
    do {
        for (int preset = 0; preset < PRESETS; preset++) {
            printf("%d. %s\n", preset + 1, SEEDS[preset][0]);
        }
        place(SEEDS[ask("Your choice:", PRESETS) - 1][1]);
        show(0);
        for (int generation = 1, repeats = 0; generation <= 100 && repeats < 10; generation++) {
            repeats = step() ? 1 : repeats + 1;
            show(generation);
        }
    } while (ask("Play again? (1 = yes, 2 = no)", 2) == 1);
    return 0;
}
