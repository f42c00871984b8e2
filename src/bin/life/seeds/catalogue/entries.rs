//! The built-in seeds, family by family.

use super::entry::Behaviour::{Dies, Fires, Flies, Grows, Oscillates, Settles, Stays, Unstated};
use super::entry::Entry;
use super::entry::SeedText::{Board, Pattern};

/// The text of a file in `patterns/`.
macro_rules! board {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/patterns/", $name, ".txt"))
    };
}

/// Patterns that never change.
pub const STILL_LIFES: &[Entry] = &[
    Entry::new("block", "Block", Board(board!("block")))
        .that(Stays, "Each of its cells has three neighbours, so all four survive.")
        .on_menu(7, "never changes"),
    Entry::new("beehive", "Beehive", Pattern("b2o$o2bo$b2ob!"))
        .that(Stays, "A ring that is often left behind, in groups of four."),
    Entry::new("loaf", "Loaf", Pattern("b2o$o2bo$bobo$2bob!"))
        .that(Stays, "A lopsided ring, with one corner pushed in."),
    Entry::new("boat", "Boat", Pattern("2o$obo$bob!"))
        .that(Stays, "The only still life of five cells."),
    Entry::new("ship", "Ship", Pattern("2o$obo$b2o!"))
        .that(Stays, "A boat with both of its ends filled in."),
    Entry::new("tub", "Tub", Pattern("bo$obo$bob!"))
        .that(Stays, "Its middle has four neighbours, one too many for a birth."),
    Entry::new("pond", "Pond", Pattern("b2o$o2bo$o2bo$b2ob!"))
        .that(Stays, "A round bank about four empty cells."),
    Entry::new("barge", "Barge", Pattern("bo$obo$bobo$2bob!"))
        .that(Stays, "A tub, stretched along its diagonal."),
    Entry::new("long-boat", "Long boat", Pattern("bo$obo$bobo$2b2o!"))
        .that(Stays, "A boat, stretched along its diagonal."),
    Entry::new("mango", "Mango", Pattern("b2o$o2bo$bo2bo$2b2ob!"))
        .that(Stays, "A slanting ring that seldom turns up by chance."),
    Entry::new("eater", "Eater", Pattern("2o$o$b3o$3bo!"))
        .that(Stays, "It can swallow a glider and mend itself afterwards."),
    Entry::new("snake", "Snake", Pattern("2obo$ob2o!"))
        .that(Stays, "Two hooks that keep each other's ends alive."),
    Entry::new("aircraft-carrier", "Aircraft carrier", Pattern("2o$o2bo$2b2o!"))
        .that(Stays, "Its halves do not touch, yet each stops the other from growing."),
    Entry::new("ship-tie", "Ship-tie", Pattern("2o$obo$b2o$3b2o$3bobo$4b2o!"))
        .that(Stays, "Two ships, joined corner to corner."),
];

