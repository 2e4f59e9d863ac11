"""Plays the first game as a screen reader does, through the AT-SPI bus alone.

usage: xvfb-run dbus-run-session python3 play_by_ear.py PROGRAM
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait_for(what, probe):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := probe():
            print("found:", what)
            return found
        time.sleep(0.05)
    sys.exit(f"Never found: {what}\nHeard: {heard}")


def find(name, state=pyatspi.STATE_SHOWING):
    def matches(thing):
        return thing is not None and thing.name == name and thing.getState().contains(state)

    return wait_for(name, lambda: pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), matches))


def press(name):
    find(name, pyatspi.STATE_ENABLED).queryAction().doAction(0)


def hear(words):
    wait_for(words, lambda: any(words in text for text in heard))


def play():
    find("8 coins left: £1, 50p, 1p, 10p, 5p, 20p, £2, 2p")
    find("Best play, £3.06")
    press("Hint")
    hear("Take the left £1. Taking the right 2p would uncover the £2.")
    press("Take left coin, £1")
    hear("Computer took the left 50p.")
    for coin in ["Take left coin, 1p", "Take left coin, 5p", "Take right coin, £2"]:
        press(coin)
    hear("You win, £3.06 to 82p")
    find("Computer's total, 82p")


pyatspi.Registry.registerEventListener(
    lambda event: heard.append(event.source.description), "object:property-change:accessible-description"
)
with tempfile.TemporaryDirectory() as home:
    settings = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    with subprocess.Popen(sys.argv[1:], env=os.environ | settings | {"QT_QPA_PLATFORM": "xcb"}) as window:
        try:
            play()
        finally:
            window.terminate()
