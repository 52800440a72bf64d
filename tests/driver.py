"""Drives the real window as a user does: by pointer, by keyboard, and by what is on show."""

from itertools import combinations

import shiboken6
from PySide6.QtCore import QEvent, QPointF, QSettings, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QLabel,
    QLineEdit,
    QMenu,
)

from coinbag.core.lessons.notation import USUAL
from coinbag.gui.figure.labels import Label
from coinbag.gui.figure.text import as_text, spoken
from coinbag.gui.language import tr, use_symbols
from coinbag.gui.preferences import Preferences
from coinbag.gui.views.bag.colour_grid import Lane
from coinbag.gui.widgets.elided_label import ElidedLabel
from coinbag.gui.window.main import Window

LEFT = Qt.MouseButton.LeftButton


def shown(figure, name):
    """The text of the labels with this name."""
    return " ".join(
        spoken(label.text) for label in figure.labels() if name in label.name.split(" & ")
    )


def texts(figure):
    return [spoken(label.text) for label in figure.labels()]


def tip_of(mark):
    """What a mark or a label says when it is pointed at in the middle."""
    if not mark.meaning:
        return ""
    if isinstance(mark, Label):
        return spoken(as_text(mark.meaning.words(*mark.box.centre)))
    return spoken(as_text(mark.meaning.words(*mark.item.sceneBoundingRect().center().toTuple())))


def text_faults(figure):
    """Text that lies across other text, or leaves the page."""
    labels, page = figure.labels(), figure.page.grown(0.01)
    faults = [
        f"{spoken(a.text)!r} overlaps {spoken(b.text)!r}"
        for a, b in combinations(labels, 2)
        if a.box.grown(-0.6).hits_any([b.box.grown(-0.6)])
    ]
    outside = [a for a in labels if not (page.holds(*a.box[:2]) and page.holds(*a.box[2:]))]
    return faults + [f"{spoken(label.text)!r} leaves the page" for label in outside]


def clipped(top):
    """The words of visible buttons and labels that have less room than they need.

    A colour's name is left out: it gives way to the sliders, and its coin still names it.
    """
    widgets = [*top.findChildren(QAbstractButton), *top.findChildren(QLabel)]
    names = [name for lane in top.findChildren(Lane) for name in lane.findChildren(ElidedLabel)]
    return [
        widget.text()
        for widget in widgets
        if widget.isVisible()
        and widget.text()
        and widget not in names
        and not (isinstance(widget, QLabel) and widget.wordWrap())
        and widget.width() < widget.sizeHint().width() - 2
    ]


class Driver:
    def __init__(self, settings_path, size=(1280, 720)):
        settings = QSettings(str(settings_path), QSettings.Format.IniFormat)
        first_run = not settings.contains("language")
        if first_run:
            settings.setValue("language", "en")
        self.main = Window(Preferences(settings))
        self.store = self.main.store
        if first_run:
            self.main.resize(*size)
        self.main.show()
        self.main.activateWindow()
        self.settle()

    @property
    def scene(self):
        return self.store.scene

    @property
    def top(self):
        """The presenter while it is open, or else the window."""
        return self.main.presenter or self.main

    @property
    def page(self):
        return self.top.pages.current

    @property
    def figure(self):
        return self.page.figure

    def settle(self):
        self.store.wait()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def find(self, kind, name):
        """The visible control with this accessible name."""
        found = [
            w for w in self.top.findChildren(kind) if w.accessibleName() == name and w.isVisible()
        ]
        assert len(found) == 1, f"{len(found)} controls are called {name!r}"
        return found[0]

    def shown(self, name):
        return shown(self.figure, name)

    def texts(self):
        return texts(self.figure)

    def drag(self, name, to, through=(), release=True):
        slider = self.find(QAbstractSlider, name)
        start = slider.point_of(slider.value() / slider.maximum())
        self._drag(slider, [start, *(slider.point_of(share) for share in (*through, to))], release)

    def drag_figure(self, *points, release=True):
        """Drag through points of the page."""
        zoom = self.figure.zoom
        self._drag(
            self.figure.viewport(), [QPointF(x * zoom, y * zoom) for x, y in points], release
        )

    def panel(self, key):
        return next(panel for panel in self.figure.panels if key == panel.LAYER.key)

    def type(self, name, text):
        """Type into a field, or the field of a slider, and press Enter. Returns the field."""
        names = {w.accessibleName() for w in self.top.findChildren(QLineEdit)}
        return self.type_into(
            self.find(QLineEdit, name if name in names else f"{name}, typed"), text
        )

    def type_into(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        if text.isascii():
            QTest.keyClicks(field, text)
        else:
            field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()
        return field

    def click(self, name):
        QTest.mouseClick(self.find(QAbstractButton, name), LEFT)
        self.settle()

    def more(self, *path):
        """Pick a command from the shelf's More, through any submenus: `more("Rate", "0.1")`."""
        self.find(QAbstractButton, tr("More"))
        menu = self.page.controls.more
        menu.aboutToShow.emit()
        for text in path:
            entries = {a.text(): a for a in menu.actions() if a.isVisible()}
            assert text in entries, f"{text!r} is not among {list(entries)}"
            action, menu = entries[text], QMenu.menuInAction(entries[text])
        assert action.isEnabled(), f"{path[-1]} is greyed"
        action.trigger()
        self.settle()

    def buttons(self):
        """The words on the shelf's buttons and segments that are on show, from left to right."""
        found = self.page.controls.parts.buttons.findChildren(QAbstractButton)
        shown = [button for button in found if button.isVisible()]
        return [b.text() for b in sorted(shown, key=lambda b: b.mapToGlobal(b.rect().center()).x())]

    def press(self, *keys):
        """Press keys such as "Ctrl+Z", which go wherever the focus is."""
        for key in keys:
            QTest.keySequence(self.top.focusWidget() or self.top, QKeySequence(key))
            self.settle()

    def choose(self, text):
        """Pick a command from the menus."""
        action = next(a for a in self.main.menus.commands() if a.text().strip() == text)
        assert action.isEnabled(), f"{text} is greyed"
        action.trigger()
        self.settle()

    def destroy(self):
        if shiboken6.isValid(self.main):
            self.main.files.may_discard = lambda: True
            self.main.close()
            self.main.deleteLater()
            self.settle()
            use_symbols(USUAL)

    def _drag(self, widget, points, release):
        points = [point.toPoint() for point in points]
        QTest.mousePress(widget, LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(widget, point)
        if release:
            QTest.mouseRelease(widget, LEFT, pos=points[-1])
        self.settle()
