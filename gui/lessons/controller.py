"""Stepping through the lesson in the store, and editing it."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from coinbag.core.errors import InputError
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.notation import Symbols
from coinbag.core.scenes.base import Scene
from coinbag.core.views import PICTURE, TEXT, VIEWS, scene_type
from coinbag.gui.language import symbols_in_use, tr
from coinbag.gui.preferences import Preferences
from coinbag.gui.store import Document, Store
from coinbag.gui.widgets.commands import key_name


class LessonController(QObject):
    """The only code that changes the store's lesson, or its current step. All of it can be undone.

    While the editor is open, a changed scene belongs to its step: it is saved with it, and written
    into it when the step is left. Only `add` takes the change away, to make a new step of it.
    """

    dropped = Signal(str)  # a sentence that says that changes to a scene were left behind
    finished = Signal()  # the user has gone on from the last step

    def __init__(self, store: Store, preferences: Preferences) -> None:
        super().__init__(store)
        self._store = store
        self._preferences = preferences
        self.editing = False  # whether the editor is in use; see `set_editing`

    @property
    def steps(self) -> tuple[Step, ...]:
        lesson = self._store.state.lesson
        return lesson.steps if lesson else ()

    @property
    def index(self) -> int:
        """The index of the current step."""
        return self._store.state.step or 0

    @property
    def revealing(self) -> bool:
        """Whether going on means revealing the results."""
        written = self._store.written
        own_view = written and written.scene.view == self._store.state.view
        return self._store.scene.covered and (written.reveal if written and own_view else True)

    @property
    def departed(self) -> bool:
        """Whether the scene on show has been changed from the step's, other than by revealing."""
        return self._differs(self._store.scene)

    @property
    def can_explore(self) -> bool:
        """Whether the step on show has a view with controls."""
        written = self._store.written
        return written is not None and written.scene.view not in (TEXT, PICTURE)

    @property
    def edited(self) -> Lesson | None:
        """The lesson, with any change that has been made to its current scene in the editor."""
        state, step = self._store.state, self._store.written
        if not step or not self.editing or state.exploring or self._store.playing:
            return state.lesson
        scene = state.scene_of(step.scene.view)
        return self.updated(scene) if self._differs(scene) else state.lesson

    def begin(self, lesson: Lesson, document: Document, index: int = 0) -> None:
        """Open a lesson at a step."""
        self._change(tr("Open Lesson"), lesson, index, show=True, document=document)

    def end(self) -> None:
        """Close the lesson."""
        self._store.stop()
        view, scenes = self._store.state.view, self._left_behind()
        view = view if view in VIEWS else VIEWS[0]  # text and pictures have no tab to stay on
        closed = {"lesson": None, "step": None, "document": None, "exploring": False}
        self._store.commit_state(
            tr("Close Lesson"), merge=False, view=view, scenes=scenes, **closed
        )

    def go_to(self, index: int) -> None:
        """Show a step as it was written, gliding there unless motion is off."""
        if not 0 <= index < len(self.steps):
            return
        self._store.stop()
        if index != self.index:
            self.keep_scene()
            self._note_dropped()
        target = self.steps[index].scene
        moving = self._preferences.flag("motion", default=True)
        frames = partial(target.glide, self._store.scene if moving else target)
        scenes = self._left_behind()
        self._store.play(
            tr("Go to Step"), frames, last=target, step=index, scenes=scenes, exploring=False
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

    def explore(self) -> None:
        """Offer every control and set the step's words aside, or return to the step."""
        self._store.stop()
        state, step = self._store.state, self._store.written
        if step and state.exploring:
            covered = step.scene.covered and state.scene_of(step.scene.view).covered
            state = state.showing(step.scene.replace(covered=covered))._replace(exploring=False)
            self._store.commit_state(tr("Explore"), **state._asdict())
        elif step:
            self.keep_scene()
            self._store.commit_state(tr("Explore"), exploring=True)

    def set_words_aside(self, view: str) -> None:
        """Begin to explore, since a view is getting a scene that its step's words may not fit."""
        step, exploring = self._store.written, self._store.state.exploring
        limited = step and step.scene.view == view and step.sliders is not None
        if limited and not exploring and not self.editing:
            self.explore()

    def show_apart(self, name: str, scene: Scene) -> None:
        """Show a scene that is no step's. The lesson stays open, with its words set aside."""
        self._store.stop()
        state = self._store.state.showing(scene)._replace(exploring=True)
        self._store.commit_state(name, **state._asdict())

    def set_editing(self, editing: bool) -> None:
        """Say whether the editor is in use.

        The editor needs the step's words, so it ends exploring. It uncovers a question to show
        what is typed, so the question is covered again for whoever sees it next.
        """
        if editing != self.editing:
            self.keep_scene()
            if editing and self._store.state.exploring:
                self.explore()
            if not editing:
                self._cover_as_written()
            self.editing = editing

    def keep_scene(self) -> None:
        """Write what has been changed in the editor into the current step."""
        if self.editing:
            self._store.stop()
        if (lesson := self.edited) and lesson is not self._store.state.lesson:
            with suppress(InputError):  # the change is then dropped, and `dropped` says so
                self._store.commit_state(tr("Update Step"), lesson=_saveable(lesson))

    def add(self) -> None:
        """Make the scene on show a new step, after the current one."""
        self._store.stop()
        scene, asked = self._store.scene, self._store.shown.asks
        self._insert(Step(scene.replace(covered=scene.covered and not asked)), show=asked)

    def add_steps(self, *steps: Step) -> None:
        """Put steps after the current one, and show the first of them."""
        self._store.stop()
        self.keep_scene()
        self._note_dropped()
        self._insert(*steps, show=True)

    def add_text(self) -> None:
        self.add_steps(Step(scene_type(TEXT)(unit=self._store.state.unit)))

    def set_symbols(self, symbols: Symbols) -> None:
        """Change the lesson's symbols, if it carries any."""
        if (lesson := self._store.state.lesson) and lesson.symbols:
            self._store.commit_state(tr("Notation"), lesson=lesson._replace(symbols=symbols))

    def update(self) -> None:
        """Make the scene on show the current step's."""
        self._store.stop()
        if lesson := self.updated(self._store.scene):
            self._store.commit_state(tr("Update Step"), lesson=_saveable(lesson), exploring=False)

    def updated(self, scene: Scene) -> Lesson | None:
        """The lesson, if its current step had this scene."""
        lesson, step = self._store.state.lesson, self._store.written
        if not lesson or not step:
            return None
        scene = scene.replace(covered=scene.covered or (step.asks and step.scene.covered))
        sliders = step.sliders if scene.view == step.scene.view else None
        return lesson.replacing(self.index, step._replace(scene=scene, sliders=sliders))

    def relocate(self, lesson: Lesson) -> None:
        """Take the open lesson as it is now that its files have been copied. That is no edit."""
        state = self._store.state._replace(lesson=lesson)
        if (scene := lesson.steps[self.index].scene).view == PICTURE:
            scene = scene.replace(covered=state.scene_of(PICTURE).covered)
            state = state._replace(scenes=state.showing(scene).scenes)
        self._store.restore(state)

    def rewrite(self, name: str, **changes: object) -> None:
        """Change keys of the current step, and cover or reveal it so that the change shows."""
        self.keep_scene()
        if old := self._store.written:
            step, shown = old._replace(**changes), {}  # type: ignore[arg-type]
            if "question" in changes or step.asks != old.asks:
                shown = {"covered": step.asks}
                step = step._replace(scene=step.scene.replace(**shown))
            elif step.asks and changes.keys() & {"caption", "goal", "right"}:
                shown = {"covered": False}
            self._replace_step(name, step, shown)

    def title_panel(self, key: str, words: str) -> None:
        """Give one of the current step's panels a title; with no words, its own again."""
        self.keep_scene()
        if step := self._store.written:
            titles = {k: title for k, title in {**step.scene.titles, key: words}.items() if title}
            step = step._replace(scene=step.scene.replace(titles=titles))
            self._replace_step(tr("Title"), step, {"titles": titles})

    def retitle(self, title: str) -> None:
        if lesson := self._store.state.lesson:
            self._store.commit_state(tr("Title"), merge=True, lesson=lesson._replace(title=title))

    def move(self, by: int) -> None:
        """Move the current step so many places later."""
        lesson, new = self._store.state.lesson, self.index + by
        if lesson and 0 <= new < len(lesson.steps):
            self._change(tr("Move Step"), lesson.moving(self.index, new), new)

    def delete(self) -> None:
        """Take out the current step. Without its only step, the lesson closes."""
        lesson = self._store.state.lesson
        if lesson and len(lesson.steps) > 1:
            index = min(self.index, len(lesson.steps) - 2)
            self._change(tr("Delete Step"), lesson.without(self.index), index, show=True)
        elif lesson:
            self.end()

    def _insert(self, *steps: Step, show: bool) -> None:
        index = self.index + 1 if self.steps else 0
        lesson = self._store.state.lesson or Lesson((), symbols=symbols_in_use())
        self._change(tr("Add Step"), _saveable(lesson.inserting(index, *steps)), index, show=show)

    def _replace_step(self, name: str, step: Step, shown: Mapping[str, object]) -> None:
        """Put a step in the current one's place, and change some keys of the scene on show."""
        self._store.stop()
        state = self._store.state
        if state.lesson:
            lesson = state.lesson.replacing(self.index, step)
            scenes = state.showing(state.scene_of(step.scene.view).replace(**shown)).scenes
            self._store.commit_state(name, merge=True, lesson=lesson, scenes=scenes)

    def _cover_as_written(self) -> None:
        """Cover the current step's scene if it was written so, whichever view is on show."""
        state, step = self._store.state, self._store.written
        if step and step.scene.covered and not (scene := state.scene_of(step.scene.view)).covered:
            scenes = state.showing(scene.replace(covered=True)).scenes
            self._store.commit_state(tr("Cover Results"), scenes=scenes)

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
        """Commit a lesson and its current step; with `show`, that step's scene too."""
        self._store.stop()
        state = self._store.state
        if show:
            state = state._replace(scenes=self._left_behind()).showing(lesson.steps[index].scene)
        document = document or state.document or Document()
        state = state._replace(lesson=lesson, step=index, document=document, exploring=False)
        self._store.commit_state(name, **state._asdict())


def _saveable(lesson: Lesson) -> Lesson:
    """Rows past the file's limits are refused now, since they would stop all saving later."""
    from coinbag.core.lessons.file import write_lesson

    write_lesson(lesson)
    return lesson
