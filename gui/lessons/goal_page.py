"""The editor's page for a step's goal: a live number, and a bound on it."""

import math

from PySide6.QtWidgets import QComboBox, QWidget

from coinbag.core.errors import InputError
from coinbag.core.lessons.goal import LARGEST_BOUND, Goal, value_of
from coinbag.core.lessons.lesson import Step
from coinbag.core.numbers import parse_number
from coinbag.gui.figure.goal import title_of_number
from coinbag.gui.language import explain, tr, unit_name
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.widgets.commands import describe, label, say
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.layouts import STRETCH, column, row


class GoalPage(QWidget):
    def __init__(self, controller: LessonController) -> None:
        super().__init__()
        self._controller = controller
        self.number, self.side = QComboBox(), QComboBox()
        describe(self.number, tr("Goal"), tr("The live number that the student is to move"))
        self.number.activated.connect(self._choose_number)
        describe(self.side, tr("Kind of bound"), tr("Whether the number must fall or rise"))
        self.side.addItems([tr("at most"), tr("at least")])
        self.side.activated.connect(self._choose_side)
        tip = tr("Type it as 0.25, 1/4 or 25%")
        self.bound = Field(tr("Bound"), tip, self._take_bound, 8)
        self._unit, self._mistake = label(), label(ink="error", wrap=True)
        self._details = QWidget()
        self._details.setLayout(row(self.side, self.bound, self._unit, STRETCH, gap=6))
        words = tr("A goal shows its target and notices when it is reached. It never blocks Next.")
        hint = label(words, "muted", wrap=True)
        self.setLayout(column(hint, self.number, self._details, self._mistake, gap=8))
        self.setFocusProxy(self.number)

    def show_step(self, step: Step) -> None:
        goal, facts = step.goal, step.scene.facts()
        names = [n for n, fact in facts.items() if fact == "–" or not math.isnan(value_of(fact))]
        self.number.clear()
        self.number.addItem(tr("No goal"), "")
        for name in dict.fromkeys(names + ([goal.number] if goal else [])):
            self.number.addItem(title_of_number(name), name)
        self.number.setCurrentIndex(self.number.findData(goal.number if goal else ""))
        self._details.setVisible(goal is not None)
        mistake = dict(step.mistakes()).get("goal")
        say(self._mistake, explain(mistake.error) if mistake else "")
        if goal:
            self.side.setCurrentIndex(0 if goal.at_most else 1)
            self.bound.set_value(f"{goal.bound:.6g}")
            self._unit.setText(unit_name(goal.unit) if goal.is_cost else "")

    @property
    def _step(self) -> Step:
        return self._controller.steps[self._controller.index]

    def _choose_number(self) -> None:
        """A new goal starts from where the number stands."""
        name, goal = self.number.currentData(), None
        self._controller.keep_scene()
        if name:
            scene = self._step.scene
            value = value_of(scene.facts().get(name, "–"))
            goal = Goal(name, value if abs(value) <= LARGEST_BOUND else 0.0, unit=scene.unit)
        self._controller.rewrite(tr("Goal"), goal=goal)

    def _choose_side(self) -> None:
        if goal := self._step.goal:
            at_most = self.side.currentIndex() == 0
            self._controller.rewrite(tr("Goal"), goal=goal._replace(at_most=at_most))

    def _take_bound(self, text: str) -> None:
        if abs(bound := parse_number(text)) > LARGEST_BOUND:
            raise InputError("A bound is at most {most} in size.", most=f"{LARGEST_BOUND:,.0f}")
        if goal := self._step.goal:
            self._controller.rewrite(tr("Goal"), goal=goal._replace(bound=bound))
