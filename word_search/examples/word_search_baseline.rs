//! The usual accepted solution, for comparison: backtracking, after a count of the letters, and
//! from whichever end of the word has the rarer letter. Reads only `R C`, the rows and the word.

use std::{io, thread};

/// The board has a border of these, and a cell holds one while the path is on it.
const BLOCKED: u8 = 0;

fn search(board: &mut [u8], width: usize, cell: usize, word: &[u8]) -> bool {
    if board[cell] != word[0] {
        return false;
    }
    board[cell] = BLOCKED;
    let around = [cell - width, cell - 1, cell + 1, cell + width];
    let found = word.len() == 1
        || around
            .iter()
            .any(|&next| search(board, width, next, &word[1..]));
    board[cell] = word[0];
    found
}

fn exists(mut board: Vec<u8>, width: usize, mut word: Vec<u8>) -> bool {
    let (mut supply, mut demand) = ([0; 256], [0; 256]);
    board
        .iter()
        .for_each(|&letter| supply[letter as usize] += 1);
    word.iter().for_each(|&letter| demand[letter as usize] += 1);
    if (0..256).any(|letter| demand[letter] > supply[letter]) {
        return false;
    }
    if supply[word[0] as usize] > supply[word[word.len() - 1] as usize] {
        word.reverse();
    }
    (0..board.len()).any(|cell| search(&mut board, width, cell, &word))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let [rows, cols]: [usize; 2] = [(); 2].map(|_| tokens.next().unwrap().parse().unwrap());
    let width = cols + 1;
    let mut board = vec![BLOCKED; (rows + 2) * width];
    for row in 1..=rows {
        board[row * width..][..cols].copy_from_slice(tokens.next().unwrap().as_bytes());
    }
    let word = tokens.next().unwrap().as_bytes().to_vec();
    // The recursion is as deep as the word is long.
    let solver = thread::Builder::new()
        .stack_size(64 << 20)
        .spawn(move || exists(board, width, word));
    println!("{}", solver.unwrap().join().unwrap());
}
