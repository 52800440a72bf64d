"""On a screen with two pixels to a point, slides and words are drawn with every pixel."""

import subprocess
import sys
from pathlib import Path

import driver
import numpy as np
import pytest
from PIL import Image, ImageDraw
from programs import NO_DISPLAY

STEPS = {
    "pdf": "view = 'picture'\nfile = 'disc.pdf'",
    "png": "view = 'picture'\nfile = 'disc.png'",
    "words": "view = 'text'\ncaption = 'Cross entropy is the mean cost of a wrong assumption.'",
}
PROGRAM = """
import sys
from pathlib import Path
from coinbag.gui.start import application

app = application(display=False)
sys.path.append(sys.argv[1])
from driver import Driver

window = Driver(Path("settings.ini").absolute())
window.main.files.open(Path("a.toml").absolute())
for index, name in enumerate(sys.argv[2:]):
    window.main.controller.go_to(index)
    window.settle()
    window.figure.grab().save(f"{name}-on-screen.png")
window.destroy()
"""


@pytest.fixture(scope="module")
def screenshots(tmp_path_factory):
    """The folder with a picture of each step. Qt fixes its scale at the start of a process."""
    folder = tmp_path_factory.mktemp("dense")
    disc = Image.new("L", (3200, 1800), "white")
    ImageDraw.Draw(disc).ellipse((1000, 300, 2200, 1500), "black")
    for name in ("disc.pdf", "disc.png"):
        disc.save(folder / name)
    steps = "".join(f"[[step]]\n{keys}\n" for keys in STEPS.values())
    (folder / "a.toml").write_text(f"format = 3\n{steps}")
    command = [sys.executable, "-c", PROGRAM, str(Path(driver.__file__).parent), *STEPS]
    env = NO_DISPLAY | {"QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": "2"}
    subprocess.run(command, env=env, cwd=folder, check=True, timeout=120)
    return folder


@pytest.mark.parametrize("name", STEPS)
def test_sharp_edges_fall_between_any_two_pixels(screenshots, name):
    """An enlarged picture has either no sharp edges, or has them only at every second pixel."""
    with Image.open(screenshots / f"{name}-on-screen.png") as image:
        greys = np.asarray(image.convert("L"), int)
    middle = greys[:, greys.shape[1] // 5 : -greys.shape[1] // 5]
    _, columns = np.nonzero(np.abs(np.diff(middle)) > 0.6 * np.ptp(middle))
    assert len(columns) > 100
    assert (columns % 2).mean() == pytest.approx(0.5, abs=0.25)
