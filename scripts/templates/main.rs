use proconio::input;

fn solve() {
    let mut stdin = common::stdin();
    let mut out = common::stdout();
    input! {
        from &mut stdin,
        n: usize,
    }
    writeln!(out, "{n}");
}

fn main() {
    // Room for a recursion over a million nodes. Only the part that is used counts as memory.
    let deep_stack = std::thread::Builder::new().stack_size(512 << 20);
    if deep_stack.spawn(solve).unwrap().join().is_err() {
        std::process::exit(101);
    }
}
