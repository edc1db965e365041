"""The lists of variants, scenarios and bots, and the search of the rule index."""

import pytest

import sandbox as sb


def found(text):
    return sb.find_rules(text, variant="lhtr")["rule"].to_list()


def test_every_listed_variant_starts():
    variants = sb.list_variants()["variant"].to_list()
    assert "lhtr" in variants
    assert [sb.new_game(variant).variant for variant in variants] == variants


def test_a_listed_scenario_loads_by_its_name():
    listed = {row["name"]: row for row in sb.list_scenarios().to_dicts()}
    sample = listed["lhtr/sample_a"]
    assert list(sample) == ["name", "variant", "kind", "title", "question"]
    assert "West Russia" in sample["title"] and sample["question"]
    assert sb.load(sample["name"]).variant == sample["variant"] == "lhtr"


def test_every_listed_bot_plays():
    assert "random" in sb.list_bots()
    for bot in sb.list_bots():
        game = sb.new_game(seed=1)
        game.play(turns=1, bots=bot)
        assert game.power == "Germany"


@pytest.mark.parametrize("text", ["blitz", "BLITZING?", "blits", "move.blitz", "lhtr.move.blitz"])
def test_the_best_match_comes_first(text):
    assert found(text)[0] == "lhtr.move.blitz"


def test_questions_and_short_unit_names():
    assert "lhtr.sub.destroyer_prevents_submerge" in found("can subs submerge against a dd?")[:3]
    assert found("Suez")[0] == "lhtr.canal.suez"


def test_an_id_finds_its_family():
    assert {"lhtr.aa.fire", "lhtr.aa.one_gun"} <= set(found("lhtr.aa"))
    assert all(rule.startswith("lhtr.aa") for rule in found("lhtr.aa"))


def test_nothing_and_everything():
    assert found("zzzz") == found("(*") == []
    assert sb.find_rules("zzzz").schema == sb.find_rules("blitz").schema
    assert found("") == sb.new_game().tables.rules["rule"].to_list()


def test_bad_searches():
    with pytest.raises(sb.BadInput, match="a few words"):
        sb.find_rules(None)
    with pytest.raises(sb.UnknownName, match="lhtr"):
        sb.find_rules("blitz", variant="lthr")
