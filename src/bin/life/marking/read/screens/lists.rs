//! Nested lists, which a language prints all on one line, or a cell to a line.

/// Passes the text on in pieces, but with each row of a nested list on a line of its own.
pub fn a_row_to_a_line(mut text: &str, mut print: impl FnMut(&str)) {
    let mut is_in_a_list = false;
    while let Some((before, rest)) = text.split_once('[') {
        print(before);
        let Some((cells, after)) = is_in_a_list.then(|| row(rest)).flatten() else {
            print("[");
            (text, is_in_a_list) = (rest, rest.trim_start().starts_with('['));
            continue;
        };
        print("\n");
        print(&cells.split_whitespace().collect::<Vec<_>>().join(" "));
        text = after;
        if let Some(after_the_list) = after.strip_prefix(']') {
            print("\n");
            (text, is_in_a_list) = (after_the_list, false);
        }
    }
    print(text);
}

/// The cells up to a closing bracket, and the rest, if another row or the end of the list follows.
fn row(text: &str) -> Option<(&str, &str)> {
    let (cells, rest) = text.split_at(text.find(['[', ']'])?);
    let rest = rest.strip_prefix(']')?.trim_start_matches([',', ' ', '\n']);
    (cells.trim().contains([',', ' ']) && rest.starts_with(['[', ']'])).then_some((cells, rest))
}
