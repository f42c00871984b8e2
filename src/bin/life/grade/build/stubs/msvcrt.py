"""A stub for the part of Windows' module msvcrt that reads keys."""

import os
import select
import sys
import termios

KEYBOARD: int = 0
LOCAL_FLAGS: int = 3
GLANCE_IN_SECONDS: float = 0.002

open(os.path.join(os.environ["TMPDIR"], ".the module msvcrt"), "w").close()


def _take_single_keys() -> list:
    """Returns the terminal's settings as they were."""
    sys.stdout.flush()
    before, after = termios.tcgetattr(KEYBOARD), termios.tcgetattr(KEYBOARD)
    after[LOCAL_FLAGS] &= ~termios.ICANON
    termios.tcsetattr(KEYBOARD, termios.TCSANOW, after)
    return before


def kbhit() -> bool:
    """It waits a moment, so that a loop that asks again and again does not fill a processor."""
    _take_single_keys()
    return bool(select.select([KEYBOARD], [], [], GLANCE_IN_SECONDS)[0])


def getch() -> bytes:
    before = _take_single_keys()
    key = os.read(KEYBOARD, 1)
    termios.tcsetattr(KEYBOARD, termios.TCSANOW, before)
    return key.replace(b"\n", b"\r")


def getwch() -> str:
    return getch().decode("latin-1")


def getwche() -> str:
    key = getwch()
    print(key, end="", flush=True)
    return key


def getche() -> bytes:
    return getwche().encode("latin-1")
