//! Measures the share of typical pastes that is answered, which INPUT.md states.

use super::{read, run};

#[test]
fn typical_pastes_are_mostly_answered_and_never_misread() {
    let (mut answered, mut refused) = (0, 0);
    for paste in include_str!("typical.txt").split("\n--- case ").skip(1) {
        let (cases, text) = paste.split_once('\n').unwrap();
        match run(text) {
            (Some(0), _) => {
                assert_eq!(read(text), cases, "{text}");
                answered += 1;
            }
            (Some(2), _) => refused += 1,
            other => panic!("{text}\n{other:?}"),
        }
    }
    assert_eq!((answered, refused), (156, 4));
}
