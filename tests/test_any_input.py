"""Seeded properties of the notation, scenario and save readers, in every variant."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import sandbox as sb
from sandbox.formats import save
from sandbox.rules.wording import army_text
from tests.fuzzing import inputs, uses

pytestmark = pytest.mark.parametrize("variant", inputs.VARIANTS)
RARELY = st.sampled_from([False, False, False, True])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("inputs")


def armies(units):
    return st.dictionaries(st.sampled_from([u.id for u in units]), st.integers(1, 99), min_size=1, max_size=5)


def story(game):
    lines = game._history.lines
    return {line.name: [(n.position(), n.events, n.call) for n in line.tip.path()] for line in lines}


@settings(max_examples=25)
@given(data=st.data())
def test_what_is_written_of_an_army_or_a_space_reads_back(variant, data):
    game = inputs.fresh(variant)
    counts, space = data.draw(armies(game._rules.data.units)), data.draw(st.sampled_from(list(game.spaces)))
    typed = data.draw(
        st.sampled_from([str, str.upper, str.lower, lambda text: f" {text.replace(' ', '  ')} "])
    )
    read = game._names.army(typed(army_text(game._rules, counts)))
    assert {each.kind: each.count for each in read} == counts
    assert game._names.spaces.find(typed(space)) == space


@settings(max_examples=30)
@given(data=st.data())
def test_any_notation_is_read_or_refused(variant, data):
    uses.read_every_way(inputs.played(variant), data.draw(inputs.phrases(variant) | inputs.values(variant)))


@settings(max_examples=4)
@given(data=st.data())
def test_a_scenario_gives_the_position_that_it_states(variant, folder, data):
    game = inputs.fresh(variant)
    power = game.powers[0]
    space = data.draw(st.sampled_from([s.name for s in game._rules.data.spaces if s.owner == power]))
    army = data.draw(st.dictionaries(st.sampled_from(["infantry", "tank"]), st.integers(1, 99), min_size=1))
    note = data.draw(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
    position = {"board": "empty", "add": {space: {power: army}}}
    scenario = {"variant": variant, "position": position, "steps": [{"note": note}]}
    (folder / "stated.yaml").write_text(yaml.safe_dump(scenario))
    loaded = sb.load(folder / "stated.yaml")
    assert army.items() <= loaded.units(space)[power].items()
    assert [event.text for event in loaded.log if event.kind == "note"][-1] == note


@settings(max_examples=2)
@given(data=st.data())
def test_a_save_gives_back_every_moment(variant, folder, data):
    game = inputs.played(variant).copy()
    game.goto(data.draw(st.integers(0, game.last_moment)))
    game.note(f"x{data.draw(st.text())}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(save, "PLAIN_BYTES", data.draw(st.sampled_from([0, save.PLAIN_BYTES])))
        loaded = sb.load(game.save(folder / "whole.json"))
    assert (story(loaded), loaded.line, loaded.moment) == (story(game), game.line, game.moment)


@settings(max_examples=5)
@given(data=st.data())
def test_any_scenario_is_usable_or_refused(variant, folder, data):
    content = data.draw(inputs.altered_scenarios(variant))
    uses.open_and_use(
        folder / "any.yaml", inputs.spliced(data.draw, content) if data.draw(RARELY) else content
    )


@settings(max_examples=4)
@given(data=st.data())
def test_any_save_is_usable_or_refused(variant, folder, data):
    content = data.draw(inputs.altered_saves(variant))
    uses.open_and_use(
        folder / "any.json", inputs.spliced(data.draw, content) if data.draw(RARELY) else content
    )
