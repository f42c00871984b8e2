// A right answer to the assignment in C++, with wrapped edges.

#include <array>
#include <chrono>
#include <iostream>
#include <string>
#include <thread>

const int SIDE = 20;
using Board = std::array<std::array<bool, SIDE>, SIDE>;

bool is_first_chosen(const std::string &question) {
    std::string answer;
    while (answer != "1" && answer != "2") {
        std::cout << question;
        if (!std::getline(std::cin, answer)) return false;
    }
    return answer == "1";
}

Board step(const Board &board) {
    Board next{};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int in_square = 0;
            for (int cell = 0; cell < 9; cell++) {
                int y = row + cell / 3 - 1, x = column + cell % 3 - 1;
                in_square += board[(y + SIDE) % SIDE][(x + SIDE) % SIDE];
            }
            next[row][column] = in_square == 3 || (in_square == 4 && board[row][column]);
        }
    }
    return next;
}

void show(const Board &board) {
    std::cout << "\033[2J\033[H";
    for (const std::array<bool, SIDE> &row : board) {
        for (bool is_alive : row) std::cout << (is_alive ? "o " : ". ");
        std::cout << std::endl;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
}

int main() {
    do {
        Board board{};
        board[0][0] = board[0][1] = board[0][2] = true;
        if (is_first_chosen("1 - Brick\n2 - Blinker\nWhich one? ")) {
            board[1][0] = board[1][1] = board[1][2] = true;
        }
        show(board);
        for (int generation = 1, repeats = 0; generation <= 100 && repeats < 10; generation++) {
            Board next = step(board);
            repeats = next == board ? repeats + 1 : 1;
            board = next;
            show(board);
        }
    } while (is_first_chosen("Again? (1 = yes, 2 = no) "));
}
