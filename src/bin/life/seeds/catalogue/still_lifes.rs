//! Patterns that never change.

use super::entry::Behaviour::Stays;
use super::entry::{Cells, Entry, board};

pub const ENTRIES: &[Entry] = &[
    Entry::new("block", "Block", Cells::Board(board!("block")))
        .that(Stays, "Each of its cells has three neighbours, so all four survive.")
        .on_menu(7, "never changes"),
    Entry::new("beehive", "Beehive", Cells::Pattern("b2o$o2bo$b2ob!"))
        .that(Stays, "A ring that is often left behind, in groups of four."),
    Entry::new("loaf", "Loaf", Cells::Pattern("b2o$o2bo$bobo$2bob!"))
        .that(Stays, "A lopsided ring, with one corner pushed in."),
    Entry::new("boat", "Boat", Cells::Pattern("2o$obo$bob!"))
        .that(Stays, "The only still life of five cells."),
    Entry::new("ship", "Ship", Cells::Pattern("2o$obo$b2o!"))
        .that(Stays, "A boat with both of its ends filled in."),
    Entry::new("tub", "Tub", Cells::Pattern("bo$obo$bob!"))
        .that(Stays, "Its middle has four neighbours, one too many for a birth."),
    Entry::new("pond", "Pond", Cells::Pattern("b2o$o2bo$o2bo$b2ob!"))
        .that(Stays, "A round bank about four empty cells."),
    Entry::new("barge", "Barge", Cells::Pattern("bo$obo$bobo$2bob!"))
        .that(Stays, "A tub, stretched along its diagonal."),
    Entry::new("long-boat", "Long boat", Cells::Pattern("bo$obo$bobo$2b2o!"))
        .that(Stays, "A boat, stretched along its diagonal."),
    Entry::new("mango", "Mango", Cells::Pattern("b2o$o2bo$bo2bo$2b2ob!"))
        .that(Stays, "A slanting ring that seldom turns up by chance."),
    Entry::new("eater", "Eater", Cells::Pattern("2o$o$b3o$3bo!"))
        .that(Stays, "It can swallow a glider and mend itself afterwards."),
    Entry::new("snake", "Snake", Cells::Pattern("2obo$ob2o!"))
        .that(Stays, "Two hooks that keep each other's ends alive."),
    Entry::new("aircraft-carrier", "Aircraft carrier", Cells::Pattern("2o$o2bo$2b2o!"))
        .that(Stays, "Its halves do not touch, yet each stops the other from growing."),
    Entry::new("ship-tie", "Ship-tie", Cells::Pattern("2o$obo$b2o$3b2o$3bobo$4b2o!"))
        .that(Stays, "Two ships, joined corner to corner."),
];
