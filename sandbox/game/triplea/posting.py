"""A turn as forum text. The text is replayed as it is written, and EDIT lines make up for what it misses."""

from collections.abc import Sequence

from sandbox.engine.history import Node, patched
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.formats.triplea.phrasing import Post
from sandbox.game.draft import Draft
from sandbox.game.triplea.corrections import corrections
from sandbox.game.triplea.replaying import replay
from sandbox.model.events import Event


def _has(node: Node, kind: str) -> bool:
    return any(event.kind == kind for event in node.events)


def turns_of(path: Sequence[Node]) -> list[tuple[Event, Sequence[Node]]]:
    """The opening event and the moments of each turn in which something has been done."""
    starts = [index for index, node in enumerate(path) if _has(node, "turn")]
    found = []
    for start, following in zip(starts, [*starts[1:], len(path)], strict=False):
        end = next(
            (index + 1 for index in range(start, following) if _has(path[index], "turn_end")), following
        )
        nodes = path[start:end]
        if _has(nodes[-1], "turn_end") or any(node.asks for node in nodes[:-1]):
            found.append((next(event for event in nodes[0].events if event.kind == "turn"), nodes))
    return found


def turn_text(rules: Ruleset, nodes: Sequence[Node]) -> str:
    start = position = nodes[0].position()
    post = Post(rules, start.round, start.power)
    for node in nodes[1:]:
        before, position = position, patched(position, [node.change])
        if _has(node, "edit"):
            post.open().extend(corrections(State(rules, before.copy()), position))
            continue
        for event in node.events:
            post.take(event, position)
    if not post.sections:
        post.open()
    if position.phase == "combat" and not _has(nodes[-1], "turn_end"):
        return post.text()  # The board cannot be edited until the battles are over.
    draft = Draft(rules, nodes[0], start)
    if replay(draft, post.text(), run_on=False).stopped:
        post.as_comments()
        replay(draft := Draft(rules, nodes[0], start), post.text(), run_on=False)
    post.sections[-1][1].extend(corrections(draft.state, position))
    return post.text()
