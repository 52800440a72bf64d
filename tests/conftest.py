"""Fixtures: every window gets its own settings, and no test needs a screen."""

import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # tests leave the screen saver alone

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp():
    from coinbag.gui.start import application

    return application(display=False)


@pytest.fixture
def app(qapp, qtbot):
    """The application, back in English and its usual symbols afterwards."""
    from coinbag.core.lessons.notation import USUAL
    from coinbag.gui.language import use_language, use_symbols

    yield qapp
    use_language("en")
    use_symbols(USUAL)


@pytest.fixture
def open_window(app, tmp_path):
    """Opens windows that share one settings file, and fails a test that leaks a widget."""
    from driver import Driver

    drivers = []

    def open_one():
        drivers.append(Driver(tmp_path / "settings" / "coinbag.ini"))
        return drivers[-1]

    before = set(app.topLevelWidgets())
    yield open_one
    for driver in drivers:
        driver.destroy()
    assert [widget for widget in app.topLevelWidgets() if widget not in before] == []


@pytest.fixture
def window(open_window):
    return open_window()
