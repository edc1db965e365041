"""The deck, secrecy, odd cases of play, and cards and charts that users write."""

import re
import shutil
from pathlib import Path

import pytest

import sandbox as sb
from sandbox.model.orders import Answer
from sandbox.variants.coldwar1955.cards import deck
from sandbox.variants.coldwar1955.cards.effects import EFFECTS
from sandbox.variants.coldwar1955.cards.requirements import REQUIREMENTS
from sandbox.variants.coldwar1955.cards.rule_effects import ACTIONS, NUMBERS

ROOT = Path(__file__).parent.parent
PACT, NATO, CHINA = MAJORS = ("Warsaw Pact", "NATO", "China")


def new(seed=1, **options):
    return sb.new_game("coldwar1955", seed=seed, options=options)


def play(game, card):
    game.edit.hand(game.power, card)
    game.play_card(card)
    return game


def cards_in(game, place):
    return game.sql(f"select card from cards where place = '{place}'")["card"].to_list()


@pytest.fixture
def board(tmp_path):
    """Starts a game on a copy of the board in which one file has this text."""
    folder = shutil.copytree(ROOT / "data/coldwar1955", tmp_path / "mine")

    def start(text, file="cards.yaml"):
        (folder / file).write_text(text, encoding="utf-8")
        return sb.new_game(folder, seed=1)

    return start


# The deck


@pytest.mark.rule("coldwar1955.setup.deck")
def test_sixty_cards_are_shuffled_by_the_seed_and_no_table_tells_the_order():
    games = [new(1), new(1), new(2)]
    one, same, other = ([*game.hand(), *deck.deck(game._state())] for game in games)
    assert len(set(one)) == len(one) == 60
    assert one == same != other
    assert sorted(one) == sorted(other)
    assert games[0].tables.cards["card"].to_list() == games[2].tables.cards["card"].to_list()


@pytest.mark.rule("coldwar1955.ruling.empty_deck")
def test_an_empty_deck_is_not_reshuffled(board):
    game = board("".join(f"- {{name: {name}, effects: [cash: [player, 1]]}}\n" for name in "AB"))
    game.play_card("A")
    assert game.pending.limits["options"] == ["B", "no card"]
    game.answer("no card")
    game.end_turn()
    assert (game.power, game.phase, game.hand()) == (NATO, "research", {})
    game.end_turn()
    assert list(game.hand()) == ["B"]
    game.play_card("B")
    game.end_turn()
    assert (game.power, game.phase, cards_in(game, "played")) == (PACT, "research", ["A", "B"])
    assert game.treasury(CHINA) == 28 + 1 + 28


def test_a_discarded_hand_goes_back_into_the_deck():
    state = new()._state()
    deck.discard_hand(state, PACT)
    assert (deck.hand(state, PACT), len(set(deck.deck(state)))) == ((), 60)


def test_editing_a_hand_neither_loses_nor_doubles_a_card():
    game = play(new(), "Tsar Bomba")
    game.edit.hand(NATO, ["sputnik", "salt"])
    game.edit.hand(CHINA, ["Sputnik", "Tsar Bomba"])
    assert (list(game.hand(NATO)), list(game.hand(CHINA))) == (["SALT"], ["Sputnik", "Tsar Bomba"])
    assert (len(deck.deck(game._state())), cards_in(game, "played")) == (57, [])
    with pytest.raises(sb.IllegalEdit, match="up to 3 different cards"):
        game.edit.hand(NATO, ["SALT", "SALT"])
    with pytest.raises(sb.UnknownName, match="Did you mean Sputnik"):
        game.edit.hand(NATO, "Spootnik")


def test_editing_research_sets_the_technologies_of_the_line():
    game = new()
    game.edit.research(NATO, "Ballistic missiles", 4)
    assert game.technologies(NATO) == ["srbm", "lrbm"]
    game.edit.research(NATO, "ICBM", 3)
    assert game.technologies(NATO) == ["srbm"]
    with pytest.raises(sb.IllegalEdit, match="has 18 boxes, not 19"):
        game.edit.research(NATO, "Ballistic missiles", 19)


def test_orders_out_of_place_are_explained():
    with pytest.raises(sb.IllegalOrder, match="not about research"):
        new().develop("Armour")
    with pytest.raises(sb.IllegalOrder, match="no event cards"):
        new(event_cards=False).play_card("Sputnik")
    with pytest.raises(sb.IllegalOrder, match="no research chart"):
        sb.new_game("lhtr").develop("Armour")


def test_a_game_saved_in_the_middle_of_a_card_goes_on(tmp_path):
    play(new(), "Hungarian uprising").save(tmp_path / "game.json")
    game = sb.load(tmp_path / "game.json")
    game.answer("crush it")
    game.answer("3 infantry")
    assert game.units("Hungary") == {PACT: {"tank": 1}}


# Secrecy


class Snoop:
    """Passes, and keeps all that its seat shows before and after."""

    def __init__(self):
        self.seen = ""

    def play(self, seat):
        self.seen += repr((seat.view().position, seat.question))
        seat.give(Answer())
        self.seen += repr((seat.view().position, seat.question, seat.question.limits))


