//! `find_path` as a whole: against plain backtracking, and on boards too large for that.

use crate::support::Input;
use common::{Grid, Pos, Rng, DIR4};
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

/// A random path through every cell of a square, made from a snake by Pósa's rotations.
fn random_tour(side: usize, rng: &mut Rng) -> Vec<Pos> {
    let in_snake = |Pos { row, col }| Pos::new(row, [col, side - 1 - col][row % 2]);
    let mut tour: Vec<Pos> = Grid::new(side, side, ())
        .positions()
        .map(in_snake)
        .collect();
    for _ in 0..25 * tour.len() {
        if rng.below(20) == 0 {
            tour.reverse();
        }
        let next = tour[tour.len() - 1].step(*rng.pick(&DIR4), side, side);
        if let Some(joint) = tour.iter().position(|&pos| Some(pos) == next) {
            tour[joint + 1..].reverse();
        }
    }
    tour
}

/// Whether the word along `planted` is found again, with a fixed amount of work.
fn is_found_again(board: Grid<u8>, planted: &[Pos]) -> bool {
    let word = planted.iter().map(|&pos| board[pos]).collect();
    let input = Input { board, word };
    let path = find_path_within(&input.board, &input.word, 300_000_000);
    path.is_ok_and(|path| input.is_spelled_by(&path.expect("a path was planted")))
}

/// The board is tiled with `ab` over `cd`, so the word tells only the axis of each step.
#[test]
fn most_tours_of_a_whole_board_of_tiles_are_found() {
    const SIDE: usize = 20;
    let board = Grid::from_fn(SIDE, SIDE, |pos| [b"ab", b"cd"][pos.row % 2][pos.col % 2]);
    let is_found = |&seed: &u64| {
        let tour = random_tour(SIDE, &mut Rng::new(seed));
        is_found_again(board.clone(), &tour)
    };
    let found = (0..12).filter(is_found).count();
    assert!(found >= 7, "{found} of 12");
}

/// Every mark is needed and all look alike, so a first walk crosses itself to reach the last ones.
#[test]
fn most_words_that_collect_a_mark_at_every_beat_are_found() {
    const SIDE: usize = 24;
    let is_found = |&seed: &u64| {
        let mut board = Grid::new(SIDE, SIDE, b'a');
        let path = &random_tour(SIDE, &mut Rng::new(seed))[..300];
        path.iter().step_by(7).for_each(|&pos| board[pos] = b'b');
        is_found_again(board, path)
    };
    let found = (0..12).filter(is_found).count();
    assert!(found >= 6, "{found} of 12");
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
