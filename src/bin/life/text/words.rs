//! Putting numbers and lists into words.

/// "1 step" or "2 steps".
pub fn counted(number: usize, thing: &str) -> String {
    format!("{number} {}", if number == 1 { thing.to_owned() } else { plural(thing) })
}

fn plural(thing: &str) -> String {
    match (thing.split_once(" of "), thing.strip_suffix("loaf"), thing.strip_suffix("axy")) {
        (Some((head, rest)), ..) => format!("{} of {rest}", plural(head)),
        (_, Some(start), _) => format!("{start}loaves"),
        (.., Some(start)) => format!("{start}axies"),
        _ if thing.ends_with(['s', 'x']) => format!("{thing}es"),
        _ => format!("{thing}s"),
    }
}

/// "a", "a or b", or "a, b or c", with the last joined by a word of choice.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// A rule's name as it stands in a sentence, such as "Day and night" for `day-and-night`.
pub fn rule_title(name: &str) -> String {
    let (first, rest) = name.split_at(1);
    (first.to_uppercase() + &rest.replace('-', " ")).replace("Highlife", "HighLife")
}
