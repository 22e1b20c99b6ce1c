//! What `outln!` writes, against `fmt`.

use common::{Grid, Output, Print, Rng};
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc;

struct Sent(mpsc::Sender<Vec<u8>>);

impl Write for Sent {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        assert!(bytes.len() <= 65 << 10, "too much was held back");
        self.0.send(bytes.to_vec()).unwrap();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn written(write: impl FnOnce(&mut Output)) -> String {
    let (sender, blocks) = mpsc::channel();
    write(&mut Output::new(Sent(sender)));
    String::from_utf8(blocks.iter().flatten().collect()).unwrap()
}

fn line(values: impl Print) -> String {
    written(|out| out.line(values))
}

fn agrees_with_fmt<T: Print + Display + TryFrom<i128>>(numbers: &[i128], ends: [T; 2]) {
    let fitting = numbers.iter().filter_map(|&n| T::try_from(n).ok());
    let numbers: Vec<T> = fitting.chain(ends).collect();
    let text: Vec<String> = numbers.iter().map(T::to_string).collect();
    assert!(line(numbers) == text.join(" ") + "\n");
}

#[test]
fn integers_of_every_type_and_length() {
    let mut rng = Rng::new(3);
    let edges = (0..39).flat_map(|power| [-1, 0, 1].map(|by| 10_i128.pow(power) + by));
    let random = (0..20_000).map(|_| {
        let bits = (u128::from(rng.next_u64()) << 64) | u128::from(rng.next_u64());
        (bits >> rng.range(1..=127)) as i128
    });
    let sizes = edges.chain(0..11_000).chain(random);
    let numbers: Vec<i128> = sizes.flat_map(|n| [n, -n]).collect();
    macro_rules! check {
        ($($type:ty)*) => { $(agrees_with_fmt(&numbers, [<$type>::MIN, <$type>::MAX]);)* };
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn values_are_separated_by_one_space() {
    let none: [u8; 0] = [];
    assert_eq!(line(()), "\n");
    assert_eq!(line(none), "\n");
    assert_eq!(line((0, none)), "0\n");
    assert_eq!(line((none, 0, none, 1)), "0 1\n");
    assert_eq!(line(("", "a ", String::from("ș"))), " a  ș\n");
    assert_eq!(
        line((1e21, -0.5_f32, '파')),
        "1000000000000000000000 -0.5 파\n"
    );
    assert_eq!(
        line((true, &mut [(1, 'a'), (2, 'b')][..])),
        "true 1 a 2 b\n"
    );
    assert_eq!(line(vec![vec![1, 2], vec![], vec![3]]), "1 2 3\n");
}

#[test]
fn a_grid_has_a_line_for_each_row() {
    let maze = Grid::from_rows(["S.#", " →G"].map(str::chars));
    assert_eq!(line(&maze), "S.#\n →G\n");
    assert_eq!(line((0, &maze, 1)), "0 S.#\n →G 1\n");
    assert_eq!(line(Grid::from_rows([[1, -20], [3, 4]])), "1 -20\n3 4\n");
}

#[test]
fn grids_of_numbers_agree_with_fmt() {
    fn agrees<T: Print + Display + 'static>(grid: Grid<T>) {
        assert!(line(&grid) == format!("{grid}\n"));
    }
    let mut rng = Rng::new(5);
    let edges = (0..10).flat_map(|power| [1, 0].map(|less| 10_i32.pow(power) - less));
    agrees(Grid::from_vec(1, 20, edges.collect()));
    for (rows, cols) in [(1, 40_000), (300, 100), (9000, 1)] {
        let grid = Grid::from_fn(rows, cols, |_| rng.next_u64() as i32 >> rng.below(32));
        agrees(grid.map(|&n| n.unsigned_abs()));
        agrees(grid.map(|&n| n as usize));
        agrees(grid);
    }
}

#[test]
fn a_line_may_end_anywhere_in_a_block() {
    for len in (64 << 10) - 12..(64 << 10) + 50 {
        let long = "x".repeat(len);
        let text = written(|out| {
            out.line(&long);
            out.line(());
            out.line((1234, &long));
        });
        assert!(text == format!("{long}\n\n1234 {long}\n"), "{len}");
    }
}
