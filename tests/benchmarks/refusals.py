"""How soon input beyond each limit is refused, under a 1 GB cap: `python tests/benchmarks/refusals.py`."""

import json
import resource
import shutil
import tempfile
import time
import zlib
from base64 import b64encode
from pathlib import Path

import sandbox as sb
from sandbox.formats.save import checksum

MB = 2**20
BOARD = Path(__file__).parents[1] / "data" / "format1" / "board"


def cases(folder):
    """Each is a name, words of the refusal, and a call."""
    sound = sb.new_game(seed=1).save(folder / "sound.json").read_text()

    def opening(name, text):
        (folder / name).write_text(text)
        return lambda: sb.load(folder / name)

    def altered(change):
        document = json.loads(sound)
        change(document["game"])
        return opening("altered.json", json.dumps(document | {"checksum": checksum(document["game"])}))

    def carry_each_other(game):
        units = game["tables"]["units"]
        units[0]["cargo"], first = [len(units)], len(units)
        units += [{**units[1], "cargo": [first + n + 1] * 2} for n in range(40)] + [units[1]]

    def crowd(game):
        game["nodes"][0]["set"]["units"]["Russia"][0][1] = 10**12

    def widen(game):
        game["variant"]["spaces"] += [{"name": f"Z{n}", "kind": "sea"} for n in range(5001)]

    page = f"{MB}:{b64encode(zlib.compress(b'[' + b' ' * (MB - 2) + b']')).decode()}"
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    entities = "".join(f'<!ENTITY a{n + 1} "&a{n};&a{n};">' for n in range(40))
    xml = f'<?xml version="1.0"?><!DOCTYPE game [<!ENTITY a0 "x">{entities}]><game>&a40;</game>'
    steps = "variant: lhtr\nsteps:\n  - "
    yield "65 MB", "64 MB", opening("big.json", " " * 65 * MB)
    yield "JSON, deep after 63 MB", "nested", opening("big.json", "[" + "1," * 63 * (MB // 2) + "[" * 60)
    yield "JSON of empty lists", "6,000,000", opening("big.json", "[" + "[]," * 21 * MB + "0]")
    yield "YAML, deep", "nest", opening("big.yaml", "a: " + "[" * MB)
    yield "YAML of 60 MB", "100,000 values", opening("big.yaml", "- a\n" * 15 * MB)
    yield "YAML aliases", "aliases", opening("big.yaml", aliases)
    yield "XML entities", "bomb.xml", opening("bomb.xml", xml)
    yield "Pages that unpack to 2 GB", "unpacked", altered(lambda game: game["nodes"].extend([page] * 2000))
    yield "A page that lies", "declares", altered(lambda game: game["nodes"].append(f"9{page[7:]}"))
    yield "Units that carry each other", "carries more", altered(carry_each_other)
    yield "A group of a trillion", "a group has", altered(crowd)
    yield "5,001 spaces in a save", "5,000", altered(widen)
    board = shutil.copytree(BOARD, folder / "board")
    (board / "spaces.csv").write_text("space,kind\n" + "".join(f"Z{n},sea\n" for n in range(500_000)))
    yield "500,000 spaces on a board", "5,000", lambda: sb.new_game(board)
    yield "10,001 units", "10,000", opening("big.yaml", steps + "edit.add: [10001 inf, Russia]")
    yield "A million rounds", "rounds", opening("big.yaml", steps + "play: 1000000")
    yield "1,001 units in exact odds", "1,000", lambda: sb.battle_odds("1001 inf", "1 inf")


def main():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    with tempfile.TemporaryDirectory() as folder:
        for name, words, call in cases(Path(folder)):
            start = time.process_time()
            try:
                call()
            except sb.SandboxError as error:
                assert words in str(error), (name, error)
            else:
                raise AssertionError(f"{name}: not refused")
            print(f"{name:<32}refused in {time.process_time() - start:.2f} s", flush=True)


if __name__ == "__main__":
    main()
