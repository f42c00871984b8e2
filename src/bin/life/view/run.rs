//! A generation of a run: the board, the panel beside it, and the line under it.

use std::iter;

use life::{Edges, Run, Stop, Universe};

use super::board::{self, Drawing, Look};
use super::chart::Chart;
use super::{Line, Size, Tone, first_that_fits, paragraph, side_by_side, too_small};

const PANEL_WIDTH: usize = 26;
const PANEL_GAPS: [usize; 2] = [4, 2];

/// The heading, the status, and the keys or a prompt.
const OTHER_LINES: usize = 3;

const KEYS: [&str; 2] = [
    "Space pause   Left/b back   Right/n step   +/- speed   e explain   q end",
    "Space pause  b/n step  e explain  q end",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Stopped,
}

pub struct Scene<'a> {
    pub name: &'a str,
    pub run: &'a Run,
    pub chart: &'a Chart,
    pub look: Look,
    pub status: Status,
    pub delay_ms: u32,
    pub remark: Option<&'a str>,
}

pub fn screen(scene: &Scene, size: Size) -> Vec<Line> {
    let universe = scene.run.universe();
    let (board, room) =
        (universe.frame(), Size { height: size.height.saturating_sub(OTHER_LINES), ..size });
    let drawing = board::draw(universe, scene.look, room);
    let panel_column = drawing.as_ref().and_then(|drawing| {
        let mut columns = PANEL_GAPS.iter().map(|gap| drawing.width + gap);
        columns.find(|column| column + PANEL_WIDTH <= size.width)
    });

    let mut top = Line::new(&heading(universe), Tone::Strong);
    if let Some(Drawing { middle: Some(middle), .. }) = drawing {
        let (shown, whole) = (
            format!("{}x{}", middle.width, middle.height),
            format!("{}x{}", board.width, board.height),
        );
        top.push(&format!("  Showing the middle {shown} of {whole}"), Tone::Plain);
    }
    if panel_column.is_none() {
        top.push(&format!("  {}", scene.name), Tone::Plain);
    }

    let mut lines = vec![top];
    lines.extend(match (drawing, panel_column) {
        (Some(drawing), Some(column)) => {
            let panel = panel(scene, size.width - column).into_iter().take(room.height);
            side_by_side(drawing.lines, column, panel.collect())
        }
        (Some(drawing), None) => drawing.lines,
        (None, _) => {
            let width = scene.look.spaced_size(board).width;
            too_small(Size { width, height: board.height + OTHER_LINES }, size)
        }
    });
    let spare = size.height.saturating_sub(lines.len() + 1).max(1);
    lines.extend(status(scene, panel_column.is_some(), size.width).into_iter().take(spare));
    if scene.status != Status::Stopped {
        lines.push(first_that_fits(&KEYS, size.width, Tone::Faint));
    }
    lines
}

/// A frame for a pipe: the heading, the rows with nothing else on them, and a blank line.
pub fn plain_frame(run: &Run, look: Look) -> impl Iterator<Item = String> {
    let universe = run.universe();
    let rows = (0..universe.frame().height).map(move |row| look.spaced_row(universe, row));
    iter::once(heading(universe)).chain(rows).chain([String::new()])
}

pub fn heading(universe: &Universe) -> String {
    format!("Generation {}  Population {}", universe.generation(), universe.population())
}

pub fn stopped(run: &Run) -> String {
    let reason = match run.stop() {
        Some(Stop::SameCells) => format!("the same population {} times in a row", Run::REPEATS),
        Some(Stop::SameCount) => format!("same count {} times in a row", Run::REPEATS),
        Some(_) => format!("reached generation {}", run.universe().generation()),
        None => "you ended the run".to_owned(),
    };
    match run.fate() {
        Some(fate) => format!("Stopped: {reason}; {fate}."),
        None => format!("Stopped: {reason}."),
    }
}

