//! Putting numbers and lists into words.

/// "1 step" or "2 steps".
pub fn counted(number: usize, thing: &str) -> String {
    if number == 1 { format!("1 {thing}") } else { format!("{number} {}", plural(thing)) }
}

fn plural(thing: &str) -> String {
    if let Some((head, rest)) = thing.split_once(" of ") {
        format!("{} of {rest}", plural(head))
    } else if let Some(start) = thing.strip_suffix("loaf") {
        format!("{start}loaves")
    } else if let Some(start) = thing.strip_suffix("galaxy") {
        format!("{start}galaxies")
    } else if thing.ends_with(['s', 'x']) {
        format!("{thing}es")
    } else {
        format!("{thing}s")
    }
}

/// "1,000,000".
pub fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

/// "a", "a or b", or "a, b or c". `word` is what goes before the last item, such as "or".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A rule's name as people write it, such as "Day and night" for `day-and-night`.
pub fn rule_title(name: &str) -> String {
    let (first, rest) = name.split_at(1);
    (first.to_uppercase() + &rest.replace('-', " ")).replace("Highlife", "HighLife")
}
