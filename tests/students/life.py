"""An answer to the assignment in Python, with one fault: a letter for a number crashes it."""

import time

Cells = set[tuple[int, int]]

SIDE: range = range(20)
SEEDS: list[Cells] = [{(4, 4), (4, 5), (4, 6), (5, 4), (5, 5), (5, 6)}, {(9, 8), (9, 9), (9, 10)}]


def ask(question: str) -> int:
    while (number := int(input(question))) not in (1, 2):
        print("Type 1 or 2.")
    return number


def lives(cells: Cells, row: int, column: int) -> bool:
    in_square = sum(abs(row - y) <= 1 and abs(column - x) <= 1 for y, x in cells)
    return in_square == 3 or (in_square == 4 and (row, column) in cells)


def play(cells: Cells) -> None:
    repeats = 0
    for generation in range(101):
        print(f"\033[2J\033[HGeneration {generation}")
        for row in SIDE:
            print(*("o" if (row, column) in cells else "·" for column in SIDE))
        time.sleep(0.1)
        if repeats == 10:
            return
        after = {(row, column) for row in SIDE for column in SIDE if lives(cells, row, column)}
        repeats = repeats + 1 if after == cells else 1
        cells = after


while True:
    play(SEEDS[ask("[1] Brick  [2] Blinker\n> ") - 1])
    if ask("1 to play again, 2 to stop: ") == 2:
        break
