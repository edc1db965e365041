"""Long range and nuclear attacks, and the second strike."""

from sandbox.variants.coldwar1955.strikes import bombers

MECHANICS = (bombers.mechanic,)
