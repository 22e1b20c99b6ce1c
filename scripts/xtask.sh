#!/bin/sh
# Runs the tool behind the other scripts. It keeps a copy of the tool, and asks cargo for a new
# one only after a change: that saves a tenth of a second on every command.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
tool=$root/target/xtask

build_in() (
    cd "$1"
    # Only the path of the executable is wanted from cargo's report.
    report=$(cargo build --profile quick --package xtask --message-format=json-render-diagnostics) ||
        exit 2
    cp "$(printf '%s\n' "$report" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')" "$tool.$$"
    mv -f "$tool.$$" "$tool"
)

changed() {
    [ -n "$(find "$@" -name tests -prune -o -newer "$tool" -print)" ]
}

# One broken or deleted member stops cargo, and `new.sh --remove` has to work even then.
if [ ! -x "$tool" ] || changed "$root/scripts/xtask" "$root/scripts/bundler"; then
    mkdir -p "$root/target"
    if (cd "$root" && cargo metadata --no-deps --format-version 1 >/dev/null 2>&1); then
        build_in "$root"
    else
        spare=$root/target/spare-workspace
        mkdir -p "$spare"
        cp -Rp "$root/scripts" "$root/Cargo.lock" "$spare"
        printf '[workspace]\nresolver = "2"\nmembers = ["scripts/xtask"]\n' >"$spare/Cargo.toml"
        build_in "$spare"
    fi
elif changed "$root/Cargo.toml" "$root/Cargo.lock"; then
    # If this fails the old copy serves, and says what is wrong with the workspace.
    build_in "$root" 2>/dev/null || true
fi
exec "$tool" --root "$root" "$@"
