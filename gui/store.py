"""The one holder of the current scenes. Every edit goes through it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from coinbag.core.cost import Unit
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.slow import Job, done_within
from coinbag.core.views import VIEWS, scene_type

UNDO_STEPS = 1000
KEPT_TABLES = 3  # undo forgets what came before this many loaded tables
_MERGE_SECONDS = 1.0  # keys and the wheel have no release, so a pause ends their undo step
_FRAME_MILLISECONDS = 16
_QUICK_SECONDS = 0.004  # work that takes longer moves to another thread
_POLL_MILLISECONDS = 4


@dataclass(eq=False)
class Document:
    """Where a lesson is saved, and as what. Saving is no edit, so undo leaves both alone."""

    path: Path | None = None
    saved: Lesson | None = None
    opened: bool = False  # from a file, and not begun with Add Step
    content: bytes | None = None  # of the file, when it was last read or written here


class State(NamedTuple):
    """Everything that undo restores: each view's scene, and the lesson."""

    view: str
    unit: Unit  # of the views that are still as they open
    scenes: dict[str, Scene]  # never changed in place
    lesson: Lesson | None = None
    step: int | None = None  # the lesson's step that the scene came from
    document: Document | None = None  # the lesson's
    exploring: bool = False  # whether the step's words are set aside, and every control is offered

    def scene_of(self, view: str) -> Scene:
        return self.scenes.get(view) or _opening(view, self.unit)

    def showing(self, scene: Scene) -> "State":
        return self._replace(view=scene.view, scenes=self.scenes | {scene.view: scene})

    def same_as(self, other: "State") -> bool:
        """Whether the two differ only in the view on show."""
        views = self.scenes | other.scenes
        mine, theirs = (state._replace(view="", scenes={}) for state in (self, other))
        return mine == theirs and all(self.scene_of(view) == other.scene_of(view) for view in views)


@cache
def _opening(view: str, unit: Unit) -> Scene:
    return scene_type(view).opening().replace(unit=unit)


