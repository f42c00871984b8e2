//! A generation of a run: the board in the middle, the panel beside it, and the lines under it.

use std::iter;

use life::{Area, Position, Size, Universe};

use super::board::{self, Drawing, Fit};
use super::scene::{Scene, Status};
use super::{Look, first_that_fits, lowered, margin, panel, text_width, too_small};
use crate::text::{Line, Tone, excerpt, indented, side_by_side};

const PANEL_GAP: usize = 2;

/// The heading, the status, and the keys or a prompt.
const OTHER_LINES: usize = 3;

pub fn screen(scene: &Scene, window: Size) -> Vec<Line> {
    let (universe, panel_width) = (scene.run.universe(), PANEL_GAP + panel::NARROWEST);
    let mut room = Size::new(window.width, window.height.saturating_sub(OTHER_LINES));
    // A picture that takes all the room would leave none for the panel or the census.
    if scene.fit == Fit::Filling {
        room.width -= if window.width >= 3 * panel_width { panel_width } else { 0 };
        room.height -= (room.height / 20).min(3);
    }
    let mut heading = Line::new(&heading(universe), Tone::Strong);
    let mut has_panel = false;
    let mut lines = match board::draw(universe, scene.stage, scene.look, room, scene.fit) {
        Some(drawing) => {
            let spare = window.width - drawing.width;
            has_panel = spare >= panel_width;
            let left = if has_panel { (spare / 2).min(spare - panel_width) } else { spare / 2 };
            heading.push(&caveat(&drawing, scene.stage), Tone::Plain);
            let mut board = drawing.lines;
            if has_panel {
                let panel_room = Size::new(spare - left - PANEL_GAP, room.height);
                // A board that is shorter than the panel must not move when the panel grows.
                board.resize(board.len().max(room.height.min(20)), Line::default());
                board = side_by_side(
                    board,
                    drawing.width + PANEL_GAP,
                    panel::lines(scene, drawing.shown, panel_room),
                );
            } else {
                heading.push(&format!("  {}", scene.name), Tone::Plain);
            }
            let mut lines = indented(
                vec![heading.clone()],
                left.min(window.width.saturating_sub(heading.width())),
            );
            lines.extend(indented(board, left));
            lines
        }
        None => {
            let board = scene.look.spaced_size(scene.stage.size());
            iter::once(heading)
                .chain(too_small(Size::new(board.width, board.height + OTHER_LINES), window))
                .collect()
        }
    };

    let height = lines.len() + OTHER_LINES - 1;
    let spare = window.height.saturating_sub(height).div_ceil(2);
    let mut below = status(scene, has_panel, Size::new(window.width - margin(window), 1 + spare));
    below.extend(keys(scene.status, text_width(window)));
    lines.extend(indented(below, margin(window)));
    lowered(lines, height, window)
}

/// A frame for a pipe: the heading, the rows with nothing else on them, and a blank line.
pub fn plain_frame(universe: &Universe, area: Area, look: Look) -> impl Iterator<Item = String> {
    let row =
        move |row| look.spaced(area.columns().map(|column| universe[Position { row, column }]));
    iter::once(heading(universe)).chain(area.rows().map(row)).chain([String::new()])
}

pub fn heading(universe: &Universe) -> String {
    format!("Generation {}  Population {}", universe.generation(), universe.population())
}

/// How the picture falls short of the board, if it does.
fn caveat(drawing: &Drawing, stage: Area) -> String {
    match drawing.zoom {
        1 if drawing.shown.covers(stage) => String::new(),
        1 => format!("  Showing the middle {} of {}", drawing.shown.size(), stage.size()),
        zoom => format!("  A dot is {zoom}x{zoom} cells"),
    }
}

/// At least one line, so that the keys stay in their place.
fn status(scene: &Scene, has_panel: bool, room: Size) -> Vec<Line> {
    let run = scene.run;
    let mut news = scene.news.clone();
    if !has_panel && news.is_empty() {
        let verdict = run.fate().map(|fate| format!("  {fate}")).unwrap_or_default();
        news.push((
            format!("Births {}  Deaths {}{verdict}", run.births(), run.deaths()),
            Tone::Plain,
        ));
    }
    if scene.status == Status::Paused {
        let (first, tone) = news.first().cloned().unwrap_or((String::new(), Tone::Strong));
        news = vec![(format!("Paused. {first}"), tone)];
    }
    let mut lines = Vec::new();
    for (text, tone) in news {
        if lines.len() < room.height {
            lines.extend(excerpt(&text, Size::new(room.width, room.height - lines.len()), tone));
        }
    }
    lines.resize(lines.len().max(1), Line::default());
    lines
}

fn keys(status: Status, width: usize) -> Option<Line> {
    let space = match status {
        Status::Playing => "Space pause ",
        Status::Paused => "Space resume",
        Status::Stopped => return None,
    };
    let wordings = [
        format!("{space}  Left/Right step  r restart  +/- speed  e explain  d draw  q end"),
        format!("{space} b/n step e explain q end"),
    ];
    Some(first_that_fits(&wordings, width, Tone::Faint))
}

#[cfg(test)]
mod tests {
    use life::{Edges, Run};

    use super::*;
    use crate::ui::view::chart::Chart;
    use crate::ui::view::{Style, as_text};

    fn glider_at_generation_4(status: Status, width: usize, height: usize) -> String {
        let board = "......\n..X...\n...X..\n.XXX..\n......\n......".parse().unwrap();
        let (mut run, mut chart) = (Run::new(Universe::new(board, Edges::Dead)), Chart::default());
        for _ in 0..4 {
            run.step().unwrap();
            chart.record(run.universe().population());
        }
        let scene = Scene {
            name: "Glider",
            run: &run,
            stage: run.universe().frame(),
            fit: Fit::Spaced,
            chart: &chart,
            look: Look::of(Style::Classic),
            status,
            delay_ms: 200,
            news: Vec::new(),
            can_reopen: false,
        };
        as_text(&screen(&scene, Size { width, height }))
    }

    #[test]
    fn the_board_is_in_the_middle_with_the_panel_beside_it() {
        let expected = "
                     Generation 4  Population 5
                     · · · · · ·  Glider
                     · · · · · ·
                     · · · o · ·  Births  2
                     · · · · o ·  Deaths  2
                     · · o o o ·  Repeats 1 of 10
                     · · · · · ·
                                  Lately: steady

                                  ▁▁▁▁

                                  Edges   dead
                                  Delay   200 ms

                                  spaceship, period 4
                                  moving down-right
Paused.
Space resume b/n step e explain q end";
        assert_eq!(glider_at_generation_4(Status::Paused, 53, 18), expected);
    }

    #[test]
    fn with_no_room_for_the_panel_its_figures_go_below() {
        let screen = glider_at_generation_4(Status::Playing, 30, 24);
        assert!(screen.contains("· ·\nBirths 2  Deaths 2  spaceship,\nperiod 4"), "{screen}");
    }

    #[test]
    fn a_small_window_is_told_what_it_needs() {
        let screen = glider_at_generation_4(Status::Playing, 40, 8);
        assert!(screen.contains("\nWindow too small: need 11x9, have 40x8.\n"), "{screen}");
    }
}
