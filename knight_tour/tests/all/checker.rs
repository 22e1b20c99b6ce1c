//! The checker blames the solution for its output alone.

#[allow(dead_code)]
#[path = "../../examples/knight_tour_check.rs"]
mod check;

use std::{fs, path::Path, thread};

const LEGAL: &str = "3 3 1 1\n";
const LONGEST: &str = "1 4 7\n6 0 2\n3 8 5\n";
const SHORTER: &str = "1 4 7\n6 0 2\n3 0 5\n";
const REFUSAL: &str = "Datele nu corespund restrictiilor impuse\n";

fn verdict(input: &str, output: &str, answer: impl AsRef<[u8]>) -> (u8, String) {
    let folder = format!("knight_tour-check-{:?}", thread::current().id());
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    fs::create_dir_all(&dir).unwrap();
    let files = ["input", "output", "answer"].map(|name| dir.join(name));
    let texts = [input.as_bytes(), output.as_bytes(), answer.as_ref()];
    for (file, text) in files.iter().zip(texts) {
        fs::write(file, text).unwrap();
    }
    check::verdict(&files)
}

#[test]
fn it_judges_with_a_legal_answer_file_or_an_empty_one() {
    let saved = format!("\u{feff}{}", LONGEST.replace('\n', "\r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for answer in [b"", LONGEST.as_bytes(), SHORTER.as_bytes(), &utf16] {
        assert_eq!(verdict(LEGAL, "1 6 3\n4 0 8\n7 2 5", answer).0, 0);
        let (status, comment) = verdict(LEGAL, SHORTER, answer);
        assert!(status == 1 && comment.contains("87.5% of the optimum"));
        for wrong in ["", REFUSAL, "1 4 7 6 0 2 3 8 5", "1 4 7\n6 x 2\n3 8 5"] {
            assert_eq!(verdict(LEGAL, wrong, answer).0, 1, "{wrong}");
        }
    }
    for input in [
        "101 3 1 1",
        "3 3 4 1",
        "-3 3 1 1",
        "3 99999999999999999999 1 1",
    ] {
        for answer in ["", REFUSAL] {
            assert_eq!(verdict(input, REFUSAL, answer).0, 0, "{input}");
            assert_eq!(verdict(input, LONGEST, answer).0, 1, "{input}");
        }
    }
}

#[test]
fn a_corrupt_case_is_never_the_fault_of_the_solution() {
    let longer = format!("{REFUSAL}1");
    let corrupt: [&[u8]; 9] = [
        b"Datele",
        b"Datele nu corespund",
        longer.as_bytes(),
        b"\xff\x80",
        b"1\0 \0",
        b"1 4 7\n6 0 2\n",
        b"1 4 7\n6 0 2\n3 8 five",
        b"1 4 7\n6 9 2\n3 8 5",
        b"8 5 2\n3 0 7\n6 1 4",
    ];
    for (input, wrong_kind) in [(LEGAL, REFUSAL), ("3 3 4 1", LONGEST)] {
        for answer in corrupt.into_iter().chain([wrong_kind.as_bytes()]) {
            for output in [LONGEST, REFUSAL, &String::from_utf8_lossy(answer)] {
                let status = verdict(input, output, answer).0;
                assert_eq!(status, 3, "{}", answer.escape_ascii());
            }
        }
    }
    for input in ["", "3 3 1", "3 3 1 1 1", "3 3 1 x", "3 3 1 1\0"] {
        assert_eq!(verdict(input, REFUSAL, REFUSAL).0, 3, "{input}");
    }
}
