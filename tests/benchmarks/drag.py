"""Time from a slider's mouse event to the painted window, beside matplotlib and the last release.

python tests/benchmarks/drag.py
"""

import json
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import frames
from frames import SHARES, Driver, app, drag_times, milliseconds
from peer_figure import PlainFigure
from release import RELEASE, released

SIZES = {"1080p": ((1920, 1080), 1.5), "4K": ((3840, 2160), 2)}  # against the release
SLIDERS = ("assumed probability", "true probability")
ROUNDS = 3
RELEASE_ROUNDS = 7


def report(job, ours, peer, theirs, target):
    ours, theirs = milliseconds(ours), milliseconds(theirs)
    print(f"{job}: {ours:.2f} ms, {peer} {theirs:.2f} ms, ratio {ours / theirs:.3f} ({target})")


def peer_times(peer, frames):
    times = []
    for marks in frames:
        start = time.perf_counter()
        peer.show_frame(marks)
        app.processEvents()
        times.append(time.perf_counter() - start)
    return times


def compare_with_matplotlib(window, label, name):
    peer = PlainFigure(window.figure)
    peer.show()
    app.processEvents()
    peer.cache_background()
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours += drag_times(window, name)
        theirs += peer_times(peer, SHARES)
    peer.close()
    report(f"{label}, {name}", ours, "matplotlib", theirs, "target 0.5")


def compare_with_release(label, size, environment, target):
    """Each runs in a process of its own, and they take turns."""
    command = [sys.executable, frames.__file__, *map(str, size)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen(command, **pipes) as ours,
        subprocess.Popen(command, env=environment, **pipes) as theirs,
    ):
        for name, fresh in product(SLIDERS, (False, True)):
            times = {ours: [], theirs: []}
            for turn, process in product(range(RELEASE_ROUNDS), times):
                # With the other slider elsewhere, the way out shows costs that no cache has seen.
                shift = fresh * (turn + 1) / 100
                keys = {"truth": round(0.7 + shift, 2), "assumed": round(0.4 - shift, 2)}
                print(json.dumps([name, keys]), file=process.stdin, flush=True)
                drag = json.loads(process.stdout.readline())
                times[process] += drag[: len(drag) // 2] if fresh else drag
            job, aim = (", new numbers", "no target") if fresh else ("", f"target {target}")
            report(f"{label}, {name}{job}", times[ours], RELEASE, times[theirs], aim)


def main():
    for label, (size, target) in SIZES.items():
        with released() as environment:
            compare_with_release(label, size, environment, target)
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            for name in SLIDERS:
                compare_with_matplotlib(window, label, name)
            window.destroy()


if __name__ == "__main__":
    main()
