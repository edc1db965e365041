"""Research centres and the research chart."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.coldwar1955.science import centres, progress

MECHANICS: tuple[Mechanic, ...] = (progress.mechanic, centres.mechanic)
