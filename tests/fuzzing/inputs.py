"""Strategies for what the readers may meet: sound input with a few things changed, and noise."""

import json
from functools import cache
from pathlib import Path

import yaml
from hypothesis import strategies as st

import sandbox as sb
from sandbox.formats import save
from sandbox.formats.board import built_in
from sandbox.game.scenarios import _ACTIONS

VARIANTS = list(built_in())
CASES = Path(__file__).parents[1] / "cases"
STEPS = sorted(_ACTIONS._names)
GONE = object()

ODD = [
    None,
    True,
    False,
    0,
    -1,
    1,
    2,
    7,
    10**4,
    10**30,
    2.5,
    float("nan"),
    "",
    " ",
    "x",
    "all",
    "²",
    "\0",
    "<b>",
]


@cache
def fresh(variant):
    return sb.new_game(variant, seed=1)


@cache
def played(variant):
    """A game of two lines, standing in the middle of a battle."""
    game = fresh(variant).copy()
    while True:
        game.play(turns=1, bots="random")
        fights = [n for n in game._node.path() if n.asks and n.position().battle]
        if fights:
            game.goto(fights[len(fights) // 2].depth)
            return game.branch("other luck", seed=2)


@cache
def save_text(variant):
    return save.save_text(played(variant)._snapshot(), variant)


@cache
def cases(variant):
    files = sorted((CASES / variant).rglob("*.yaml"))
    return [case for file in files for case in yaml.load_all(file.read_text(), yaml.CSafeLoader) if case]


@cache
def vocabulary(variant):
    game = fresh(variant)
    data = game._rules.data
    units = [unit.name for unit in data.units]
    named = [*list(game.spaces)[::9], *game.powers]
    return [*named, *units, *(f"2 {u}" for u in units), *game.phases, *data.settings.technologies]


@cache
def values(variant):
    plain = st.sampled_from(ODD) | st.sampled_from(vocabulary(variant)) | st.text(max_size=6)
    keys = st.sampled_from(["", "x", "$tuple", "$dict", *vocabulary(variant)])
    return plain | st.recursive(
        plain,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=2),
        max_leaves=4,
    )


@cache
def phrases(variant):
    signs = [
        *"[],;+&x*^-",
        " and ",
        "carrying ",
        "from ",
        "aiming at ",
        " left",
        "with ",
        " aboard",
        "٣",
        "9" * 12,
    ]
    pieces = st.sampled_from(signs) | st.sampled_from(vocabulary(variant)) | st.text(max_size=3)
    return st.builds(str.join, st.sampled_from(["", " "]), st.lists(pieces, max_size=7))


def alter(draw, value, replacements):
    """Replaces or removes one thing somewhere inside a list or mapping."""
    random = draw(st.randoms(use_true_random=True))
    while value:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if isinstance(value[key], dict | list) and value[key] and random.random() < 0.9:
            value = value[key]
            continue
        # A value of the same type gets past the type checks, to where the mistakes are.
        alike = [each for each in ODD if type(each) is type(value[key])] or [[], {}]
        new = draw(st.sampled_from(alike) | st.just(GONE) | replacements)
        if new is GONE:
            del value[key]
        else:
            value[key] = new
        return


@st.composite
def altered_saves(draw, variant):
    """With a good checksum, as somebody who meant to would make them."""
    document = json.loads(save_text(variant))
    game = document["game"]
    tables, nodes, data = game["tables"], game["nodes"], game["variant"]
    parts = [
        game,
        nodes,
        nodes[0],
        nodes[-1],
        *tables.values(),
        data["settings"],
        data["units"],
        data["spaces"],
    ]
    for _ in range(draw(st.integers(1, 2))):
        alter(draw, draw(st.sampled_from(parts)), values(variant))
    document["checksum"] = save.checksum(game)
    return json.dumps(document).encode()


@st.composite
def altered_scenarios(draw, variant):
    case = json.loads(json.dumps(draw(st.sampled_from(cases(variant)))))
    steps = case.setdefault("steps", [])
    if draw(st.booleans()):
        arguments = values(variant) | st.lists(values(variant), max_size=4)
        steps.insert(draw(st.integers(0, len(steps))), {draw(st.sampled_from(STEPS)): draw(arguments)})
    else:
        alter(draw, draw(st.sampled_from([steps, case])), values(variant))
    return yaml.dump(case, Dumper=yaml.CSafeDumper, sort_keys=False).encode()


def spliced(draw, content):
    start = draw(st.integers(0, len(content)))
    end = draw(st.sampled_from([start, start + 1, start + 20, len(content)]))
    return content[:start] + draw(st.binary(max_size=4)) + content[end:]
