"""The desk: what the lecturer sees beside the live view, and the room does not."""

import time
from functools import partial

from PySide6.QtCore import QLocale, QSize, Qt, QTime, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QScrollBar,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from coinbag.core.lessons.lesson import LETTERS, Step
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.caption import caption_of
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.lesson_text import as_plain
from coinbag.gui.language import tr, tr_lesson
from coinbag.gui.lessons.presenter import Presenter
from coinbag.gui.store import Store
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.commands import button, command, label, say
from coinbag.gui.widgets.layouts import STRETCH, column, row, scroller

_WIDTH = 360
_MARGIN = 12
_TICK_MILLISECONDS = 1000


class Miniature(QStackedWidget):
    """A small picture of a step's slide."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._figures: dict[str, Figure] = {}
        self.step: Step | None = None
        self.setEnabled(False)

    def show_step(self, step: Step | None) -> None:
        self.setVisible(step is not None)
        if step and step != self.step:
            view = step.scene.view
            if view not in self._figures:
                self._figures[view] = Figure(view_named(view).panels, self._theme)
                self.addWidget(self._figures[view])
            self.setCurrentWidget(self._figures[view])
            self._figures[view].draw(step)
        self.step = step


class Desk(QWidget):
    """The step's number, the time, the covered answer, the notes and the next step."""

    def __init__(self, store: Store, theme: Theme, talk: Presenter) -> None:
        super().__init__()
        self._store, self._began = store, talk.began
        self.setAccessibleName(tr("Desk"))
        self.setFixedWidth(_WIDTH)
        self.place, self.clock = label(), label()
        self.answer, self.notes = label(wrap=True), label(wrap=True)
        self.answer_picture, self.next = Miniature(theme), Miniature(theme)
        self._titles = [label(title, "muted") for title in (tr("Answer"), tr("Notes"), "")]
        self.blank = label(tr("The slide is black. B brings it back."), "error", wrap=True)
        self.blank.setHidden(not talk.blanking.isChecked())
        talk.blanking.toggled.connect(self.blank.setVisible)
        for words in (self.place, self.clock, self.blank, self.answer, self.notes):
            words.setObjectName("large")

        paper = QFrame()
        paper.setObjectName("paper")
        answer = self._titles[0], self.answer, self.answer_picture
        paper.setLayout(column(*answer, self._titles[1], self.notes, STRETCH, margins=(9, 9, 9, 9)))
        self._scroller = scroller(paper)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        moves = QScrollBar.SliderAction
        for text, move, keys in (
            (tr("Scroll the Notes Down"), moves.SliderPageStepAdd, "Shift+PgDown"),
            (tr("Scroll the Notes Up"), moves.SliderPageStepSub, "Shift+PgUp"),
        ):
            run = partial(self._scroller.verticalScrollBar().triggerAction, move)
            self.addAction(command(self, text, text, run, keys))
        buttons = QGridLayout()
        for place, tool in enumerate(map(button, talk.buttons)):
            tool.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            buttons.addWidget(tool, *divmod(place, 2))
        top = row((self.place, 1), self.clock)
        parts = top, self.blank, (self._scroller, 1), self._titles[2], self.next, buttons
        self.setLayout(column(*parts, margins=(_MARGIN, 0, _MARGIN, _MARGIN)))

        timer = QTimer(self, interval=_TICK_MILLISECONDS)
        timer.timeout.connect(self._show_time)
        timer.start()
        store.settled_down.connect(self._refresh)
        self._show_time()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen the pictures shrink, and the notes keep their room."""
        room = QSize(_WIDTH - 4 * _MARGIN, self.height() // 4)
        for picture in (self.answer_picture, self.next):
            picture.setFixedSize(QSize(16, 9).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))

    def _refresh(self) -> None:
        lesson, step = self._store.state.lesson, self._store.shown
        steps, number = lesson.steps if lesson else (), (self._store.state.step or 0) + 1
        if (place := f"{number} / {len(steps)}" if steps else "") != self.place.text():
            self.place.setText(place)
            self._scroller.verticalScrollBar().setValue(0)
        revealed = step.uncovered
        covered, notes = step.scene.covered, (self._store.written or step).notes
        answer = caption_of(revealed) if covered and step.caption else ""
        if covered and step.right:
            right = as_plain(step.choices[step.right - 1], revealed.scene)
            answer = f"{LETTERS[step.right - 1]}: {right}\n{answer}".strip()
        pictured = covered and not answer and bool(view_named(step.scene.view).panels)
        say(self.answer, answer)
        self.answer_picture.show_step(revealed if pictured else None)
        say(self.notes, tr_lesson(notes))
        self._titles[0].setVisible(pictured or bool(answer))
        self._titles[1].setText(tr("Notes") if notes else tr("No notes"))
        following = steps[number] if number < len(steps) else None
        last = tr("This is the last step.") if steps else ""
        say(self._titles[2], tr("Next step") if following else last)
        self.next.show_step(following)

    def _show_time(self) -> None:
        now = QLocale().toString(QTime.currentTime(), QLocale.FormatType.ShortFormat)
        minutes = int(time.monotonic() - self._began) // 60
        self.clock.setText(tr("{time}, {minutes} min in", time=now, minutes=minutes))
