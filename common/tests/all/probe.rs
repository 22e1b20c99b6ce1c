//! The `solve` that `template.rs` puts under the template's `main`. Its argument picks a task.

use common::{input, outln};
use std::hint::black_box;

pub fn solve() {
    match std::env::args().nth(1).unwrap().as_str() {
        "sum" => sum(),
        "deep" => outln!(depth(1_000_000)),
        "heap" => outln!(black_box(vec![vec![1_u8; 64]; 1_000_000]).len()),
        "guess" => guess(),
        "nested" => outln!(next(), next()),
        "threads" => {
            outln!(next());
            std::thread::spawn(|| outln!(next())).join().unwrap();
            outln!(next());
        }
        "exit" => {
            outln!("sent");
            common::flush();
            outln!("lost");
            std::process::exit(7);
        }
        "lines" => {
            input! { n: usize }
            (0..n).for_each(|_| outln!(format!("{:?}", common::raw_line())));
        }
        "maze" => {
            input! { n: usize, m: usize, maze: with common::CharGrid(n, m) }
            outln!(maze);
        }
        "cells-in-proconio" => {
            proconio::input! { room: with common::Cells(2, 3, "01") }
            outln!(room.map(|&cell| cell as char));
        }
        task => panic!("no task {task}"),
    }
}

fn sum() {
    while !common::at_end() {
        input! { n: usize, a: [i64; n] }
        outln!(a.iter().sum::<i64>());
    }
}

fn depth(n: usize) -> usize {
    let frame = black_box([1; 12]);
    match n {
        0 => 0,
        _ => depth(n - 1) + black_box(&frame)[0],
    }
}

fn next() -> i32 {
    input! { x: i32 }
    outln!("read");
    x
}

fn guess() {
    input! { mut high: u32 }
    let mut low = 1;
    while low < high {
        let middle = (low + high) / 2;
        outln!('?', middle);
        input! { reply: String }
        match reply.as_str() {
            "more" => low = middle + 1,
            _ => high = middle,
        }
    }
    outln!('!', low);
}
