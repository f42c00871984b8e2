//! Taking the frame off a grid. A frame is bars, a wall, or quotes:
//!
//! ```text
//! +---+    #####    " X  ",
//! |.X.|    #.X.#    "  X ",
//! |XX.|    #XX.#    "XXX ",
//! +---+    #####
//! ```

use super::line::Trimmed;
use crate::format::symbol::Symbol;
use crate::format::text::mostly;

const BARS: [char; 4] = ['|', '│', '║', '┃'];

/// People use these for live cells too. So they count as a wall only if they go all around the grid,
/// and do not occur inside it.
const WALLS: [char; 3] = ['#', '*', '+'];

pub fn remove(lines: &mut [Trimmed]) {
    let is_on_two_lines =
        |&bar: &char| lines.iter().filter(|line| has_sides(line, bar)).count() > 1;
    let Some(bar) = BARS.into_iter().find(is_on_two_lines).or_else(|| wall(lines)) else {
        return remove_quotes(lines);
    };
    let framed = lines.iter().filter(|line| has_sides(line, bar));
    // A table has bars between its cells too, as in `| X | . |`.
    let is_a_table = mostly(framed.map(|line| line.body.trim().trim_matches(bar).contains(bar)));
    for line in lines {
        if is_a_divider(line, bar, is_a_table) {
            line.body = "";
            line.is_decoration = true;
        } else if has_sides(line, bar) {
            keep_between(line, bar);
        }
    }
}

fn keep_between(line: &mut Trimmed, bar: char) {
    line.skip(line.body.find(bar).map_or(0, |at| at + bar.len_utf8()));
    line.body = line.body.rsplit_once(bar).map_or(line.body, |(inside, _)| inside);
    line.is_framed = true;
}

fn has_sides(line: &Trimmed, bar: char) -> bool {
    let inside =
        line.body.trim_matches(' ').strip_prefix(bar).and_then(|rest| rest.strip_suffix(bar));
    inside.is_some_and(|inside| !inside.is_empty())
}

/// Whether a line is the top or the bottom of a wall, such as `#####` or `# # #`.
fn is_solid(line: &Trimmed, bar: char) -> bool {
    has_sides(line, bar)
        && line.body.chars().all(|c| c == bar || c == ' ')
        && !line.body.trim().contains("  ")
}

fn wall(lines: &[Trimmed]) -> Option<char> {
    let bar = lines.iter().find_map(|line| WALLS.into_iter().find(|&bar| is_solid(line, bar)))?;
    let (solid, rows): (Vec<&Trimmed>, Vec<_>) =
        lines.iter().filter(|line| has_sides(line, bar)).partition(|line| is_solid(line, bar));
    let mut inside = rows.iter().flat_map(|row| row.body.trim().trim_matches(bar).chars());
    let is_hollow = inside.clone().all(|c| c != bar);
    (solid.len() == 2 && is_hollow && inside.any(|c| Symbol::of(c).usual_state() == Some(true)))
        .then_some(bar)
}

/// Whether a line only divides: `+---+` above or below the rows, or `|---|---|` under the heading
/// of a table.
fn is_a_divider(line: &Trimmed, bar: char, is_a_table: bool) -> bool {
    let draws_lines = |c| c == bar || " +-=_:.'".contains(c) || ('─'..='╿').contains(&c);
    if !line.body.contains(|c| c != ' ') || !line.body.chars().all(draws_lines) {
        return false;
    }
    // `|---|` is a row of three dead cells, but `|---|---|` in a table is a divider.
    let inside = line.body.trim().trim_matches(bar);
    let divides_a_table = is_a_table && inside.contains("--") && inside.contains([bar, '+']);
    !has_sides(line, bar) || divides_a_table || (WALLS.contains(&bar) && is_solid(line, bar))
}

/// In source code, rows may be strings of one length with blanks for dead cells. The quotes then
/// show where each row begins and ends, just as a frame does.
fn remove_quotes(lines: &mut [Trimmed]) {
    let string = |line: &Trimmed| {
        let body = line.body.trim().trim_end_matches([',', ';', ']', '}']);
        let quote = body.chars().next().filter(|&first| first == '"' || first == '\'')?;
        let inside = body[1..].strip_suffix(quote).filter(|inside| !inside.contains(quote))?;
        Some((quote, inside.chars().count()))
    };
    for rows in lines.chunk_by_mut(|a, b| string(a).is_some() && string(a) == string(b)) {
        let has_blanks = || rows.iter().any(|row| row.body.trim().contains("  "));
        if let Some((quote, _)) = string(&rows[0]).filter(|_| rows.len() > 2 && has_blanks()) {
            for row in rows {
                keep_between(row, quote);
            }
        }
    }
}
