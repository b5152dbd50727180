"""Applying a `change` message, as docs/interface.md tells a client to."""


def changed(value, change):
    """May alter `value`."""
    if isinstance(change, list):
        first, *rows = change
        return [dict(zip(first, row, strict=True)) for row in rows] if rows else first
    if not isinstance(change, dict):
        return change
    for key, inner in change.items():
        if isinstance(value, dict):
            value[key] = changed(value.get(key), inner)
        elif int(key) < len(value):
            value[int(key)] = changed(value[int(key)], inner)
        else:
            value.append(changed(None, inner))
    return value
