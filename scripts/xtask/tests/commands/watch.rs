use crate::{Background, Tool};
use scratch::Scratch;
use std::fs;

#[test]
fn a_save_to_anything_that_matters_starts_a_round() {
    let (scratch, elsewhere) = (Scratch::default(), Scratch::default());
    elsewhere.member("watched_library", "fn main() {}", "");
    elsewhere.write("watched_library/src/lib.rs", "pub const N: u8 = ;");
    let library = format!(
        "[dependencies]\nwatched_library.path = {:?}",
        elsewhere.path("watched_library")
    );
    let main =
        r#"fn main() { print!("{}{}", watched_library::N, include_str!("../../table.txt")) }"#;
    scratch.problem("watched", main, &library);
    scratch.write("table.txt", "a");
    scratch.case("watched/samples/1", "", "out none");

    let watch = Background::start(
        scratch
            .tool("test --watch")
            .current_dir(scratch.path("watched")),
    );
    let round_shows = |phrase| drop((watch.until(phrase), watch.until("Waiting")));
    round_shows("does not compile");
    elsewhere.write("watched_library/src/lib.rs", "pub const N: u8 = 1;");
    round_shows("found \"1a\"");
    scratch.write("table.txt", "bb");
    round_shows("found \"1bb\"");

    scratch.copy(&scratch.path("watched"), "copy");
    fs::remove_dir_all(scratch.path("watched")).unwrap();
    fs::rename(scratch.path("copy"), scratch.path("watched")).unwrap();
    round_shows("found \"1bb\"");
    scratch.write("watched/samples/1.out", "1bb");
    round_shows("1 passed");
}
