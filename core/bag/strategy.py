"""Building a strategy by hand: moving colours about the assumed bag's tree."""

from coinbag.core.bag.scene import BagScene, Filling
from coinbag.core.errors import InputError
from coinbag.core.trees import NEVER, NO, YES, Tree


def moved(tree: Tree, colour: int, place: str) -> Tree:
    """The tree with a colour asked about just before a place; at `NEVER`, ruled out.

    At the top a colour becomes the first question; at a leaf, it is told from that one.

    >>> moved(Tree(("yy", "yn", "ny", "nn")), 0, "").answers
    ('y', 'ny', 'nny', 'nnn')
    """
    staying = set(tree.leaves.values()) - {colour}
    if place == NEVER and not staying:
        raise InputError("A strategy must be able to find at least one colour.")
    # The place is known by the colours under it, since taking one out shortens the way there.
    neighbours = staying.intersection(tree.under(place))
    if place != NEVER and not neighbours:
        return tree
    answers = _pruned(tree, colour)
    if place != NEVER:
        rest = Tree(tuple(answers))
        fork = next(p for p in (*rest.forks, *rest.leaves) if set(rest.under(p)) == neighbours)
        for other in neighbours:
            answers[other] = fork + NO + answers[other][len(fork) :]
        answers[colour] = fork + YES
    return Tree(tuple(answers))


def places_for(tree: Tree, colour: int) -> dict[str, tuple[int, ...]]:
    """Each different place to move a colour to, with the colours that it would be told from."""
    places: dict[tuple[int, ...], str] = {}
    for place in (*tree.forks, *tree.leaves):
        if others := tuple(other for other in tree.under(place) if other != colour):
            places.setdefault(others, place)
    return {place: others for others, place in places.items()}


def with_move(scene: BagScene, colour: int, place: str) -> BagScene:
    """The scene after a move in its strategy, which then assumes p̂ = 2^-depth."""
    old = scene.tree("assumed")
    new = moved(old, colour, place)
    if new == old:
        return scene
    return scene.filled("assumed", new.assumed, Filling()).replace(strategy=new.answers)


def _pruned(tree: Tree, colour: int) -> list[str]:
    """The answers without the colour, and without the question that only it needed."""
    answers = list(tree.answers)
    path, answers[colour] = answers[colour], NEVER
    if path != NEVER:
        fork = path[:-1]
        for other in tree.under(fork):
            if other != colour:
                answers[other] = fork + answers[other][len(path) :]
    return answers
