//! The characters that a board has: the evidence for which text may be its word.

pub struct Cells([bool; 256]);

impl Cells {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a str>) -> Self {
        let mut cells = [false; 256];
        let bytes = rows.into_iter().flat_map(str::bytes);
        bytes.for_each(|cell| cells[usize::from(cell)] = true);
        Self(cells)
    }

    pub fn have(&self, c: char) -> bool {
        c.is_ascii() && self.0[c as usize]
    }

    pub fn have_all(&self, text: &str) -> bool {
        text.chars().all(|c| self.have(c))
    }

    pub fn have_half(&self, text: &str) -> bool {
        2 * text.chars().filter(|&c| self.have(c)).count() >= text.len()
    }

    pub fn have_symbols(&self, text: &str) -> bool {
        text.chars()
            .all(|c| c.is_ascii_alphanumeric() || self.have(c))
    }

    /// Whether a string looks like a word to search for, rather than a message or a marker.
    pub fn invite(&self, text: &str) -> bool {
        let is_capitals = self.suit(text) && !text.contains(char::is_lowercase);
        text.len() > 1 && (self.have_all(text) || is_capitals)
    }

    /// Whether the text has only the board's symbols, and its kinds of letters or digits.
    pub fn suit(&self, text: &str) -> bool {
        let suits = |mut kind: std::ops::RangeInclusive<char>| {
            !text.contains(|c| kind.contains(&c)) || kind.any(|c| self.have(c))
        };
        self.have_symbols(text) && ['a'..='z', 'A'..='Z', '0'..='9'].into_iter().all(suits)
    }
}
