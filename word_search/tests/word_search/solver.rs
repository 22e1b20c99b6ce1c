//! `find_path` as a whole: against plain backtracking, and on boards too large for that.

use crate::support::Input;
use common::{Grid, Rng};
use word_search::{find_path, find_path_within};

fn answer(input: &Input) -> bool {
    let path = find_path(&input.board, &input.word);
    assert!(
        path.iter().all(|path| input.is_spelled_by(path)),
        "wrong path"
    );
    path.is_some()
}

#[test]
fn agrees_with_plain_backtracking() {
    let mut rng = Rng::new(2);
    let mut answers = [0, 0];
    for _ in 0..8000 {
        let input = Input::random(&mut rng, 24);
        let expected = !input.paths(1).is_empty();
        assert_eq!(answer(&input), expected, "{input:?}");
        answers[usize::from(expected)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 1000), "{answers:?}");
}

#[test]
fn empty_words_and_boards() {
    assert_eq!(find_path(&Grid::new(0, 0, b'a'), b""), Some(Vec::new()));
    assert_eq!(find_path(&Grid::new(0, 3, b'a'), b"a"), None);
    assert_eq!(find_path(&Grid::new(3, 0, b'a'), b"a"), None);
}

#[test]
fn no_byte_is_taken_for_the_border() {
    for byte in [0, 255] {
        let board = Grid::new(1, 2, byte);
        assert!(find_path(&board, &[byte; 2]).is_some());
        assert_eq!(find_path(&board, &[byte; 3]), None);
    }
}

#[test]
fn the_same_input_gives_the_same_path() {
    let mut board = Grid::new(20, 20, b'a');
    (board[(5, 5)], board[(12, 9)]) = (b'b', b'c');
    let word = [&b"b"[..], &[b'a'; 398], b"c"].concat();
    let path = find_path(&board, &word);
    assert!(path.is_some());
    assert_eq!(find_path(&board, &word), path);
}

/// Streets one cell wide join the junctions of a town. Those of a snake through them all are kept,
/// and the word is as long as that snake.
#[test]
fn a_long_run_finds_its_way_through_narrow_streets() {
    const JUNCTIONS: usize = 10;
    let side = 3 * JUNCTIONS - 2;
    for seed in 0..8 {
        let mut rng = Rng::new(seed);
        let mut board = Grid::from_fn(side, side, |pos| [b'a', b'#', b'#'][pos.col % 3]);
        for col in (1..side).step_by(3) {
            let bend = (side - 1) * (col % 2);
            for row in (0..side).step_by(3) {
                if row == bend || rng.below(2) == 0 {
                    (board[(row, col)], board[(row, col + 1)]) = (b'a', b'a');
                }
            }
        }
        let word = vec![b'a'; 3 * JUNCTIONS * JUNCTIONS - 2];
        let path = find_path_within(&board, &word, 300_000_000).expect("too slow");
        assert!(Input { board, word }.is_spelled_by(&path.unwrap()));
    }
}

/// At this size the candidates are never narrowed, and recursion would overflow the stack.
#[test]
fn words_of_100_000_letters() {
    let mut input = Input {
        board: Grid::new(400, 400, b'a'),
        word: vec![b'a'; 100_000],
    };
    assert!(answer(&input));
    // A wall with one door leaves two halves of 80,000 cells at most, and a path can use both.
    (1..400).for_each(|col| input.board[(200, col)] = b'#');
    assert!(answer(&input));
    input.board[(200, 0)] = b'#';
    assert!(!answer(&input));
}