fn status(scene: &Scene, has_panel: bool, width: usize) -> Vec<Line> {
    let run = scene.run;
    let verdict = run.fate().map(|fate| format!("  {fate}")).unwrap_or_default();
    let figures = format!("Births {}  Deaths {}{verdict}", run.births(), run.deaths());
    let line = match (scene.status, scene.remark) {
        (Status::Stopped, _) => return paragraph(&stopped(run), width, Tone::Strong),
        (Status::Playing, Some(remark)) => return paragraph(remark, width, Tone::Warning),
        (Status::Playing, None) => Line::default(),
        (Status::Paused, _) if has_panel => Line::new("Paused. Space resumes.", Tone::Strong),
        (Status::Paused, _) => Line::new("Paused. ", Tone::Strong),
    };
    vec![if has_panel { line } else { line.and(&figures, Tone::Plain) }]
}

fn panel(scene: &Scene, width: usize) -> Vec<Line> {
    let (run, universe) = (scene.run, scene.run.universe());
    let figure =
        |label: &str, value: &dyn std::fmt::Display| Line::plain(&format!("{label:<14}{value}"));
    let mut lines = paragraph(scene.name, width, Tone::Strong);
    lines.truncate(2);
    lines.extend([
        Line::default(),
        figure("Population", &universe.population()),
        figure("Births", &run.births()),
        figure("Deaths", &run.deaths()),
    ]);
    if universe.edges() == Edges::Open {
        lines
            .push(figure("Out of view", &(universe.population() - universe.window().population())));
    }
    lines.extend(
        run.repeats()
            .map(|repeats| figure("Same in a row", &format!("{repeats} of {}", Run::REPEATS))),
    );
    lines.push(Line::default());
    lines.extend(scene.chart.lines(scene.look.font));
    lines.push(Line::default());

    // The verdict always takes two lines, so that nothing below it jumps.
    let verdict = run.fate().map(|fate| fate.to_string()).unwrap_or_default();
    let parts =
        verdict.split_once(", moving").map(|(kind, way)| [kind.to_owned(), format!("moving{way}")]);
    lines.extend(
        parts.unwrap_or([verdict, String::new()]).map(|part| Line::new(&part, Tone::Strong)),
    );
    lines.extend([
        Line::default(),
        figure("Edges", &universe.edges()),
        figure("Delay", &format!("{} ms", scene.delay_ms)),
    ]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::as_text;
    use crate::view::board::Style;

    fn glider_at_generation_4(status: Status, width: usize, height: usize) -> String {
        let board = "......\n..X...\n...X..\n.XXX..\n......\n......".parse().unwrap();
        let (mut run, mut chart) = (Run::new(Universe::new(board, Edges::Dead)), Chart::default());
        for _ in 0..4 {
            run.step().unwrap();
            chart.record(run.universe().population());
        }
        let look = Look::of(Style::Classic);
        let scene = Scene {
            name: "Glider",
            run: &run,
            chart: &chart,
            look,
            status,
            delay_ms: 200,
            remark: None,
        };
        as_text(&screen(&scene, Size { width, height }))
    }

    #[test]
    fn the_panel_stands_beside_the_board() {
        let expected = "
Generation 4  Population 5
· · · · · ·    Glider
· · · · · ·
· · · o · ·    Population    5
· · · · o ·    Births        2
· · o o o ·    Deaths        2
· · · · · ·    Same in a row 1 of 10

               So far (highest 5)
               ████
               ████
               ████

               spaceship, period 4
               moving down-right

               Edges         dead
               Delay         200 ms
Paused. Space resumes.
Space pause   Left/b back   Right/n step   +/- speed   e explain   q end";
        assert_eq!(glider_at_generation_4(Status::Paused, 80, 24), expected);
    }

    #[test]
    fn with_no_room_for_the_panel_its_figures_go_below() {
        let screen = glider_at_generation_4(Status::Paused, 38, 24);
        assert!(
            screen.contains("· ·\nPaused. Births 2  Deaths 2  spaceship, period 4"),
            "{screen}"
        );
    }

    #[test]
    fn a_small_window_is_told_what_it_needs() {
        let expected = "
Generation 4  Population 5  Glider
Window too small: need 11x9, have 40x8.
Stopped: you ended the run; spaceship,
period 4, moving down-right.";
        assert_eq!(glider_at_generation_4(Status::Stopped, 40, 8), expected);
    }
}
