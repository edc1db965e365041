"""The national advantages of the Soviet Union."""

from sandbox.variants.lhtr.advantages.soviet_union import (
    industry,
    lend_lease,
    railway,
    salvage,
    treaty,
    winter,
)

ADVANTAGES = {
    "russian_winter": winter.mechanic,
    "nonaggression_treaty": treaty.mechanic,
    "mobile_industry": industry.mechanic,
    "salvage": salvage.mechanic,
    "lend_lease": lend_lease.mechanic,
    "trans_siberian_railway": railway.mechanic,
}
