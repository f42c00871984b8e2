"""Python runs this before a program that imports msvcrt, to put the stub within its reach."""

import os
import sys

# This module takes the machine for Windows if it finds msvcrt, so it has to look first.
import subprocess  # noqa: F401

sys.path.append(os.path.join(os.path.dirname(__file__), "windows"))