def snooped(**options):
    """What the Pact's bot sees of the cards through its turn, which ends at NATO's choice of a card."""
    game, snoop = new(**options), Snoop()
    own = set(game.hand())
    play(game, "Tsar Bomba")
    game.edit.turn(PACT)
    own |= {"Tsar Bomba", *game.hand()}
    game.play(turns=1, bots={PACT: snoop})
    assert (game.pending.power, game.pending.kind) == (NATO, "play_card")
    return {card for card in game.tables.cards["card"] if card in snoop.seen}, own, snoop.seen


@pytest.mark.rule("coldwar1955.ruling.secrecy", "coldwar1955.setup.deck", "coldwar1955.event.draw")
def test_a_bot_sees_neither_the_deck_nor_another_hand():
    seen, own, _ = snooped()
    assert len(seen) == 4
    assert seen <= own


@pytest.mark.rule("coldwar1955.ruling.secrecy")
def test_a_bot_sees_only_its_own_stockpile():
    game, snoops = play(new(), "Tsar Bomba"), {power: Snoop() for power in MAJORS}
    game.play(rounds=1, bots=snoops)
    assert [power for power, snoop in snoops.items() if "(4, 0, 3, 0, 0)" in snoop.seen] == [PACT]


@pytest.mark.rule("coldwar1955.ruling.secrecy")
def test_open_information_hides_nothing():
    assert len(snooped(open_information=True)[0]) == 60
    game = new(open_information=True)
    assert cards_in(game.view(NATO), "hand") == cards_in(game, "hand") != []
    assert game.view(NATO).log == game.log


def known_to(game, power):
    view = game.view(power)
    text = repr([view.pending, view.pending.limits, [(e.text, e.data) for e in view.log]])
    return text + repr(view.tables.events.rows()) + repr(cards_in(view, "hand") + cards_in(view, "played"))


@pytest.mark.rule("coldwar1955.ruling.secrecy", "coldwar1955.event.play_and_pass")
def test_a_passed_card_is_hidden_from_the_third_player():
    game = new()
    game.edit.hand(PACT, ["Great Leap Forward", "Sputnik", "Tsar Bomba"])
    assert "Sputnik" not in known_to(game, NATO)
    game.play_card("Great Leap Forward")
    game.answer("Sputnik")
    names = ("Great Leap Forward", "Sputnik", "Tsar Bomba")
    assert {power: [name in known_to(game, power) for name in names] for power in MAJORS} == {
        PACT: [True, True, True],
        NATO: [True, True, False],
        CHINA: [True, False, True],
    }
    view = game.view(NATO)
    assert "Warsaw Pact gives a card to China." in [event.text for event in view.log]
    assert (len(cards_in(view, "unseen")), cards_in(view, "deck")) == (58, [])
    assert view.tables.money.equals(game.tables.money)


@pytest.mark.rule("coldwar1955.ruling.research_timing")
def test_charts_are_public():
    game = new(event_cards=False)
    game.develop("Armour")
    assert game.view(NATO).sql("select power, line from research where filled").rows() == [(PACT, "Armour")]


def test_a_view_stays_at_its_moment():
    game = new()
    view, length = game.view(PACT), len(game.log)
    game.end_turn()
    assert (len(view.log), view.pending.kind, view.pending.power) == (length, "play_card", PACT)


# Cards at work on other rules


@pytest.mark.rule("coldwar1955.ruling.research_timing")
def test_a_centre_gained_this_turn_does_no_research(board):
    game = board("- {name: A, effects: [cede: [Hopei, Pact]]}")
    game.play_card("A")
    assert (game.units("Hopei")[PACT]["research_center"], game.pending.limits["centres"]) == (1, 3)


def test_free_boxes_stop_at_a_chinese_checkpoint():
    game = new()
    game.edit.tech(CHINA, "Atomic Pile")
    play(game, "Lop Nur test")
    assert game.pending.power == CHINA
    assert "Armour" not in game.pending.limits["options"]
    game.answer("Stealth")
    assert game.sql("select line, box from research where filled").rows() == [("Stealth", 1)]


def test_free_boxes_keep_their_line_from_lapsing_and_use_no_centre():
    game = play(new(), "Sputnik")
    game.answer("Tank guns")
    assert game.pending.limits["centres"] == 3
    game.end_phase()
    assert game.sql("select count(*) from research where filled").item() == 2


def test_a_ban_on_research_lets_lines_lapse():
    game = play(new(), "Cultural Revolution")
    game.edit.research(CHINA, "Stealth", 1)
    game.play(turns=2, bots=None)
    game.end_phase()
    assert (game.power, game.phase) == (CHINA, "purchase")
    assert game.sql("select count(*) from research where filled").item() == 0


