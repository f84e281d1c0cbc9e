//! Word's bullets are private-use characters of the Symbol and Wingdings fonts, and mean nothing in any other.
//! They travel into PDFs, slides and pasted text too.

pub(super) fn plain(letter: char) -> Option<char> {
    match letter {
        '\u{f0b7}' | '\u{f0a7}' | '\u{f0a8}' | '\u{f0d8}' | '\u{f09f}' | '\u{f06c}' | '\u{f06e}' | '\u{f075}'
        | '\u{f076}' => Some('•'),
        '\u{f0fc}' => Some('✓'),
        _ => None,
    }
}

pub(super) fn make_plain(text: &mut String) {
    if !text.is_ascii() && text.contains(|letter| plain(letter).is_some()) {
        *text = text.chars().map(|letter| plain(letter).unwrap_or(letter)).collect();
    }
}
