"""Getting a summary's lines back from whatever a forum and a clipboard have made of them."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from sandbox.formats.triplea.turns import Line
from sandbox.model.errors import BadInput

MAX_CHARACTERS = 1_000_000

HEADINGS = {
    "bid purchase": "bid",
    "bid placement": "bid",
    "politics": "",
    "research technology": "research",
    "activate technology": "",
    "repair units": "purchase",
    "purchase units": "purchase",
    "non combat move": "noncombat_move",
    "noncombat move": "noncombat_move",
    "combat move": "combat_move",
    "airborne attack move": "combat_move",
    "combat": "combat",
    "place units": "mobilize",
    "turn complete": "income",
}
"""The phase that each stands for; none for those that maps put at different points of a turn."""
HEADING = rf"({'|'.join(HEADINGS)}) ?[-\N{{EN DASH}}\N{{EM DASH}}] ?"

_ITEM = r"\d{1,9} \w{1,40}(?: owned by the \w{1,40})?"
_ARMY = rf"(?<!\d){_ITEM}(?:(?:,| and) {_ITEM}){{0,40}}"
_LINE_STARTS = re.compile(
    "|".join(
        (
            f"(?P<heading>(?i:{HEADING})[A-Za-z_]+)",
            r"Game History|Round: \d|(?:Air )?Battle in |Strategic bombing raid in |Bombing raid ",
            r"Air Battle is over",
            r"Casualties for |Units damaged: |AA fire in |Rocket attack in |Cleaning up ",
            rf"(?:EDIT|COMMENT): (?:{_ARMY} \w+|\S+)",
            rf"(?:Trigger|Objective) [^:]{{1,80}}: \S+(?: has {_ARMY})?",
            r"Some Units in |Total Cost from |Rolling for Convoy ",
            r"Combat Hit Differential|Territory Summary|Production/PUs Summary|Dice Statistics",
            rf"{_ARMY} (?:moved from|placed in|lost in|retreated|[sS]ubmerged|killed by)",
            rf"{_ARMY} (?:could not land|were produced|forced to land)",
            r"(?<!\d)\d{1,9} units? repaired",
            r"(?<!\S)\w{1,40} (?:succeeds on action: [^:]{1,80}: |and \w{1,40} reach a stalemate)",
            r"(?<!\S)(?<!; )\w{1,40} (?:attacks? with|defend with)",
            r"(?<!\S)\w{1,40} (?:buy|builds|repair|takes?|win|roll|collect|spend|discover"
            r"|activating|scrambles|launches|captures|converts|creates)\b",
        )
    )
)
_BREAK = re.compile(r"(?i)<br ?/?>")
_MARKUP = re.compile(
    r"(?i)\[/?(?:code|quote|spoiler|pre|b|i)(?:[= ][^\]\[]{0,80})?\]|</?(?:pre|code|b|p)>|```"
)
_ESCAPE = re.compile(r"&(?:nbsp|amp|gt|lt|quot|#\d{1,5});")


def lines_of(text: str) -> Iterator[Line]:
    """Each with its number in the text as given, and with single spaces."""
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"That is more than the {MAX_CHARACTERS:,} characters that a summary may have.")
    for number, written in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        for part in _BREAK.split(written):
            plain = _ESCAPE.sub(lambda escape: html.unescape(escape[0]), _MARKUP.sub(" ", part))
            plain = " ".join(re.sub(r"[\ufeff\u200b\ud800-\udfff]", "", plain).split()).lstrip("> ")
            yield from (Line(number, each) for each in _separated(plain) if each)


def _separated(text: str) -> list[str]:
    """A line that has a heading inside it is many that have lost their breaks."""
    if text.startswith("COMMENT:") or not re.search(
        rf"(?i){HEADING}\w+ \S|\S {HEADING}", re.sub("(?i)^non ", "", text)
    ):
        return [text]
    cuts = [0]
    for found in _LINE_STARTS.finditer(text):
        cuts += found.span() if found["heading"] else [found.start()]
    cuts.append(len(text))
    return [text[start:end].strip() for start, end in pairwise(cuts)]
