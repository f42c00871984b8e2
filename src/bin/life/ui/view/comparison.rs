//! Two boards side by side, at the same generation and with the same view.

use life::Size;

use super::layout::ScreenLayout;
use super::picture::{Look, Painter, State, WHITE};
use super::snapshot::{Compared, Side};
use crate::text::{Line, Tone, excerpt, side_by_side};

/// `below` holds the lines that go under the boards.
pub fn screen(
    compared: &Compared,
    look: Look,
    layout: &ScreenLayout,
    below: Vec<Line>,
) -> Vec<Line> {
    let painter = Painter::comparing(layout.viewport, look);
    let picture = |side: Side, other: Side| {
        let mut lines = vec![caption(side, layout)];
        lines.extend(painter.lines(side.live_cells(), |cell| {
            let state = match (side.is_alive(cell), other.is_alive(cell)) {
                (true, true) => State::Alive,
                (true, false) => State::OnlyHere,
                (false, _) if side.contains(cell) => State::Dead,
                (false, _) => State::OffBoard,
            };
            state.into()
        }));
        lines
    };
    let left = with_divider(picture(compared.left, compared.right), look, layout);
    let right = picture(compared.right, compared.left);
    layout.lines(heading(compared, &painter, layout), left, right, below)
}

fn heading(compared: &Compared, painter: &Painter, layout: &ScreenLayout) -> Line {
    let generation = compared.left.universe.generation();
    let mut heading = Line::new(&format!("Generation {generation}"), Tone::Strong);
    let Some(first) = compared.first_difference else {
        return heading.and("  They are the same so far", Tone::Plain);
    };
    heading.push(&format!("  They first differ at generation {first}"), Tone::Strong);

    let mut legend = Line::plain("  ");
    legend.append(painter.sample_of_mark());
    legend.push(" alive on one only", Tone::Plain);
    if heading.width() + legend.width() <= layout.room_for_heading() {
        heading.append(legend);
    }
    heading
}

/// If the caption is too wide, the fate is left out first, and then the name is shortened.
fn caption(side: Side, layout: &ScreenLayout) -> Line {
    // Where the boards touch, one column is kept free so that the captions do not.
    let width = layout.width_of_each() - usize::from(layout.gap == 0);
    let population = format!("  Population {}", side.universe.population());
    let room_for_name = Size::new(width.saturating_sub(population.len()), 1);
    let mut caption = Line::from_iter(excerpt(side.name, room_for_name, Tone::Strong));
    caption.push(&population, Tone::Plain);
    if let Some(fate) = side.fate {
        let fate = format!("  {fate:#}");
        if caption.width() + fate.len() <= width {
            caption.push(&fate, Tone::Plain);
        }
    }
    caption
}

/// Adds a vertical line to the right of the left board. Without it, the two would look like one.
fn with_divider(mut picture: Vec<Line>, look: Look, layout: &ScreenLayout) -> Vec<Line> {
    let gap = layout.gap;
    if gap == 0 {
        picture.iter_mut().skip(1).for_each(draw_divider_over_last_column);
        return picture;
    }
    // An even gap has no middle column, so its line takes the two columns beside the middle.
    let (bar, tone) = match (look.is_solid(), gap % 2 == 1) {
        (true, true) => ("█".to_owned(), Tone::Plain),
        (true, false) => ("▐▌".to_owned(), Tone::Plain),
        (false, _) => (look.font.upright_line().repeat(2 - gap % 2), Tone::Faint),
    };
    let divider = vec![Line::new(&format!("{bar:^gap$}"), tone); picture.len()];
    side_by_side(picture, layout.width_of_each(), divider)
}

/// Boards that touch have tiles two columns wide, so most of the last tile stays visible.
fn draw_divider_over_last_column(line: &mut Line) {
    let Some(&last) = line.glyphs().last() else { return };
    let column = line.glyphs().len() - 1;
    match last.tone {
        Tone::Painted { ink, .. } => {
            line.overwrite(column, '▌', Tone::Painted { ink, paper: WHITE })
        }
        _ => line.overwrite(column, '│', Tone::Plain),
    }
}