def test_a_card_voids_a_bid_for_a_territory_that_it_names(board):
    game = board("- {name: A, effects: [value: [Iran, -9]]}")
    game.play_card("A")
    game.skip_to("purchase")
    with pytest.warns(sb.SandboxWarning, match="no roll"):
        game.court("Iran", 6)
    game.end_turn()
    assert game.owner("Iran") == "Iran"


def test_an_effect_on_a_vanished_power_is_skipped():
    game = new()
    game.edit.owner("Chile", PACT)
    game.edit.clear("Chile")
    play(game, "Coup in Chile")
    assert game.sql("select text from events where kind in ('alignment', 'card_effect')").rows() == [
        ("Chile no longer exists, so part of Coup in Chile is skipped.",)
    ]


def test_a_card_takes_no_more_cash_than_there_is():
    game = new()
    game.edit.treasury(NATO, 4)
    assert play(game, "Iranian revolution").treasury(NATO) == 0


# Cards that users write

GUIDE = (ROOT / "docs/cards.md").read_text(encoding="utf-8")


def test_the_guide_names_every_word():
    assert [word for word in (*EFFECTS, *REQUIREMENTS) if f"`{word}: " not in GUIDE] == []
    assert [name for name in (*NUMBERS, *ACTIONS) if f"`{name}`" not in GUIDE] == []


def test_the_card_in_the_guide_plays_as_it_reads(board):
    game = board(re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1])
    assert game.hand()["Airlift to Berlin"] in " ".join(GUIDE.replace("\n> ", " ").split())
    game.play_card("Airlift")
    game.answer("fly in supplies")
    assert game.treasury(NATO) == 124 - 8


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ("effects: [csah: [NATO, 1]]", "effect 1: there is no effect called 'csah'. Did you mean cash?"),
        ("effects: [cash: [NATO]]", "effect 1: cash: it takes [major power, amount]"),
        ("effects: [cash: [Iran, 1]]", "cash: there is no major power called 'Iran'"),
        ("effects: [cash: [NATO, many]]", "the amount is a whole number from -1000 to 1000, not 'many'"),
        ("effects: [{cash: [NATO, 1], lasts: 2 rounds}]", "it does not last"),
        ("effects: [{income: [NATO, 1], lasts: a while}]", "not 'a while'"),
        ("effects: [{income: [NATO, 1], lasts: next turn of Iran}]", "no major power called 'Iran'"),
        ("effects: [mood: [China, 1]]", "no power with morale called 'China'"),
        ("effects: [add: [NATO, France, {destroyer: 1}]]", "destroyers cannot be placed in France"),
        ("effects: [add: [NATO, Frannce, {tank: 1}]]", "Did you mean France?"),
        ("effects: [add: [NATO, France, 3 tanks]]", "units are counts by kind"),
        ("effects: [found: [Atlantis, Pro-NATO]]", "no minor power called 'Atlantis'"),
        ("effects: [split: [Iran, Iran, Iraq, NATO]]", "go to Iran or Iraq, not to NATO"),
        ("effects: [forbid: [all, research, NATO]]", "'research' cannot be narrowed"),
        (
            "effects: [modify: [Pact, secession roll, 1, Texas]]",
            "no subject of 'secession roll' called 'Texas'",
        ),
        (
            "effects: [choose: [NATO, {a: [], b: [open: Mars]}]]",
            "option 'b': effect 1: open: there is no territory",
        ),
        ("effects: [choose: [NATO, {a: []}]]", "two or more options"),
        ("effects: [roll: [3, nothing]]", "expected a list of effects"),
        ("effects: [cash]", "expected one word with its arguments"),
        (
            "requires: [not: {played: B}], effects: [open: Iran]",
            "requirement 1: played: there is no card called 'B'",
        ),
        ("requires: [morale: [NATO, low]], effects: [open: Iran]", "'4 or less'"),
        ("requires: [any: []], effects: [open: Iran]", "at least one requirement"),
    ],
)
def test_a_bad_card_is_refused_with_its_place_and_cause(board, rest, complaint):
    with pytest.raises(sb.BadInput, match=rf"cards\.yaml: card 'A': .*{re.escape(complaint)}"):
        board(f"- {{name: A, {rest}}}")


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("cards.yaml", "- {name: A}", "card 1: missing key `effects`"),
        ("cards.yaml", "- {name: A, effects: [open: Iran]}\n" * 2, "card 2: the name 'A' is taken"),
        ("cards.yaml", "name: A", "Expected `array`"),
        ("chart.yaml", "- {name: A, boxes: [o, srbn]}", "line 'A': there is no technology called 'srbn'"),
        ("chart.yaml", "- {name: A, boxes: [srbm, srbm]}", "line 'A': srbm is on the chart twice"),
        (
            "chart.yaml",
            "- {name: A, boxes: [o], needs: {icbm: [srbm]}}",
            "line 'A': there is no technology on",
        ),
        ("chart.yaml", "- {name: A, box: [o]}", "line 1: unknown key `box`"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(board, file, text, complaint):
    with pytest.raises(sb.BadInput, match=re.escape(f"{file}: {complaint}")):
        board(text, file)
