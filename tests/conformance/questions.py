"""The kinds of question that a variant can ask, read from the source of its rules."""

import ast
import inspect
import textwrap
from functools import cache
from pathlib import Path

import sandbox as sb
from sandbox.formats.scenario import read_scenarios
from sandbox.game.scenarios import play_scenario
from tests.conformance.audit import option_sets

ASKERS = ("choose", "pick", "pick_units")
"""Each takes the kind as its third argument."""


@cache
def _read(function):
    """The kinds that a function asks itself, and the other functions of the rules that it names."""
    kinds, named = set(), []
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))):
        match node:
            case ast.Call(ast.Name(asker), [_, _, ast.Constant(kind), *_]) if asker in ASKERS:
                kinds.add(kind)
            case ast.Call(ast.Name(asker), [_, _, ast.Name(name), *_]) if asker in ASKERS:
                kinds |= {function.__globals__[name]} if name in function.__globals__ else set()
            case ast.Call(ast.Name("Question"), [_, ast.Constant(kind), *_]):
                kinds.add(kind)
            case ast.Name(name):
                named.append(function.__globals__.get(name))
            case ast.Attribute(ast.Name(module), name) if inspect.ismodule(function.__globals__.get(module)):
                named.append(getattr(function.__globals__[module], name, None))
    return kinds, [f for f in named if inspect.isfunction(f) and f.__module__.startswith("sandbox.")]


def question_kinds(variant):
    """Those of the choices and picks in its steps, order handlers and amendments, under any option set."""
    waiting = []
    for options in option_sets(variant).values():
        rules = sb.new_game(variant, seed=0, options=options)._rules
        waiting += rules.steps.values()
        waiting += [handler for by_phase in rules.orders.values() for handler in by_phase.values()]
        for amended in rules.functions.values():
            while inspect.ismethod(amended):
                waiting.append(amended.__func__)
                amended = amended.__self__
    # Casualties are asked for by a method, which reading names does not reach.
    kinds, seen = {"casualties"}, set()
    while waiting:
        if (function := inspect.unwrap(waiting.pop())) not in seen and inspect.isfunction(function):
            seen.add(function)
            asked, named = _read(function)
            kinds |= asked
            waiting += named
    return kinds


def casebook_moments(variant, kinds):
    """For each of these kinds that a case asks, the case's title and its game at that question."""
    left = set(kinds)
    for path in sorted((Path(__file__).parents[1] / "cases" / variant).glob("*.yaml")):
        for scenario in read_scenarios(path) if left else ():
            game = play_scenario(scenario, scenario.title)
            for moment in range(game.last_moment + 1):
                game.goto(moment)
                if game.pending and game.pending.kind in left:
                    left.remove(game.pending.kind)
                    yield scenario.title, game.copy()
