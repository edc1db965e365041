"""Small, quick experiments for the tests."""

import sandbox as sb


def simulate(lines, **settings):
    """One round of defaults, in this process, unless told otherwise."""
    return sb.simulate(lines, **{"rounds": 1, "bots": None, "workers": 1, "progress": False} | settings)


def ukraine_attacked(game=None):
    """A battle is declared that could go either way, so runs differ even if nobody gives another order."""
    game = game or sb.new_game("lhtr", seed=1)
    game.skip_to("combat_move")
    game.move("3 inf, 1 art, 1 tank", "Caucasus", "Ukraine")
    game.move("2 tanks, 1 ftr", "Russia", "Ukraine")
    return game
