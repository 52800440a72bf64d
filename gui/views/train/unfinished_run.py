"""Editing the S-curve or its rows while a far step of the run is still being computed.

Such an edit starts a new run from the curve on show. To wait for the far step's curve would hold
the window, so the edit gives that step up, and starts from the one that is still on screen.
"""

from coinbag.core.train.scene import TrainScene
from coinbag.gui.store import Store
from coinbag.gui.widgets.slider import Slider


def as_drawn(store: Store, scene: TrainScene) -> TrainScene:
    """The scene itself; or, while its step is being computed, the same at the step on screen."""
    if not store.working or scene.at_start or scene != store.scene:
        return scene
    last = store.finished
    if last and isinstance(last.scene, TrainScene) and last.scene.descent == scene.descent:
        return scene.replace(step=last.scene.visible.step, best=last.scene.visible.best)
    return scene.at_step(0)


def stop_run_on_press(store: Store, slider: Slider) -> None:
    """Have a press of the slider give up an unfinished step, so that the drag starts at once."""

    def give_up() -> None:
        scene = store.scene
        if isinstance(scene, TrainScene) and (drawn := as_drawn(store, scene)) != scene:
            store.commit(slider.accessibleName(), drawn)

    slider.sliderPressed.connect(give_up)
