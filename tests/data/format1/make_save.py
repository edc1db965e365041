"""Writes save.json: `python tests/data/format1/make_save.py`.

Once a version that writes format 1 is released, the file stands for users' saves and must not be remade.
"""

from pathlib import Path

import sandbox as sb

game = sb.new_game("lhtr", seed=1, overrides={"prices": {"tank": 6}})
game.edit.tech("Germany", "jet fighters")
game.standing_orders("Germany", losses="infantry, artillery")
game.skip_to("purchase")
game.buy("2 tanks")
game.skip_to("combat_move")
game.branch("sit tight").end_turn()
game.move("3 inf, 1 tank", "Archangel", "West Russia")
game.load_dice("1 1 6 6  1 6 6 6 6")
game.end_phase()
game.save(Path(__file__).with_name("save.json"))
