//! Boards that are printed as nested lists. Python prints one on a single line, as in
//! `[[0, 1], [1, 0]]`, and Rust's `{:#?}` prints each cell on a line of its own.

/// Passes a text to `print` in pieces, with each row of a nested list put on a line of its own.
pub fn with_a_line_for_each_row(mut text: &str, mut print: impl FnMut(&str)) {
    let mut is_in_a_list = false;
    while let Some((before, rest)) = text.split_once('[') {
        print(before);
        if is_in_a_list && let Some((cells, after)) = row(rest) {
            print("\n");
            print(&cells.split_whitespace().collect::<Vec<_>>().join(" "));
            text = after;
            if let Some(after_the_list) = after.strip_prefix(']') {
                print("\n");
                text = after_the_list;
                is_in_a_list = false;
            }
        } else {
            print("[");
            text = rest;
            is_in_a_list = rest.trim_start().starts_with('[');
        }
    }
    print(text);
}

/// Splits off the cells up to a closing bracket, if another row or the end of the list follows.
fn row(text: &str) -> Option<(&str, &str)> {
    let (cells, rest) = text.split_at(text.find(['[', ']'])?);
    let rest = rest.strip_prefix(']')?.trim_start_matches([',', ' ', '\n']);
    (cells.trim().contains([',', ' ']) && rest.starts_with(['[', ']'])).then_some((cells, rest))
}