class Store(QObject):
    """Drags and animations *preview* scenes, and then *commit* one undo step.

    Controls follow `scene` at once. Figures draw `finished`, which lags while slow work is done.
    """

    changed = Signal()
    settled_down = Signal()  # no preview or animation is under way any more

    def __init__(self, unit: Unit = "bits", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_STEPS)
        self.state = self._settled = State(VIEWS[0], unit, {})
        self._previewing = ""  # the name of the undo step under way
        self._frames: Callable[[float], Scene | None] | None = None
        self._last: Scene | None = None
        self._started = 0.0
        self._timer = QTimer(
            self, interval=_FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer
        )
        self._timer.timeout.connect(self._next_frame)
        self._finished: Step | None = None
        self._work: tuple[Job, Step] | None = None  # the job under way, and the step that it is for
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._collect_work)

    @property
    def scene(self) -> Scene:
        """The scene on show."""
        return self.state.scene_of(self.state.view)

    @property
    def settled(self) -> Scene:
        """The scene as it was before the drag or animation under way."""
        return self._settled.scene_of(self.state.view)

    @property
    def written(self) -> Step | None:
        """The lesson's current step as it was written."""
        lesson, index = self.state.lesson, self.state.step
        return lesson.steps[index] if lesson and index is not None else None

    @property
    def shown(self) -> Step:
        """The scene on show, with the current step's words if they belong to this view."""
        written = self.written
        if written and written.scene.view == self.state.view and not self.state.exploring:
            return written._replace(scene=self.scene)
        return Step(self.scene)

    @property
    def working(self) -> bool:
        """Whether the slow work of the scene on show is still under way."""
        return self._work is not None

    @property
    def finished(self) -> Step | None:
        """What to draw: `shown`, or while that is worked out, this view's last finished step."""
        if not self._work:
            return self.shown
        last = self._finished
        return last if last and last.scene.view == self.state.view else None

    def wait(self) -> None:
        """Block until `finished` is the step on show."""
        while self._work:
            self._work[0].join()
            self._collect_work()

    @property
    def playing(self) -> str:
        """The name of the animation under way, if there is one."""
        return self._previewing if self._frames else ""

    @property
    def dragging(self) -> bool:
        """Whether the pointer is moving the scene, and has not let go yet."""
        return bool(self._previewing) and not self._frames

    def preview(self, name: str, scene: Scene) -> None:
        """Show a scene as part of an undo step that `commit` or `stop` will end."""
        if self._frames:
            self.stop()
        self._previewing = name
        self._show(self.state.showing(scene))

    def commit(self, name: str, scene: Scene, *, merge: bool = False) -> None:
        """Show a scene, as one undo step. Quick steps of one name can merge into one."""
        if name != self._previewing or self._frames:
            self.stop()
        self._push(name, self.state.showing(scene), merge)

    def edit(self, name: str, change: Callable[[Scene], Scene], *, merge: bool = False) -> None:
        """Change the scene on show as one undo step. An InputError leaves it as it was."""
        self.stop()
        self.commit(name, change(self.scene), merge=merge)

    def go_to(self, name: str, scene: Scene) -> None:
        """Show a scene of another view as one undo step, which comes back to the view on show."""
        self.stop()
        state = self.state.showing(scene)
        self.history.push(_Edit(self, name, self._settled, state, merge=False))
        self.restore(state)

    def commit_state(self, name: str, *, merge: bool = False, **changes: object) -> None:
        """Change fields of the state, such as the lesson, as one undo step."""
        self.stop()
        self._push(name, self.state._replace(**changes), merge)  # type: ignore[arg-type]

    def play(
        self,
        name: str,
        frames: Callable[[float], Scene | None],
        *,
        last: Scene | None = None,
        **changes: object,
    ) -> None:
        """Preview the scene for each time in seconds, until there is none or an edit comes.

        An animation that is cut short stays where it is, unless it has a last scene to jump to.
        """
        self.stop()
        self._previewing, self._frames, self._last = name, frames, last
        self._started = time.monotonic()
        self._timer.start()
        self.state = self.state._replace(**changes).showing(frames(0.0) or last or self.scene)  # type: ignore[arg-type]
        self._announce()

    def stop(self) -> None:
        """End the drag or animation under way, as one undo step."""
        if self._previewing:
            self._push(self._previewing, self.state.showing(self._last or self.scene), merge=False)

    def undo(self) -> None:
        self.stop()
        self.history.undo()
        self.settled_down.emit()  # only now has the history moved

    def redo(self) -> None:
        self.stop()
        self.history.redo()
        self.settled_down.emit()

    def open_view(self, view: str) -> None:
        """Show another view. That is no edit, and no undo step."""
        self.stop()
        self.restore(self.state._replace(view=view))

    def set_unit(self, name: str, unit: Unit) -> None:
        """Switch the unit of every view."""
        self.stop()
        scenes = {view: scene.replace(unit=unit) for view, scene in self.state.scenes.items()}
        self.commit_state(name, unit=unit, scenes=scenes)

    def restore(self, state: State) -> None:
        """Put a state on show with no undo step."""
        self._settled = self.state = state
        self._announce()
        self.settled_down.emit()

    def _show(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self._announce(mid_gesture=True)

    def _announce(self, *, mid_gesture: bool = False) -> None:
        """Start any slow work that the scene on show needs, and tell the widgets.

        The newest request cancels the job before it, except in the middle of a drag: there the
        job may finish first, or else the figure would not move until the pointer rested.
        """
        step = self.shown
        if self._work and not mid_gesture and self._work[1].scene != step.scene:
            self._work[0].cancelled = True
            self._work = None
        if not self._work:
            if done_within(_QUICK_SECONDS, step.scene.prepare):
                self._finished = step
            else:
                self._work = Job(step.scene.prepare), step
                self._work[0].start()
                self._poll.start()
        self.changed.emit()

    def _collect_work(self) -> None:
        if self._work and self._work[0].is_alive():
            return
        self._poll.stop()
        if not self._work:
            return
        (job, step), self._work = self._work, None
        if job.error:
            raise job.error
        self._finished = step
        if step.scene == self.scene:
            self.changed.emit()
        else:
            self._announce()
        if not self._previewing and not self._work:
            self.settled_down.emit()

    def _next_frame(self) -> None:
        if self._work:
            return  # an animation drops frames until its last one has been drawn
        scene = self._frames(time.monotonic() - self._started) if self._frames else None
        if scene is None:
            self.stop()
        else:
            self._show(self.state.showing(scene))

    def _push(self, name: str, state: State, merge: bool) -> None:
        self._timer.stop()
        self._previewing, self._frames, self._last = "", None, None
        if not state.same_as(self._settled):
            before = self._settled._replace(view=state.view)
            if (before.step, before.document) != (state.step, state.document):
                before = self._settled  # a lesson's steps cross from view to view
            self.history.push(_Edit(self, name, before, state, merge))
            if state.scene_of(state.view).tables != before.scene_of(state.view).tables:
                self._forget_old_tables()
        self.restore(state)

    def _forget_old_tables(self) -> None:
        kept: list[_Edit] = []
        tables: set[object] = set()
        for index in reversed(range(self.history.count())):
            edit = self.history.command(index)
            assert isinstance(edit, _Edit)
            scenes = (*edit.before.scenes.values(), *edit.after.scenes.values())
            tables |= {scene.tables[0] for scene in scenes if scene.tables}
            if len(tables) > KEPT_TABLES:
                self.history.clear()  # Qt's stack cannot drop just its oldest steps
                for copy in reversed(kept):
                    self.history.push(copy)
                return
            kept.append(_Edit(self, edit.text(), edit.before, edit.after, merge=False))


class _Edit(QUndoCommand):
    """One undo step: the whole state before it, and after it."""

    def __init__(self, store: Store, name: str, before: State, after: State, merge: bool) -> None:
        super().__init__(name)
        self.before, self.after = before, after
        self._store = store
        self._merge = merge
        self._time = time.monotonic()
        self._undone = False

    def id(self) -> int:
        return 0 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _Edit)
        same = (other.text(), other.after.view) == (self.text(), self.after.view)
        if not same or other._time - self._time > _MERGE_SECONDS:
            return False
        self.after, self._time = other.after, other._time
        self.setObsolete(self.after.same_as(self.before))
        return True

    def undo(self) -> None:
        self._undone = True
        self._store.restore(self.before)

    def redo(self) -> None:
        if self._undone:  # the store itself shows a new edit
            self._store.restore(self.after)
