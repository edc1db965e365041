"""Scenario files: what they can say, and how their mistakes are reported."""

import inspect
import json

import pytest

import sandbox as sb
from sandbox.formats.scenario import Scenario
from sandbox.game.commands import Commands
from sandbox.game.editor import Editor
from sandbox.game.scenarios import play_scenario


@pytest.fixture
def load(tmp_path):
    def load(text, head="variant: lhtr\n", **keywords):
        (tmp_path / "mine.yaml").write_text(head + text, encoding="utf-8")
        return sb.load(tmp_path / "mine.yaml", **keywords)

    return load


def test_a_position_is_differences_from_the_setup(load):
    game = load("""
position:
  owners: {Belorussia: USSR}
  units: {Belorussia: {USSR: {tank: 2}}, sz5: null}
  remove: {Karelia: {USSR: 1 inf}}
  add: {Karelia: {UK: 1 ftr}}
  technologies: {UK: [jets]}
  treasuries: {UK: 3}
  round: 4
  power: UK
  phase: noncombat move
""")
    assert (game.round, game.power, game.phase) == (4, "United Kingdom", "noncombat_move")
    assert game.units("Karelia") == {
        "Soviet Union": {"infantry": 2, "fighter": 1},
        "United Kingdom": {"fighter": 1},
    }
    assert (game.units("Belorussia"), game.units("sz5")) == ({"Soviet Union": {"tank": 2}}, {})
    assert (game.production("USSR"), game.treasury("UK"), game.technologies("UK")) == (
        26,
        3,
        ["jet_fighters"],
    )
    assert not game.can_undo


def test_an_empty_board_keeps_its_factories(load):
    game = load("position: {board: empty}")
    assert (game.units("Russia"), game.units("sz5")) == ({"Soviet Union": {"industrial_complex": 1}}, {})


def test_arguments_by_order_by_name_or_alone(load):
    game = load("""
steps:
  - end_phase
  - buy: 1 inf
  - buy: [{tank: 1}]
  - buy: {units: 1 art}
  - edit.treasury: {power: UK, amount: 2}
  - buy: 1 ftr
  - undo
""")
    assert (game.treasury("USSR"), game.treasury("UK")) == (24 - 3 - 5 - 4, 2)