/// Patterns that come back in the same place.
pub const OSCILLATORS: &[Entry] = &[
    Entry::new("blinker", "Blinker", Board(board!("blinker")))
        .that(
            Oscillates { period: 2 },
            "The ends die of loneliness while two cells are born at the sides.",
        )
        .found_by("John Conway", 1970)
        .on_menu(8, "flips between a row and a column"),
    Entry::new("toad", "Toad", Pattern("b3o$3ob!"))
        .that(Oscillates { period: 2 }, "Two rows of three that seem to pant.")
        .found_by("Simon Norton", 1970),
    Entry::new("beacon", "Beacon", Board(board!("beacon")))
        .that(
            Oscillates { period: 2 },
            "The inner corners die of overcrowding, and are born again.",
        )
        .found_by("John Conway", 1970)
        .on_menu(9, "two blocks whose inner corners blink"),
    Entry::new("clock", "Clock", Pattern("2bo$obo$bobo$bo2b!"))
        .that(Oscillates { period: 2 }, "Its arms tick to and fro about a steady middle.")
        .found_by("Simon Norton", 1970),
    Entry::new("pulsar", "Pulsar", Board(board!("pulsar")))
        .that(
            Oscillates { period: 3 },
            "Large as it is, it often grows out of a small symmetric seed.",
        )
        .found_by("John Conway", 1970)
        .on_menu(10, "beats every 3 generations"),
    Entry::new("caterer", "Caterer", Pattern("2bo$o3b4o$o3bo$o$3bo$b2o5b!"))
        .that(Oscillates { period: 3 }, "Small, restless and without any symmetry.")
        .found_by("Dean Hickerson", 1989),
    Entry::new("mold", "Mold", Pattern("3b2o$2bo2bo$o2bobo$4bo$ob2o$bo4b!"))
        .that(Oscillates { period: 4 }, "A loaf with something growing on its side.")
        .found_by("Achim Flammenkamp", 1988),
    Entry::new(
        "pinwheel",
        "Pinwheel",
        Pattern("6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o6b!"),
    )
    .that(
        Oscillates { period: 4 },
        "Three cells turn round inside a wall that four blocks hold up.",
    )
    .found_by("Simon Norton", 1970),
    Entry::new("octagon", "Octagon", Pattern("3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o3b!"))
        .that(Oscillates { period: 5 }, "A ring that breathes in and out."),
    Entry::new("unix", "Unix", Pattern("b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o4b!"))
        .that(
            Oscillates { period: 6 },
            "Two blocks nibble at the shape between them, which grows back.",
        )
        .found_by("David Buckingham", 1976),
    Entry::new("figure-eight", "Figure eight", Pattern("3o$3o$3o$3b3o$3b3o$3b3o!"))
        .that(Oscillates { period: 8 }, "Two squares that melt into each other and part again.")
        .found_by("Simon Norton", 1970),
    Entry::new(
        "koks-galaxy",
        "Kok's galaxy",
        Pattern("6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"),
    )
    .that(Oscillates { period: 8 }, "Four arms that seem to swirl about the middle.")
    .found_by("Jan Kok", 1971),
    Entry::new("tumbler", "Tumbler", Board(board!("tumbler")))
        .that(Oscillates { period: 14 }, "Halfway through its period it stands on its head.")
        .found_by("George Collins", 1970)
        .on_menu(6, "turns upside down every 7 generations"),
    Entry::new("pentadecathlon", "Pentadecathlon", Pattern("2bo4bo$2ob4ob2o$2bo4bo2b!"))
        .that(Oscillates { period: 15 }, "A plain row of ten cells turns into this.")
        .found_by("John Conway", 1970),
    Entry::new(
        "queen-bee-shuttle",
        "Queen bee shuttle",
        Pattern("9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"),
    )
    .that(
        Oscillates { period: 30 },
        "At each turn the bee leaves a beehive, which is cleared away.",
    )
    .found_by("Bill Gosper", 1970),
];

