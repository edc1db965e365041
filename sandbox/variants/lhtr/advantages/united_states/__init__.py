"""The national advantages of the United States."""

from sandbox.variants.lhtr.advantages.united_states import chinese_divisions, equipment, island_bases, marines

ADVANTAGES = {
    "island_bases": island_bases.mechanic,
    "chinese_divisions": chinese_divisions.mechanic,
    "marines": marines.mechanic,
    "mechanized_infantry": equipment.mechanized_infantry,
    "fast_carriers": equipment.fast_carriers,
    "war_economy": equipment.war_economy,
}