def test_one_of_several_scenarios(load):
    text = "seed: 5\n---\nvariant: lhtr\nseed: 6\n"
    assert load(text, number=2).seed == 6
    with pytest.raises(sb.BadInput, match="holds 2 scenarios"):
        load(text)
    with pytest.raises(sb.BadInput, match="from 1 to 2"):
        load(text, number=3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("just words", "Expected `object`"),
        ("title: no variant", "missing key `variant`"),
        ("variant: lhrt", "Did you mean lhtr"),
        ("variant: ../data/lhtr", "no variant called"),
        ("variant: lhtr\nformat: 2\nfuture: 1", "format 2 is newer"),
        ("variant: lhtr\nstep: []", "Did you mean `steps`"),
        ("variant: lhtr\nseed: 1\nseed: 2", "line 3: 'seed' is given twice"),
        ("variant: lhtr\nseed: -1", "The seed must be"),
        ("variant: lhtr\nsteps:\n\t- undo", "line 3"),
        ("variant: lhtr\ntitle: &a x\nquestion: *a", "line 3: aliases"),
        ("variant: !!python/name:os.getcwd", "line 1: tags"),
        ("variant: !!timestamp soon", "line 1: tags"),
        ("variant: lhtr\ntitle: 1942-13-45", "not readable as YAML"),
        ("variant: lhtr\nsteps: " + "[" * 51 + "]" * 51, "line 2: nested more than 50"),
        ("variant: lhtr\nrules: [lhtr.no_such]", "no rule 'lhtr.no_such'"),
        ("variant: lhtr\noptions: {low_luck: 1}", "low_luck is true or false"),
        ("variant: lhtr\nposition: {owner: {}}", "Did you mean `owners`"),
        ("variant: lhtr\nposition: {round: one}", "position.round"),
        ("variant: lhtr\nposition: {round: 0}", "position: The round must be"),
        ("variant: lhtr\nposition: {add: {Rusia: {USSR: 1 inf}}}", "position: .*Did you mean Russia"),
        ("variant: lhtr\nposition: {add: {Russia: {USSR: 1 sub}}}", "position: .*ships stay in sea zones"),
        ("variant: lhtr\n---\nvariant: [5]", "scenario 2: .*variant"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_file_names_its_place(load, text, message):
    with pytest.raises(sb.FileError, match=rf"mine\.yaml.*{message}"):
        load(text, head="")


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("by: 1 inf", "Did you mean buy"),
        ("save: elsewhere.json", "no step called 'save'"),
        ("_give: 1", "no step called '_give'"),
        ("buy: 9 tanks", r"\[lhtr\."),
        ("buy", "buy takes units, economy"),
        ("buy: [1 inf, 1 tank]", "too many"),
        ("buy: {unit: 1 inf}", "Did you mean units"),
        ("{buy: 1 inf, end_turn: null}", "one order"),
        ("dice: 1 7", "Dice are numbers from 1 to 6"),
        ("refused: true", "needs an order"),
        ("{buy: 9 tnaks, refused: true}", "no unit called"),
        ("expect: {treasury: {USSR: 24}}", "Did you mean `treasuries`"),
    ],
)
def test_a_bad_step_names_its_number(load, step, message):
    with pytest.raises(sb.FileError, match=rf"mine\.yaml, step 2: .*{message}"):
        load(f"steps:\n- end_phase\n- {step}")


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("round", 1, 2),
        ("power", "USSR", "UK"),
        ("phase", "research", "purchase"),
        ("winner", None, "Axis"),
        ("question", "research", "casualties"),
        ("question", {"kind": "research", "power": "USSR"}, {"kind": "research", "power": "UK"}),
        ("owners", {"Belo": "Germany"}, {"Belo": "USSR"}),
        ("units", {"Kar": {"USSR": "3 inf, 1 ftr"}}, {"Kar": {"USSR": "3 inf"}}),
        ("units", {"sz3": None}, {"sz4": None}),
        ("has", {"Kar": {"USSR": "3 inf, 0 tanks"}}, {"Kar": {"USSR": "2 inf"}}),
        ("damage", {"sz2": {"bb": 0}}, {"sz3": {"bb": 0}}),
        ("treasuries", {"UK": 30}, {"UK": 31}),
        ("production", {"US": 42}, {"US": 40}),
        ("technologies", {"US": []}, {"US": ["rockets"]}),
        ("enemies", {"US": ["Germany", "Japan"]}, {"US": ["Japan"]}),
        ("battles", [], ["Belorussia"]),
        ("log", "Round 1", "Round 2"),
        ("not_in_log", ["Round 2"], ["Round 1"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_expectation_can_fail(load, key, right, wrong):
    steps = [{"expect": {key: right}}, {"expect": {key: wrong}}]
    with pytest.raises(sb.ExpectationFailed, match="step 2: "):
        load(f"steps: {json.dumps(steps)}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("steps: [expect: {}]", "nothing to check"),
        ("steps: [{research: rockets, refused: true}]", "was accepted"),
        ("steps: [{buy: 1 inf, refused: lhtr.move.blitz}]", "but got: .*lhtr.game.phases"),
        ("exact_dice: true\nsteps: [{dice: 1 1, research: rockets}]", "1 of the dice given were not rolled"),
        ("exact_dice: true\nsteps: [{dice: 1, research: [rockets, 3]}]", "2 more dice"),
    ],
)
def test_refusals_and_dice_are_expectations_too(load, text, message):
    with pytest.raises(sb.ExpectationFailed, match=f"step 1: .*{message}"):
        load(text)


SOUND = {
    "units": "1 inf",
    "source": "Archangel",
    "target": "West Russia",
    "space": "Russia",
    "power": "USSR",
    "technology": "rockets",
    "phase": "purchase",
    **dict.fromkeys(("dice", "amount", "damage"), 1),
    "text": "words",
}
WRONG = [None, True, -1, 2.5, "?", [], [["a"]], {"a": [1]}]
CALLS = {
    f"{prefix}{name}": list(inspect.signature(method).parameters.values())[1:]
    for prefix, owner in (("", Commands), ("edit.", Editor), ("", sb.Game))
    for name, method in vars(owner).items()
    if inspect.isfunction(method) and not name.startswith("_")
}


@pytest.mark.parametrize(
    "name", [name for name in CALLS if name not in ("note", "end_phase", "end_turn", "fight")]
)
def test_wrong_types_give_an_error_that_names_the_step(name):
    sound = {each.name: SOUND[each.name] for each in CALLS[name] if each.name in SOUND}
    sound |= {"rounds": 0, "bots": None} if name == "play" else {}
    places = set()
    for parameter in CALLS[name]:
        for value in WRONG:
            try:
                play_scenario(Scenario("lhtr", steps=[{name: {**sound, parameter.name: value}}]), "mine")
            except sb.FileError as error:
                places.add(str(error).partition(":")[0])
    assert places == {"mine, step 1"}