/// Patterns that come back in another place.
pub const SPACESHIPS: &[Entry] = &[
    Entry::new("glider", "Glider", Board(board!("glider")))
        .that(
            Flies { period: 4, cells: 1, diagonally: true },
            "No cell moves, yet the shape walks away: the smallest spaceship.",
        )
        .found_by("Richard Guy", 1970)
        .on_menu(1, "walks to the corner and turns into a block"),
    Entry::new("lightweight-spaceship", "Lightweight spaceship", Pattern("b4o$o3bo$4bo$o2bo!"))
        .that(
            Flies { period: 4, cells: 2, diagonally: false },
            "The smallest ship that flies straight.",
        )
        .found_by("John Conway", 1970),
    Entry::new(
        "middleweight-spaceship",
        "Middleweight spaceship",
        Pattern("3bo$bo3bo$o$o4bo$5ob!"),
    )
    .that(
        Flies { period: 4, cells: 2, diagonally: false },
        "One cell longer, with a spark that dies at once.",
    )
    .found_by("John Conway", 1970),
    Entry::new("heavyweight-spaceship", "Heavyweight spaceship", Pattern("3b2o$bo4bo$o$o5bo$6ob!"))
        .that(
            Flies { period: 4, cells: 2, diagonally: false },
            "Any longer, and its own sparks would wreck it.",
        )
        .found_by("John Conway", 1970),
    Entry::new(
        "schick-engine",
        "Schick engine",
        Pattern("4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o14b!"),
    )
    .that(
        Flies { period: 12, cells: 6, diagonally: false },
        "Two ships tow a cloud that flares up and fades.",
    )
    .found_by("Paul Schick", 1972),
    Entry::new(
        "coe-ship",
        "Coe ship",
        Pattern("4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2ob!"),
    )
    .that(
        Flies { period: 16, cells: 8, diagonally: false },
        "A ship with a tail that keeps breaking off.",
    )
    .found_by("Tim Coe", 1995),
    Entry::new(
        "weekender",
        "Weekender",
        Pattern(
            "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$\
             5b2o2b2o5b!",
        ),
    )
    .that(
        Flies { period: 7, cells: 2, diagonally: false },
        "A wide ship that was found by a computer search.",
    )
    .found_by("David Eppstein", 2000),
    Entry::new("loafer", "Loafer", Pattern("b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"))
        .that(
            Flies { period: 7, cells: 1, diagonally: false },
            "It pushes a loaf along, in no hurry at all.",
        )
        .found_by("Josh Ball", 2013),
    Entry::new(
        "copperhead",
        "Copperhead",
        Pattern("b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o2b!"),
    )
    .that(
        Flies { period: 10, cells: 1, diagonally: false },
        "So small and slow that it was overlooked for decades.",
    ),
];

/// Small seeds that take long to settle.
pub const LONG_LIVES: &[Entry] = &[
    Entry::new("t-tetromino", "T-tetromino", Pattern("3o$bob!"))
        .that(Settles { generation: 9 }, "It spreads into a traffic light of four blinkers."),
    Entry::new("z-hexomino", "Z-hexomino", Board(board!("z-hexomino")))
        .that(Dies { generation: 45 }, "It spreads out in two halves, and leaves nothing.")
        .on_menu(12, "spreads out, then vanishes"),
    Entry::new("century", "Century", Pattern("2b2o$3o$bo2b!"))
        .that(Settles { generation: 103 }, "Six cells, named for about how long they last."),
    Entry::new("herschel", "Herschel", Pattern("o$obo$3o$2bo!")).that(
        Settles { generation: 128 },
        "Builders of Life machines steer it along tracks of still lifes.",
    ),
    Entry::new("diehard", "Diehard", Pattern("6bo$2o$bo3b3o!"))
        .that(Dies { generation: 130 }, "Seven cells that look set to last, and then vanish."),
    Entry::new("b-heptomino", "B-heptomino", Pattern("ob2o$3o$bo2b!")).that(
        Settles { generation: 148 },
        "It surges forward, and turns up in nearly every random board.",
    ),
    Entry::new("pi-heptomino", "Pi-heptomino", Pattern("3o$obo$obo!"))
        .that(Settles { generation: 173 }, "Its left and right stay mirror images to the end."),
    Entry::new("thunderbird", "Thunderbird", Pattern("3o2$bo$bo$bob!"))
        .that(Settles { generation: 243 }, "Two blinkers, placed too close together."),
    Entry::new("r-pentomino", "R-pentomino", Board(board!("r-pentomino")))
        .that(
            Settles { generation: 1103 },
            "The first glider was spotted in the wake of these five cells.",
        )
        .on_menu(11, "five cells that boil for a long time"),
    Entry::new("acorn", "Acorn", Pattern("bo$3bo$2o2b3o!"))
        .that(Settles { generation: 5206 }, "Seven cells that grow into a whole forest.")
        .found_by("Charles Corderman", 1971),
    Entry::new("rabbits", "Rabbits", Pattern("o3b3o$3o2bo$bo5b!"))
        .that(Settles { generation: 17331 }, "Nine cells that breed and breed.")
        .found_by("Andrew Trevorrow", 1986),
];

