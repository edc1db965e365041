"""Battles: which are fought, who fires at whom, casualties, retreats and landings."""
