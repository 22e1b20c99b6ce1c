//! What happens around the tool, seen through a stand-in for cargo.
#![cfg(unix)]

use crate::{script, Tool};
use scratch::{repository, Ran, Scratch};
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

#[test]
fn the_kept_tool_is_rebuilt_after_a_change_and_only_then() {
    let scratch = Scratch::default();
    scratch.copy(&repository().join("scripts/xtask.sh"), "scripts/xtask.sh");
    script(
        &scratch,
        "bin/cargo",
        r#"echo '{"executable":"bin/built"}'"#,
    );
    script(&scratch, "bin/built", "echo new");
    let inputs = [
        "Cargo.toml",
        "Cargo.lock",
        "scripts/xtask/a.rs",
        "scripts/bundler/a.rs",
    ];
    inputs[2..].iter().for_each(|file| scratch.write(file, ""));
    let set_age = |file: &str, hours: u64| {
        let time = SystemTime::now() + Duration::from_secs(3600 * hours);
        File::open(scratch.path(file))
            .unwrap()
            .set_modified(time)
            .unwrap();
    };
    let run_after_changing = |file: Option<&str>| {
        script(&scratch, "target/xtask", "echo old");
        set_age("target/xtask", 1);
        inputs
            .iter()
            .for_each(|input| set_age(input, if file == Some(input) { 2 } else { 0 }));
        let path = format!("{}:/usr/bin:/bin", scratch.path("bin").display());
        Ran::of(
            scratch
                .command("sh")
                .arg("scripts/xtask.sh")
                .env("PATH", path),
        )
        .stdout
    };
    assert_eq!(run_after_changing(None), "old\n");
    for file in inputs {
        assert_eq!(run_after_changing(Some(file)), "new\n", "{file}");
    }
}

#[test]
fn ctrl_c_leaves_nothing_in_the_root() {
    let scratch = Scratch::default();
    // As a terminal would, this interrupts both the tool and cargo, once the folder is in place.
    let interrupt = "if [ -d contests ]; then kill -INT $PPID; sleep 0.2; exit 130; fi";
    script(
        &scratch,
        "target/cargo",
        &format!("{interrupt}\nexec {:?} \"$@\"", env!("CARGO")),
    );
    let state = || {
        (
            fs::read_dir(scratch.path("")).unwrap().count(),
            scratch.read("Cargo.toml"),
        )
    };
    let before = state();
    let ran = Ran::of(
        scratch
            .tool("new stopped/a")
            .env("CARGO", scratch.path("target/cargo")),
    );
    assert_ne!(ran.status, 0);
    assert_eq!(state(), before);
}
