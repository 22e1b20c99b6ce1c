"""Runs the script that is the first argument, and tells its crash from its verdict.

Python exits with 1 after any exception, and to testlib that means a wrong answer. Here only a
failed assertion or the end of the solution's output does; other exceptions have status 3.
"""

import os
import runpy
import sys

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except (AssertionError, EOFError):
    raise
except Exception as error:  # noqa: BLE001
    sys.excepthook(type(error), error, error.__traceback__)
    sys.exit(3)
