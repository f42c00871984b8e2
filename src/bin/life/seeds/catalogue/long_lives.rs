//! Small seeds that take long to settle.

use super::entry::Behaviour::{Dies, Settles};
use super::entry::{Cells, Entry, board};

pub const ENTRIES: &[Entry] = &[
    Entry::new("t-tetromino", "T-tetromino", Cells::Pattern("3o$bob!"))
        .that(Settles { generation: 9 }, "It spreads into a traffic light of four blinkers."),
    Entry::new("z-hexomino", "Z-hexomino", Cells::Board(board!("z-hexomino")))
        .that(Dies { generation: 45 }, "It spreads out in two halves, and leaves nothing.")
        .on_menu(12, "spreads out, then vanishes"),
    Entry::new("century", "Century", Cells::Pattern("2b2o$3o$bo2b!"))
        .that(Settles { generation: 103 }, "Six cells, named for about how long they last."),
    Entry::new("herschel", "Herschel", Cells::Pattern("o$obo$3o$2bo!")).that(
        Settles { generation: 128 },
        "Builders of Life machines steer it along tracks of still lifes.",
    ),
    Entry::new("diehard", "Diehard", Cells::Pattern("6bo$2o$bo3b3o!"))
        .that(Dies { generation: 130 }, "Seven cells that look set to last, and then vanish."),
    Entry::new("b-heptomino", "B-heptomino", Cells::Pattern("ob2o$3o$bo2b!")).that(
        Settles { generation: 148 },
        "It surges forward, and turns up in nearly every random board.",
    ),
    Entry::new("pi-heptomino", "Pi-heptomino", Cells::Pattern("3o$obo$obo!"))
        .that(Settles { generation: 173 }, "Its left and right stay mirror images to the end."),
    Entry::new("thunderbird", "Thunderbird", Cells::Pattern("3o2$bo$bo$bob!"))
        .that(Settles { generation: 243 }, "Two blinkers, placed too close together."),
    Entry::new("r-pentomino", "R-pentomino", Cells::Board(board!("r-pentomino")))
        .that(
            Settles { generation: 1103 },
            "The first glider was spotted in the wake of these five cells.",
        )
        .on_menu(11, "five cells that boil for a long time"),
    Entry::new("acorn", "Acorn", Cells::Pattern("bo$3bo$2o2b3o!"))
        .that(Settles { generation: 5206 }, "Seven cells that grow into a whole forest.")
        .found_by("Charles Corderman", 1971),
    Entry::new("rabbits", "Rabbits", Cells::Pattern("o3b3o$3o2bo$bo5b!"))
        .that(Settles { generation: 17331 }, "Nine cells that breed and breed.")
        .found_by("Andrew Trevorrow", 1986),
];
