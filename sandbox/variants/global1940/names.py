"""The powers that Global adds."""

from typing import Final

JAPAN: Final = "Japan"
CHINA: Final = "China"
ANZAC: Final = "ANZAC"
DUTCH: Final = "Dutch"
