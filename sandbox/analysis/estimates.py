"""95% confidence intervals."""

from math import sqrt
from statistics import NormalDist

_UPPER = 0.975
_Z = NormalDist().inv_cdf(_UPPER)

Interval = tuple[float, float] | tuple[None, None]


def share_interval(count: int, total: int) -> Interval:
    """Wilson's, which stays honest at 0 and at 100%."""
    if not total:
        return None, None
    centre, spread = count + _Z**2 / 2, _Z * sqrt(count * (total - count) / total + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (total + _Z**2) for sign in (-1, 1))
    return low if count else 0.0, high if count < total else 1.0


def paired_share_interval(gained: int, lost: int, pairs: int) -> Interval:
    """Bonett and Price's, for the difference of two shares. It has width even if no pair differs."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    spread = _Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(up - down - spread, -1.0), min(up - down + spread, 1.0)


def mean_interval(mean: float, deviation: float | None, count: int) -> Interval:
    """Student's. One run gives none."""
    from scipy.special import stdtrit

    if deviation is None or count < 2:
        return None, None
    spread = float(stdtrit(count - 1, _UPPER)) * deviation / sqrt(count)
    return mean - spread, mean + spread