/// Patterns whose population grows for ever.
pub const GROWERS: &[Entry] = &[
    Entry::new(
        "gosper-gun",
        "Gosper glider gun",
        Pattern(
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
             10bo5bo7bo$11bo3bo$12b2o!",
        ),
    )
    .that(Fires { period: 30 }, "It won Conway's prize for showing that a seed can grow for ever.")
    .found_by("Bill Gosper", 1970),
    Entry::new(
        "twin-bees-gun",
        "Twin bees gun",
        Pattern(
            "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$\
             2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo16b!",
        ),
    )
    .that(Fires { period: 46 }, "Two shuttles make a glider wherever their sparks meet.")
    .found_by("Bill Gosper", 1971),
    Entry::new(
        "simkin-gun",
        "Simkin glider gun",
        Pattern(
            "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$\
             20b2o$20bo$21b3o$23bo!",
        ),
    )
    .that(Fires { period: 120 }, "A Herschel runs round and round between the blocks.")
    .found_by("Michael Simkin", 2015),
    Entry::new(
        "puffer-train",
        "Puffer train",
        Pattern("b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bob!"),
    )
    .that(Grows, "Two ships escort an engine that leaves a wide trail of smoke."),
    Entry::new(
        "blinker-puffer",
        "Blinker puffer",
        Pattern("3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6ob!"),
    )
    .that(Grows, "It lays a tidy line of blinkers as it flies.")
    .found_by("Robert Wainwright", 1984),
    Entry::new(
        "space-rake",
        "Space rake",
        Pattern(
            "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$\
             7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o17b!",
        ),
    )
    .that(Grows, "A flying gun: it sends out gliders as it goes."),
    Entry::new("ten-cell-grower", "Ten-cell grower", Pattern("6bo$4bob2o$4bobo$4bo$2bo$obo5b!"))
        .that(Grows, "After a long muddle, an engine sets off and lays blocks behind it.")
        .found_by("Paul Callahan", 1997),
];

/// Whole boards that belong to no family of the library.
pub const BOARDS: &[Entry] = &[
    Entry::new("small-exploder", "Small Exploder", Board(board!("small-exploder")))
        .that(Unstated, "A seed of the assignment.")
        .on_menu(2, "bursts, then settles into four beehives"),
    Entry::new("exploder", "Exploder", Board(board!("exploder")))
        .that(Unstated, "A seed of the assignment.")
        .on_menu(3, "grows into a pulsar"),
    Entry::new("10-cell-row", "10-cell row", Board(board!("10-cell-row")))
        .that(Unstated, "A seed of the assignment.")
        .on_menu(4, "soon repeats every 15 generations"),
    Entry::new(
        "lightweight-starship",
        "Lightweight Starship",
        Board(board!("lightweight-starship")),
    )
    .that(Unstated, "A seed of the assignment.")
    .on_menu(5, "flies sideways until it hits the edge"),
    Entry::new("glider-gun", "Glider gun", Board(board!("glider-gun")))
        .that(Unstated, "Gosper's gun, with room to fire."),
    Entry::new("probe", "Probe", Board(board!("probe")))
        .that(Unstated, "A small seed that shows up mistakes in a program."),
    Entry::new("probe-20", "Large probe", Board(board!("probe-20")))
        .that(Unstated, "A seed of the assignment's size that shows up mistakes."),
    Entry::new("probe-all", "Full probe", Board(board!("probe-all")))
        .that(Unstated, "A seed that shows up the rarer mistakes too."),
];
