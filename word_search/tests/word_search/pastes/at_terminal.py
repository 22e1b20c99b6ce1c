"""Runs a shell command and prints what its terminal shows. Its input stays a pipe."""

import os
import subprocess
import sys

screen, terminal = os.openpty()
subprocess.run(sys.argv[1], shell=True, stdout=terminal, stderr=terminal, check=True)
# A terminal passes its text on with a delay, so a last byte marks the end.
os.write(terminal, b"\0")
shown = b""
while not shown.endswith(b"\0"):
    shown += os.read(screen, 1)
sys.stdout.buffer.write(shown[:-1])
