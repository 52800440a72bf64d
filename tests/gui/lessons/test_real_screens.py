"""Presenting on real X screens, and typing on real keyboard layouts."""

import sys

import pytest
from desktop import Desktop, eventually
from PIL import Image
from programs import need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these use X11")

LAPTOP, PROJECTOR = (0, 1280, 800), (1280, 1920, 1080)
WINDOW, SLIDE = "a.toml – coinbag", "coinbag"
BLACK = (0, 0, 0)


@pytest.fixture
def desktop(tmp_path):
    need("Xvfb", "xdotool", "openbox", "xrandr", "setxkbmap")
    steps = "".join(f"[[step]]\nassumed = {step / 100}\n" for step in range(1, 16))
    (tmp_path / "a.toml").write_text("format = 2\n" + steps)
    desktop = Desktop(None, tmp_path, "3200x1080")
    desktop.run("xrandr", "--setmonitor", "LAPTOP", "1280/340x800/210+0+0", "screen")
    plug_in(desktop)
    yield desktop
    desktop.close()


def plug_in(desktop):
    desktop.run("xrandr", "--setmonitor", "PROJECTOR", "1920/508x1080/286+1280+0", "none")


def slide_is_on(desktop, screen):
    eventually(lambda: desktop.places().get(SLIDE) == screen and desktop.title() == SLIDE)


def step_reached(desktop):
    eventually(lambda: desktop.title() == WINDOW and SLIDE not in desktop.places())
    desktop.keys("ctrl+w")
    eventually(lambda: desktop.title() == "coinbag")
    return round(100 * desktop.save_as("reached.toml")[0]["assumed"])


def test_a_talk_on_two_screens_survives_a_click_on_the_desk_a_swap_and_unplugging(desktop):
    desktop.start("a.toml")
    desktop.keys("shift+F5")
    slide_is_on(desktop, PROJECTOR)
    assert desktop.places()[WINDOW][0] < PROJECTOR[0]
    desktop.keys("1", "0", "Return", "Down")

    desktop.xdotool("mousemove", 1100, 400, "click", 1)  # on the notes
    eventually(lambda: desktop.title() == WINDOW)
    desktop.keys("Right", "space", "Left", "b")
    eventually(lambda: desktop.pixel(2000, 20) == BLACK)
    assert desktop.pixel(400, 80) != BLACK
    desktop.keys("Next")
    eventually(lambda: desktop.pixel(2000, 20) != BLACK)

    desktop.keys("F6")
    slide_is_on(desktop, LAPTOP)
    eventually(lambda: desktop.places()[WINDOW][0] >= PROJECTOR[0])
    desktop.keys("F6")
    slide_is_on(desktop, PROJECTOR)

    desktop.run("xrandr", "--delmonitor", "PROJECTOR")
    eventually(lambda: SLIDE not in desktop.places() and desktop.title() == WINDOW)
    desktop.keys("F5")
    slide_is_on(desktop, LAPTOP)
    plug_in(desktop)
    slide_is_on(desktop, PROJECTOR)
    desktop.keys("Escape")
    assert step_reached(desktop) == 13
    assert desktop.quit() == ("", 0)


def test_a_pdf_with_live_steps_among_its_pages_is_given_by_clicker_on_two_screens(desktop):
    first, *rest = (Image.new("L", (160, 90), 20 * page) for page in range(1, 11))
    first.save(desktop.folder / "deck.pdf", save_all=True, append_images=rest)
    order = [1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10]  # 0 is a live step
    picture = "view = 'picture'\nfile = 'deck.pdf'\npage = {}"
    steps = (f"[[step]]\n{picture.format(page) if page else ''}\n" for page in order)
    (desktop.folder / "a.toml").write_text("format = 3\n" + "".join(steps))
    desktop.start("a.toml")
    desktop.keys("F5")
    slide_is_on(desktop, PROJECTOR)
    for page in order:
        grey = 20 * page or 255
        eventually(lambda grey=grey: abs(desktop.pixel(3180, 20)[0] - grey) < 3)
        desktop.keys("Next")
    assert desktop.quit() == ("", 0)


def test_keys_work_by_their_place_on_russian_and_french_keyboards(desktop):
    m, two = 58, 11  # X11's key codes
    desktop.start()
    desktop.keys("shift")  # X resets the layout when a keyboard is first used
    for layout, keys in (("fr", f"ctrl+{two}"), ("ru", m)):
        desktop.run("setxkbmap", layout)
        desktop.keys("shift", keys, "shift")
    desktop.run("setxkbmap", "us")
    [step] = desktop.save_as("matched.toml")
    assert step["view"] == "bag"
    assert step["assumed"] == [0.5, 0.25, 0.125, 0.125]
