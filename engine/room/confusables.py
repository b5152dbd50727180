"""Which characters pass for which, by Unicode's table of confusables (UTS #39).

The table is the one thing that the engine takes from outside the standard library. It is a constant.
"""

import unicodedata

from confusable_homoglyphs.confusables import confusables_data

_LEFT_TO_RIGHT_MARK = "\u200e"


def _prototypes() -> dict[int, str]:
    """The package lists each pair both ways: a prototype has many partners, and a look-alike only one."""
    table = {}
    for listed, partners in confusables_data.items():
        partner = partners[0]["c"]
        character, prototype = (text.strip(_LEFT_TO_RIGHT_MARK) for text in (listed, partner))
        # Of two that have only each other, either will do.
        leads = len(confusables_data[partner]) > 1 or len(prototype) > 1 or prototype < character
        if len(character) == len(partners) == 1 and leads:
            table[ord(character)] = unicodedata.normalize("NFD", prototype)
    return table


_PROTOTYPES = _prototypes()


def as_seen(text: str) -> str:
    """The same for two decomposed texts that look the same. It keeps capitals apart from small letters."""
    return text.translate(_PROTOTYPES)
