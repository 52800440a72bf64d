"""A real X11 desktop, to drive the installed app from outside."""

import re
import subprocess
import sys
import time
import tomllib

from PIL import ImageGrab
from programs import NO_DISPLAY


def eventually(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Desktop:
    """Xvfb with a window manager, and the app in it."""

    def __init__(self, command, folder, screen="1440x900"):
        """With no command, the app is the one that the tests import."""
        self._command = [command] if command else [sys.executable, "-m", "coinbag.gui"]
        self.folder = folder
        xvfb = f"Xvfb -displayfd 1 -screen 0 {screen}x24 -nolisten tcp -noreset".split()
        self._processes = [
            subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        ]
        display = f":{int(self._processes[0].stdout.readline())}"
        own = {"DISPLAY": display, "LANG": "C.UTF-8", "LANGUAGE": "en"}
        self.env = (
            NO_DISPLAY | own | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
        )
        ready = folder / "ready"
        self._processes.append(
            subprocess.Popen(
                ["openbox", "--startup", f"touch {ready}"],
                env=self.env,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        )
        eventually(ready.exists)

    def start(self, *words):
        self.app = subprocess.Popen(
            [*self._command, *words],
            env=self.env,
            cwd=self.folder,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._processes.append(self.app)
        eventually(lambda: self.title().endswith("coinbag"))
        time.sleep(0.5)

    def run(self, *words):
        done = subprocess.run(
            list(map(str, words)), env=self.env, capture_output=True, encoding="utf-8"
        )
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def places(self):
        """The left edge, width and height of each of the app's windows, by title."""
        places = {}
        for window in self.xdotool("search", "--onlyvisible", "--name", "coinbag").split():
            numbers = re.findall(r"-?\d+", self.xdotool("getwindowgeometry", window))
            if numbers:
                left, width, height = (int(numbers[place]) for place in (1, -2, -1))
                places[self.xdotool("getwindowname", window)] = left, width, height
        return places

    def pixel(self, x, y):
        return ImageGrab.grab((x, y, x + 1, y + 1), xdisplay=self.env["DISPLAY"]).getpixel((0, 0))

    def title(self):
        return self.xdotool("getactivewindow", "getwindowname")

    def keys(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def enter(self, text):
        self.xdotool("type", "--delay", 60, text)
        self.keys("Return")

    def point(self, x, y):
        """Move the pointer; a negative y counts from the bottom of the window."""
        height = int(self.xdotool("getactivewindow", "getwindowgeometry").rsplit("x")[-1])
        self.xdotool("mousemove", "--window", self.xdotool("getactivewindow"), x, y % height)

    def save_as(self, name):
        before = self.title()
        self.keys("ctrl+shift+s")
        eventually(lambda: self.title() not in (before, ""))
        self.enter(name)
        eventually((self.folder / name).exists)
        eventually(lambda: self.title().endswith("coinbag"))
        return tomllib.loads((self.folder / name).read_text("utf-8"))["step"]

    def quit(self):
        self.keys("ctrl+q")
        return self.app.communicate(timeout=30)[1], self.app.returncode

    def close(self):
        for process in reversed(self._processes):
            with process:
                process.terminate()
