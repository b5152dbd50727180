"""Which scripts a page needs, so that the browser asks for all at once and not one import after another."""

from app.web.bundle import Bundle, current_bundle


def modules_of(*entries: str, bundle: Bundle | None = None) -> tuple[str, ...]:
    """The entries and all that they import statically, as paths under `static/`."""
    imports = (bundle or current_bundle())["imports"]
    found = [f"bundle/{entry}" for entry in entries if f"bundle/{entry}" in imports]
    for module in found:
        found.extend(other for other in imports[module] if other not in found)
    return tuple(found)
