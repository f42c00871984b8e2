<?php
// A right answer to the assignment in PHP. A cell is a number: 100 times its row, plus its column.

const SEEDS = [1 => [404, 405, 406, 504, 505, 506], 2 => [908, 909, 910]];

function ask(string $question): int {
    do {
        echo $question;
        $answer = trim(fgets(STDIN));
    } while ($answer !== '1' && $answer !== '2');
    return (int) $answer;
}

function step(array $live): array {
    $around = [];
    foreach ($live as $cell) {
        foreach ([-101, -100, -99, -1, 1, 99, 100, 101] as $way) $around[] = $cell + $way;
    }
    $next = [];
    foreach (array_count_values($around) as $cell => $count) {
        if ($count === 3 || ($count === 2 && in_array($cell, $live))) $next[] = $cell;
    }
    sort($next);
    return $next;
}

function show(array $live): void {
    echo "\e[2J\e[H";
    foreach (range(0, 19) as $row) {
        foreach (range(0, 19) as $column) echo in_array(100 * $row + $column, $live) ? 'o ' : '· ';
        echo "\n";
    }
    usleep(40000);
}

do {
    $live = SEEDS[ask("1) Brick\n2) Blinker\n> ")];
    show($live);
    for ($generation = 1, $repeats = 0; $generation <= 100 && $repeats < 10; $generation++) {
        $repeats = step($live) === $live ? $repeats + 1 : 1;
        $live = step($live);
        show($live);
    }
} while (ask('Again? 1 = yes, 2 = no: ') === 1);
