#!/bin/sh
exec "$(dirname -- "$0")/xtask.sh" listen "$@"
