"""Options that redraw the board, by joining spaces and closing borders."""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from sandbox.formats.files import blaming
from sandbox.model.errors import BadInput
from sandbox.model.variant import Redrawing, VariantData

_Edge = tuple[str, str]


def redrawn(data: VariantData, options: Mapping[str, Any]) -> VariantData:
    for option, change in data.settings.redrawings.items():
        if options.get(option):
            with blaming(f"the option {option}"):
                data = _changed(data, change)
    return data


def _changed(data: VariantData, change: Redrawing) -> VariantData:
    def whole(name: str) -> str:
        return change.merge.get(name, name)

    seas = {space.name for space in data.spaces if space.kind == "sea"}
    if odd := [name for pair in change.merge.items() for name in pair if name not in seas]:
        raise BadInput(f"only sea zones can be merged, and {odd[0]!r} is not one.")
    spaces = (
        replace(
            space, aliases=(*space.aliases, *(part for part in change.merge if whole(part) == space.name))
        )
        for space in data.spaces
        if space.name not in change.merge
    )
    closed = set(map(frozenset, change.close))
    links = {frozenset(link): link for link in ((whole(a), whole(b)) for a, b in data.links)}
    passages = (
        replace(each, zones=(whole(each.zones[0]), whole(each.zones[1]))) for each in data.settings.passages
    )
    return replace(
        data,
        settings=replace(
            data.settings, redrawings={}, reconstructed=change.reconstructed, passages=tuple(passages)
        ),
        spaces=tuple(spaces),
        links=tuple(link for ends, link in links.items() if len(ends) == 2 and ends not in closed),
        setup=tuple(replace(row, space=whole(row.space)) for row in data.setup),
        map=data.map and _changed_map(data.map, change),
    )


def _changed_map(text: str, change: Redrawing) -> str:
    """Neighbours share the very points of their border, so an outline is a set of edges to add and cancel."""
    try:
        drawing = json.loads(text)
        shapes = drawing["spaces"]
        for part, whole in change.merge.items():
            one, other = _edges(shapes[whole]["d"]), _edges(shapes.pop(part)["d"])
            inner = _shared(one, other)
            shapes[whole]["d"] = _rings([edge for edge in (*one, *other) if frozenset(edge) not in inner])
        for a, b in change.close:
            border = _shared(edges := _edges(shapes[a]["d"]), _edges(shapes[b]["d"]))
            if path := "".join(f"M{p} {q}" for p, q in edges if frozenset((p, q)) in border):
                drawing.setdefault("barred", []).append({"pair": [a, b], "d": path})
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInput(f"map.json does not suit it ({error!r}).") from None
    return json.dumps(drawing)


def _edges(path: str) -> list[_Edge]:
    rings = [run.removesuffix("Z").split() for run in path.split("M")[1:]]
    return [(p, q) for ring in rings for p, q in pairwise([*ring, ring[0]]) if p != q]


def _shared(one: list[_Edge], other: list[_Edge]) -> set[frozenset[str]]:
    return set(map(frozenset, one)) & set(map(frozenset, other))


def _rings(edges: list[_Edge]) -> str:
    onward: dict[str, list[str]] = {}
    for p, q in edges:
        onward.setdefault(p, []).append(q)
        onward.setdefault(q, []).append(p)
    rings = []
    for start in onward:
        ring, here = [], start
        while onward[here]:
            ring.append(here)
            there = onward[here].pop(0)
            onward[there].remove(here)
            here = there
        rings += [f"M{' '.join(ring)}Z"] if ring else []
    return "".join(rings)
