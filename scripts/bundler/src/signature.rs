//! A bundle's last line, which tells it from other files and shows whether it has been edited.

use std::hash::Hasher;

use fnv::FnvHasher;

const SIGNATURE: &str = "// Written by `cargo xtask bundle`.";

pub fn sign(code: String) -> String {
    format!("{code}\n{SIGNATURE}{}\n", seal(&code))
}

pub fn is_signed(text: &str) -> bool {
    split(text).is_some()
}

/// A bundle without a checksum counts as unedited.
pub fn is_edited(text: &str) -> bool {
    split(text).is_some_and(|(code, found)| !found.is_empty() && found != seal(code))
}

/// The code, and what follows the signature on the last line.
fn split(text: &str) -> Option<(&str, &str)> {
    let (code, last) = text.trim_end().rsplit_once('\n')?;
    Some((code, last.strip_prefix(SIGNATURE)?))
}

/// A checksum. It leaves out what an editor changes by itself: a byte order mark, and the ends of lines.
fn seal(code: &str) -> String {
    let mut hasher = FnvHasher::default();
    for line in code.trim_start_matches('\u{feff}').trim_end().lines() {
        hasher.write(line.trim_end().as_bytes());
        hasher.write(b"\n");
    }
    format!(" #{:08x}", hasher.finish() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_to_the_code_is_an_edit() {
        let bundle = sign("fn main() {\n    f(1);\n}\n".to_owned());
        let resaved = format!("\u{feff}{}\r\n", bundle.replace('\n', "\r\n"));
        let without_checksum = format!("fn main() {{}}\n\n{SIGNATURE}\n");
        for text in [&bundle, &resaved, &without_checksum] {
            assert!(is_signed(text) && !is_edited(text), "{text}");
        }
        assert!(is_edited(&bundle.replace("f(1)", "f(2)")));
        assert!(!is_signed(&(bundle + "fn more() {}\n")));
    }
}
