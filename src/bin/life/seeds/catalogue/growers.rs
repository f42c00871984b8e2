//! Patterns whose population grows for ever.

use super::entry::Behaviour::{Fires, Grows};
use super::entry::{Cells, Entry, board};

pub const ENTRIES: &[Entry] = &[
    Entry::new("gosper-gun", "Gosper glider gun", Cells::Pattern(board!("glider-gun")))
        .that(
            Fires { period: 30 },
            "It won Conway's prize for showing that a seed can grow for ever.",
        )
        .found_by("Bill Gosper", 1970),
    Entry::new(
        "twin-bees-gun",
        "Twin bees gun",
        Cells::Pattern(
            "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$\
             2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo16b!",
        ),
    )
    .that(Fires { period: 46 }, "Two shuttles make a glider wherever their sparks meet.")
    .found_by("Bill Gosper", 1971),
    Entry::new(
        "simkin-gun",
        "Simkin glider gun",
        Cells::Pattern(
            "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$\
             20b2o$20bo$21b3o$23bo!",
        ),
    )
    .that(Fires { period: 120 }, "A Herschel runs round and round between the blocks.")
    .found_by("Michael Simkin", 2015),
    Entry::new(
        "puffer-train",
        "Puffer train",
        Cells::Pattern("b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bob!"),
    )
    .that(Grows, "Two ships escort an engine that leaves a wide trail of smoke."),
    Entry::new(
        "blinker-puffer",
        "Blinker puffer",
        Cells::Pattern("3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6ob!"),
    )
    .that(Grows, "It lays a tidy line of blinkers as it flies.")
    .found_by("Robert Wainwright", 1984),
    Entry::new(
        "space-rake",
        "Space rake",
        Cells::Pattern(
            "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$\
             7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o17b!",
        ),
    )
    .that(Grows, "A flying gun: it sends out gliders as it goes."),
    Entry::new(
        "ten-cell-grower",
        "Ten-cell grower",
        Cells::Pattern("6bo$4bob2o$4bobo$4bo$2bo$obo5b!"),
    )
    .that(Grows, "After a long muddle, an engine sets off and lays blocks behind it.")
    .found_by("Paul Callahan", 1997),
];
