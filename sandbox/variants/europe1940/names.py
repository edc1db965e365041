"""The powers and kinds of neutral that these rules speak of."""

from typing import Final

AXIS: Final = "Axis"
ALLIES: Final = "Allies"

GERMANY: Final = "Germany"
ITALY: Final = "Italy"
USSR: Final = "Soviet Union"
US: Final = "United States"
UK: Final = "United Kingdom"
FRANCE: Final = "France"

LONDON: Final = "United Kingdom"

STRICT: Final = "Strict neutrals"
LEANING: Final = {AXIS: "Pro-Axis neutrals", ALLIES: "Pro-Allies neutrals"}
"""Who holds a neutral that favours a side."""
JOINED: Final = {AXIS: "Axis minors", ALLIES: "Allied minors"}
"""Who holds a neutral that has been attacked but not taken."""
UNTOUCHED: Final = frozenset({STRICT, *LEANING.values()})
OPPOSITE: Final = {AXIS: ALLIES, ALLIES: AXIS}
