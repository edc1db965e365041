"""The powers and sides that these rules speak of."""

from typing import Final

PACT: Final = "Warsaw Pact"
NATO: Final = "NATO"
CHINA: Final = "China"

WEST: Final = "NATO"
EAST: Final = "Communist"
STRICT_NEUTRAL: Final = ""
OPPOSITE: Final = {WEST: EAST, EAST: WEST}
ALIGNMENTS: Final = {WEST: "Pro-NATO", EAST: "Pro-Communist", STRICT_NEUTRAL: "strict neutral"}

NORTH_VIETNAM: Final = "North Vietnam"
SOUTH_VIETNAM: Final = "South Vietnam"
