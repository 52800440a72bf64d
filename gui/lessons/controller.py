"""Stepping through the lesson in the store, and editing it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal

from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.notation import Symbols
from coinbag.core.scenes.base import Scene
from coinbag.core.views import TEXT, VIEWS, scene_type
from coinbag.gui.language import symbols_in_use, tr
from coinbag.gui.preferences import Preferences
from coinbag.gui.store import Document, Store
from coinbag.gui.widgets.commands import key_name


class LessonController(QObject):
    """Each method is one undo step."""

    dropped = Signal(str)  # says that a changed scene was left behind
    finished = Signal()  # there is no step to go on to

    def __init__(self, store: Store, preferences: Preferences) -> None:
        super().__init__(store)
        self._store = store
        self._preferences = preferences

    @property
    def steps(self) -> tuple[Step, ...]:
        lesson = self._store.state.lesson
        return lesson.steps if lesson else ()

    @property
    def index(self) -> int:
        return self._store.state.step or 0

    @property
    def revealing(self) -> bool:
        """Whether going on means revealing the results."""
        shown = self._store.shown
        return shown.scene.covered and shown.reveal

    @property
    def departed(self) -> bool:
        """Whether the scene on show has been changed from the step's, other than by revealing."""
        return self._differs(self._store.scene)

    def begin(self, lesson: Lesson, document: Document) -> None:
        self._change(tr("Open Lesson"), lesson, 0, show=True, document=document)

    def end(self) -> None:
        self._store.stop()
        view, scenes = self._store.state.view, self._left_behind()
        view = view if view in VIEWS else VIEWS[0]  # a step of text has no tab to stay on
        self._store.commit_state(
            tr("Close Lesson"), view=view, scenes=scenes, lesson=None, step=None, document=None
        )

    def go_to(self, index: int) -> None:
        """Show a step as it was written, gliding there unless motion is off."""
        if not 0 <= index < len(self.steps):
            return
        self._store.stop()
        if index != self.index:
            self._note_dropped()
        target = self.steps[index].scene
        moving = self._preferences.flag("motion", default=True)
        frames = partial(target.glide, self._store.scene if moving else target)
        self._store.play(
            tr("Go to Step"), frames, last=target, step=index, scenes=self._left_behind()
        )
        if frames(0.0) is None:
            self._store.stop()

    def forward(self) -> None:
        """Reveal covered results, or else go on."""
        if self.revealing:
            self.cover()
        elif self.index + 1 == len(self.steps):
            self.finished.emit()
        else:
            self.go_to(self.index + 1)

    def back(self) -> None:
        self.go_to(self.index - 1)

    def restart_step(self) -> None:
        self.go_to(self.index)

    def cover(self) -> None:
        """Cover the results, or reveal them."""
        self._store.edit(
            tr("Cover Results"), lambda scene: scene.replace(covered=not scene.covered)
        )

    def add(self, step: Step | None = None) -> None:
        """Add a step after the current one, and show it. By default it is the scene on show."""
        self._store.stop()
        index = self.index + 1 if self.steps else 0
        lesson = self._store.state.lesson or Lesson((), symbols=symbols_in_use())
        scene, asked = self._store.scene, bool(self._store.shown.question)
        new = step or Step(scene.replace(covered=scene.covered and not asked))
        lesson = _saveable(lesson.inserting(index, new))
        if step:
            self._note_dropped()
        self._change(tr("Add Step"), lesson, index, show=step is not None or asked)

    def add_text(self) -> None:
        self.add(Step(scene_type(TEXT)(unit=self._store.state.unit)))

    def set_symbols(self, symbols: Symbols) -> None:
        """Change the lesson's symbols, if it carries any."""
        if (lesson := self._store.state.lesson) and lesson.symbols:
            self._store.commit_state(tr("Notation"), lesson=lesson._replace(symbols=symbols))

    def update(self) -> None:
        """Make the scene on show the current step's."""
        self._store.stop()
        if lesson := self.updated():
            self._store.commit_state(tr("Update Step"), lesson=_saveable(lesson))

    def updated(self) -> Lesson | None:
        """The lesson, if its current step had the scene on show."""
        lesson, step, scene = self._store.state.lesson, self._store.written, self._store.scene
        if not lesson or not step:
            return None
        scene = scene.replace(covered=scene.covered or bool(step.question and step.scene.covered))
        return lesson.replacing(self.index, step._replace(scene=scene))

    def rewrite(self, name: str, **changes: object) -> None:
        """Change the current step. A question covers it, and the figure shows what is typed."""
        if step := self._store.written:
            step, shown = step._replace(**changes), {}  # type: ignore[arg-type]
            if "question" in changes:
                shown = {"covered": bool(step.question)}
                step = step._replace(scene=step.scene.replace(**shown))
            elif "caption" in changes and step.question:
                shown = {"covered": False}
            self._replace_step(name, step, shown)

    def title_panel(self, key: str, words: str) -> None:
        if step := self._store.written:
            titles = {k: title for k, title in {**step.scene.titles, key: words}.items() if title}
            step = step._replace(scene=step.scene.replace(titles=titles))
            self._replace_step(tr("Title"), step, {"titles": titles})

    def retitle(self, title: str) -> None:
        if lesson := self._store.state.lesson:
            self._store.commit_state(tr("Title"), merge=True, lesson=lesson._replace(title=title))

    def move(self, by: int) -> None:
        lesson, new = self._store.state.lesson, self.index + by
        if lesson and 0 <= new < len(lesson.steps):
            self._change(tr("Move Step"), lesson.moving(self.index, new), new)

    def delete(self) -> None:
        lesson = self._store.state.lesson
        if lesson and len(lesson.steps) > 1:
            index = min(self.index, len(lesson.steps) - 2)
            self._change(tr("Delete Step"), lesson.without(self.index), index, show=True)
        elif lesson:
            self.end()

    def _replace_step(self, name: str, step: Step, shown: Mapping[str, object]) -> None:
        """Put a step in the current one's place, and change some keys of the scene on show."""
        self._store.stop()
        state = self._store.state
        if state.lesson:
            lesson = state.lesson.replacing(self.index, step)
            scenes = state.showing(state.scene_of(step.scene.view).replace(**shown)).scenes
            self._store.commit_state(name, merge=True, lesson=lesson, scenes=scenes)

    def _note_dropped(self) -> None:
        left = self._store.written
        if left and self._differs(self._store.state.scene_of(left.scene.view)):
            words = tr(
                "Your changes to step {number} were not kept. {key} brings them back.",
                number=self.index + 1,
                key=key_name("Ctrl+Z"),
            )
            self.dropped.emit(words)

    def _differs(self, scene: Scene) -> bool:
        step = self._store.written
        return step is not None and scene.replace(covered=step.scene.covered) != step.scene

    def _left_behind(self) -> dict[str, Scene]:
        """The scenes once this step is left: its layers, titles, cover and unit go with it."""
        state, step = self._store.state, self._store.written
        if step is None:
            return state.scenes
        whole = state.scene_of(step.scene.view).replace(
            unit=state.unit, show=frozenset(), hide=frozenset(), titles={}, covered=False
        )
        return state.showing(whole).scenes

    def _change(
        self,
        name: str,
        lesson: Lesson,
        index: int,
        *,
        show: bool = False,
        document: Document | None = None,
    ) -> None:
        self._store.stop()
        state = self._store.state
        if show:
            state = state._replace(scenes=self._left_behind()).showing(lesson.steps[index].scene)
        document = document or state.document or Document()
        state = state._replace(lesson=lesson, step=index, document=document)
        self._store.commit_state(name, **state._asdict())


def _saveable(lesson: Lesson) -> Lesson:
    """Rows past the file's limits are refused now, since they would stop all saving later."""
    from coinbag.core.lessons.file import write_lesson

    write_lesson(lesson)
    return lesson
