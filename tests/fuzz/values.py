"""Values that a client should not send."""

from copy import deepcopy

from hypothesis import strategies as st

_AWKWARD = ["", " ", "\0", "\ud800", "s1", "s2", "s99", "paul", "7H", "FFF", "é" * 300, -1, 0, 1, 13, 2**63]
_LEAVES = st.one_of(
    st.sampled_from(_AWKWARD), st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=12)
)
JSON = _LEAVES | st.recursive(
    _LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=6,
)


def _places(document):
    keys = document if isinstance(document, dict) else range(len(document))
    for key in keys:
        yield document, key
        if isinstance(document[key], dict | list):
            yield from _places(document[key])


def spoil(document, rng, value):
    """A copy with one part dropped, or else replaced with `value`."""
    copy = deepcopy(document)
    holder, key = rng.choice(list(_places(copy)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = value
    return copy
