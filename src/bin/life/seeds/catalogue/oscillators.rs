//! Patterns that come back in the same place.

use super::entry::Behaviour::Oscillates;
use super::entry::{Cells, Entry, board};

pub const ENTRIES: &[Entry] = &[
    Entry::new("blinker", "Blinker", Cells::Board(board!("blinker")))
        .that(
            Oscillates { period: 2 },
            "The ends die of loneliness while two cells are born at the sides.",
        )
        .found_by("John Conway", 1970)
        .on_menu(8, "flips between a row and a column"),
    Entry::new("toad", "Toad", Cells::Pattern("b3o$3ob!"))
        .that(Oscillates { period: 2 }, "Two rows of three that seem to pant.")
        .found_by("Simon Norton", 1970),
    Entry::new("beacon", "Beacon", Cells::Board(board!("beacon")))
        .that(
            Oscillates { period: 2 },
            "The inner corners die of overcrowding, and are born again.",
        )
        .found_by("John Conway", 1970)
        .on_menu(9, "two blocks whose inner corners blink"),
    Entry::new("clock", "Clock", Cells::Pattern("2bo$obo$bobo$bo2b!"))
        .that(Oscillates { period: 2 }, "Its arms tick to and fro about a steady middle.")
        .found_by("Simon Norton", 1970),
    Entry::new("pulsar", "Pulsar", Cells::Board(board!("pulsar")))
        .that(
            Oscillates { period: 3 },
            "Large as it is, it often grows out of a small symmetric seed.",
        )
        .found_by("John Conway", 1970)
        .on_menu(10, "beats every 3 generations"),
    Entry::new("caterer", "Caterer", Cells::Pattern("2bo$o3b4o$o3bo$o$3bo$b2o5b!"))
        .that(Oscillates { period: 3 }, "Small, restless and without any symmetry.")
        .found_by("Dean Hickerson", 1989),
    Entry::new("mold", "Mold", Cells::Pattern("3b2o$2bo2bo$o2bobo$4bo$ob2o$bo4b!"))
        .that(Oscillates { period: 4 }, "A loaf with something growing on its side.")
        .found_by("Achim Flammenkamp", 1988),
    Entry::new(
        "pinwheel",
        "Pinwheel",
        Cells::Pattern(
            "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o6b!",
        ),
    )
    .that(
        Oscillates { period: 4 },
        "Three cells turn round inside a wall that four blocks hold up.",
    )
    .found_by("Simon Norton", 1970),
    Entry::new(
        "octagon",
        "Octagon",
        Cells::Pattern("3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o3b!"),
    )
    .that(Oscillates { period: 5 }, "A ring that breathes in and out."),
    Entry::new("unix", "Unix", Cells::Pattern("b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o4b!"))
        .that(
            Oscillates { period: 6 },
            "Two blocks nibble at the shape between them, which grows back.",
        )
        .found_by("David Buckingham", 1976),
    Entry::new("figure-eight", "Figure eight", Cells::Pattern("3o$3o$3o$3b3o$3b3o$3b3o!"))
        .that(Oscillates { period: 8 }, "Two squares that melt into each other and part again.")
        .found_by("Simon Norton", 1970),
    Entry::new(
        "koks-galaxy",
        "Kok's galaxy",
        Cells::Pattern("6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"),
    )
    .that(Oscillates { period: 8 }, "Four arms that seem to swirl about the middle.")
    .found_by("Jan Kok", 1971),
    Entry::new("tumbler", "Tumbler", Cells::Board(board!("tumbler")))
        .that(Oscillates { period: 14 }, "Halfway through its period it stands on its head.")
        .found_by("George Collins", 1970)
        .on_menu(6, "turns upside down every 7 generations"),
    Entry::new("pentadecathlon", "Pentadecathlon", Cells::Pattern("2bo4bo$2ob4ob2o$2bo4bo2b!"))
        .that(Oscillates { period: 15 }, "A plain row of ten cells turns into this.")
        .found_by("John Conway", 1970),
    Entry::new(
        "queen-bee-shuttle",
        "Queen bee shuttle",
        Cells::Pattern("9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"),
    )
    .that(
        Oscillates { period: 30 },
        "At each turn the bee leaves a beehive, which is cleared away.",
    )
    .found_by("Bill Gosper", 1970),
];
