"""House rules in Python, and the page that teaches them."""

import re
from pathlib import Path

import pytest

import sandbox as sb
from sandbox import house
from sandbox.formats.board import built_in

PAGE = (Path(__file__).parent.parent / "docs/house-rules.md").read_text(encoding="utf-8")
[EXAMPLE] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def no_rules_left_over(monkeypatch):
    monkeypatch.setattr(house, "_defined", {})


def example():
    names = {}
    exec(EXAMPLE, names)
    return names


def game_with_militia():
    names = example()
    overrides = {"units": {"militia": names["militia"]}}
    return sb.new_game("lhtr", seed=1, overrides=overrides, house_rules=names["home_guard"])


def test_the_example_is_short_and_buys_its_unit():
    assert len(EXAMPLE.splitlines()) < 30
    spent = example()["game"].sql("select amount from money where kind = 'purchase' limit 1")
    assert spent.item() == -8


def test_a_refusal_cites_the_house_rule():
    game = game_with_militia()
    game.edit.add("2 militia", "Caucasus", power="Soviet Union")
    game.skip_to("noncombat_move")
    with pytest.raises(sb.IllegalOrder, match="Militia stay in their own land") as refusal:
        game.move("1 militia", "Caucasus", "Persia")
    assert refusal.value.rule == "house.home_guard"
    game.move("1 militia", "Caucasus", "Russia")


@pytest.mark.parametrize(("space", "source", "value"), [("Germany", "Balkans", 3), ("Norway", "Karelia", 1)])
def test_play_and_the_odds_follow_a_changed_value(space, source, value):
    game = game_with_militia()
    game.edit.clear(space)
    game.edit.clear(source)
    game.edit.owner(source, "Soviet Union")
    game.edit.add("1 militia", space, power="Germany")
    game.edit.add("1 tank", source, power="Soviet Union")
    game.skip_to("combat_move")
    game.move("1 tank", source, space)
    tank, militia = 3 / 6, value / 6
    wins = tank * (1 - militia) / (1 - (1 - tank) * (1 - militia))
    assert game.odds(space).attacker_wins == pytest.approx(wins)
    game.skip_to("mobilize")
    assert game.sql("select distinct hits_on from rolls where unit = 'militia'").item() == value


@pytest.mark.parametrize("variant", built_in())
def test_every_variant_takes_house_rules(variant):
    rule, asked = sb.HouseRule("tribute", "A made-up rule."), set()
    rule.extra_income(lambda case: 7)
    rule.may_buy(lambda case: case.unit != "infantry")
    rule.may_enter(lambda case: case.unit != "fighter")
    rule.hits_on(lambda case: asked.add(case.attacking) or case.usual)
    game = sb.new_game(variant, seed=1, house_rules=[rule])
    game.play(bots="random")
    assert set(game.sql("select amount, rule from money where kind = 'house_rule'").rows()) == {
        (7, "house.tribute")
    }
    assert not [
        event
        for event in game.log
        if event.kind == "move" and "fighter" in event.text and "carr" not in event.text
    ]
    assert asked == {True, False}
    game.skip_to("purchase")
    with pytest.raises(sb.IllegalOrder, match="may not buy infantry"):
        game.buy("1 infantry")


def test_a_case_reads_the_position_and_a_fine_stops_at_nothing():
    rule, seen = sb.HouseRule("fine", "A made-up rule."), []

    @rule.extra_income
    def fine(case):
        seen.append(
            (case.round, case.value("caucasus"), case.count("ftr", power="ussr"), case.count("inf", "Russia"))
        )
        return -1000

    game = sb.new_game("lhtr", seed=1, house_rules=[rule])
    game.play(turns=1, bots=None)
    assert seen == [(1, 4, 2, 3)]
    assert game.sql("select treasury from powers where power = 'Soviet Union'").item() == 0


def test_a_save_plays_on_with_its_rule_and_is_read_only_without(tmp_path):
    game = example()["game"]
    path = game.save(tmp_path / "game.json")
    assert sb.load(path).play(turns=1) == game.copy().play(turns=1)
    house._defined.clear()
    with pytest.warns(sb.SandboxWarning, match="read-only: its house rule 'home_guard' is not defined"):
        opened = sb.load(path)
    assert opened.read_only
    assert opened.tables.units.equals(game.tables.units)


def test_a_wrong_answer_names_the_rule_and_changes_nothing():
    rule = sb.HouseRule("forgetful", "A made-up rule.")
    rule.may_enter(lambda case: None)
    game = sb.new_game("lhtr", seed=1, house_rules=[rule])
    game.skip_to("combat_move")
    before = game.moment
    with pytest.raises(
        sb.BadInput, match="house rule forgetful to may_enter must be True or False, not None"
    ):
        game.move("1 inf", "Caucasus", "Ukraine")
    assert game.moment == before


def test_what_is_not_a_house_rule_is_refused():
    with pytest.raises(sb.BadInput, match="lower-case words"):
        sb.HouseRule("Home Guard!", "A made-up rule.")
    with pytest.raises(sb.BadInput, match=r"made with HouseRule.*not 'home_guard'"):
        sb.new_game("lhtr", house_rules="home_guard")
