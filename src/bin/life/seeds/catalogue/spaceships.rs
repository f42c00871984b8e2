//! Patterns that come back in another place.

use super::entry::Behaviour::Flies;
use super::entry::{Cells, Entry, board};

pub const ENTRIES: &[Entry] = &[
    Entry::new("glider", "Glider", Cells::Board(board!("glider")))
        .that(
            Flies { period: 4, cells: 1, diagonally: true },
            "No cell moves, yet the shape walks away: the smallest spaceship.",
        )
        .found_by("Richard Guy", 1970)
        .on_menu(1, "walks to the corner and turns into a block"),
    Entry::new(
        "lightweight-spaceship",
        "Lightweight spaceship",
        Cells::Pattern(board!("lightweight-starship")),
    )
    .that(
        Flies { period: 4, cells: 2, diagonally: false },
        "The smallest ship that flies straight.",
    )
    .found_by("John Conway", 1970),
    Entry::new(
        "middleweight-spaceship",
        "Middleweight spaceship",
        Cells::Pattern("3bo$bo3bo$o$o4bo$5ob!"),
    )
    .that(
        Flies { period: 4, cells: 2, diagonally: false },
        "One cell longer, with a spark that dies at once.",
    )
    .found_by("John Conway", 1970),
    Entry::new(
        "heavyweight-spaceship",
        "Heavyweight spaceship",
        Cells::Pattern("3b2o$bo4bo$o$o5bo$6ob!"),
    )
    .that(
        Flies { period: 4, cells: 2, diagonally: false },
        "Any longer, and its own sparks would wreck it.",
    )
    .found_by("John Conway", 1970),
    Entry::new(
        "schick-engine",
        "Schick engine",
        Cells::Pattern(
            "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o14b!",
        ),
    )
    .that(
        Flies { period: 12, cells: 6, diagonally: false },
        "Two ships tow a cloud that flares up and fades.",
    )
    .found_by("Paul Schick", 1972),
    Entry::new(
        "coe-ship",
        "Coe ship",
        Cells::Pattern("4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2ob!"),
    )
    .that(
        Flies { period: 16, cells: 8, diagonally: false },
        "A ship with a tail that keeps breaking off.",
    )
    .found_by("Tim Coe", 1995),
    Entry::new(
        "weekender",
        "Weekender",
        Cells::Pattern(
            "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$\
             5b2o2b2o5b!",
        ),
    )
    .that(
        Flies { period: 7, cells: 2, diagonally: false },
        "A wide ship that was found by a computer search.",
    )
    .found_by("David Eppstein", 2000),
    Entry::new(
        "loafer",
        "Loafer",
        Cells::Pattern("b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"),
    )
    .that(
        Flies { period: 7, cells: 1, diagonally: false },
        "It pushes a loaf along, in no hurry at all.",
    )
    .found_by("Josh Ball", 2013),
    Entry::new(
        "copperhead",
        "Copperhead",
        Cells::Pattern("b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o2b!"),
    )
    .that(
        Flies { period: 10, cells: 1, diagonally: false },
        "So small and slow that it was overlooked for decades.",
    ),
];
