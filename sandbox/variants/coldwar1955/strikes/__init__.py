"""Long range and nuclear attacks, and the second strike."""

from sandbox.variants.coldwar1955.strikes import (
    bombers,
    buying,
    declaring,
    detonation,
    fallout,
    interception,
    launchers,
    long_range,
    offers,
    responding,
    rights,
    second_strike,
    victims,
)

MECHANICS = (
    buying.mechanic,
    launchers.mechanic,
    victims.mechanic,
    declaring.mechanic,
    offers.mechanic,
    rights.mechanic,
    responding.mechanic,
    second_strike.mechanic,
    long_range.mechanic,
    interception.mechanic,
    detonation.mechanic,
    bombers.mechanic,
    fallout.mechanic,
)
