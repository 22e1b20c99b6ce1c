// `input_interactive!` reads no further than it must, and `println!` sends each line at once.
use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize }
    println!("? {n}");
    input_interactive! { reply: String }
    println!("! {reply}");
}
