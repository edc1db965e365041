"""Forgiving names: any case and punctuation, aliases, and clipped words. Never a silent guess."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from sandbox.model.errors import UnknownName


def words(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return tuple(re.findall(r"[^\W\d_]+|\d+", "".join(c for c in plain if not unicodedata.combining(c))))


def _clips(typed: str, name: tuple[str, ...]) -> bool:
    """Whether `typed` is the starts of the name's first words run together, as "wru" is of West Russia."""
    if not typed or not name:
        return not typed
    word, most = name[0], min(len(typed), len(name[0]))
    cuts = [len(word)] if word.isdigit() else range(1, most + 1)
    return any(typed[:cut] == word[:cut] and _clips(typed[cut:], name[1:]) for cut in cuts)


class Names:
    """The names of one sort of thing."""

    def __init__(self, what: str, names: Mapping[str, Iterable[str]]) -> None:
        self.what = what
        self._names = set(names)
        self._spellings = [(words(each), name) for name, others in names.items() for each in (name, *others)]
        self._exact: dict[str, list[str]] = {}
        for spelling, name in self._spellings:
            self._exact.setdefault("".join(spelling), []).append(name)

    def matches(self, text: str) -> list[str]:
        """Everything the text could mean, by the strictest reading that means anything."""
        if (text := str(text)) in self._names:
            return [text]
        typed = "".join(words(text))
        if not typed or len(typed) > 80:
            return []
        found = (
            self._exact.get(typed)
            or self._exact.get(re.sub("ies$", "y", typed))
            or [n for s, n in self._spellings if not typed[-1].isdigit() and "".join(s).startswith(typed)]
            or [name for spelling, name in self._spellings if _clips(typed, spelling)]
            or [
                n
                for s, n in self._spellings
                if len(typed) > 2 and any(_clips(typed, s[i:]) for i in range(len(s)))
            ]
        )
        return list(dict.fromkeys(found))

    def find(self, text: object) -> str:
        if isinstance(text, bool) or not isinstance(text, str | int):
            raise UnknownName(f"Expected the name of a {self.what}, not {text!r}.")
        found = self.matches(str(text))
        if len(found) == 1:
            return found[0]
        if found:
            more = ", ..." if len(found) > 8 else ""
            raise UnknownName(
                f"{text!r} could be more than one {self.what}: {', '.join(found[:8])}{more}.", found
            )
        raise self._unknown(str(text))

    def exactly(self, text: object) -> str:
        """For keys and options, where a clipped word is more likely a slip than a shorthand."""
        if (found := self.get(str(text))) is None:
            raise self._unknown(str(text))
        return found

    def get(self, text: str) -> str | None:
        """The one thing that is spelt so, if there is one."""
        found = self._exact.get("".join(words(text)), [])
        return found[0] if len(set(found)) == 1 else None

    def suggestions(self, text: str) -> list[str]:
        from rapidfuzz import fuzz, process

        spelt = [" ".join(spelling) for spelling, _ in self._spellings]
        near = process.extract(" ".join(words(text[:80])), spelt, scorer=fuzz.ratio, limit=8, score_cutoff=55)
        return list(dict.fromkeys([*self.matches(text), *(self._spellings[index][1] for *_, index in near)]))[
            :3
        ]

    def _unknown(self, text: str) -> UnknownName:
        names = self.suggestions(text)
        everything = list(dict.fromkeys(name for _, name in self._spellings))
        hint = f" Did you mean {' or '.join(names)}?" if names else ""
        if not names and 0 < len(everything) <= 24:
            hint = f" There are: {', '.join(everything)}."
        return UnknownName(f"There is no {self.what} called {text[:80]!r}.{hint}", names)
