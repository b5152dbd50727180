"""Which scripts a page needs, so that the browser asks for all at once and not one import after another."""

from pathlib import PurePosixPath

from app.web.bundle import Bundle, current_bundle


def modules_of(*entries: str, bundle: Bundle | None = None) -> tuple[str, ...]:
    """A page's script, any boards, and all that they import statically, as paths under `static/`."""
    imports = (bundle or current_bundle())["imports"]
    page = PurePosixPath("bundle", *entries[:1])
    wanted = [page, *(page.parent / board for board in entries[1:])]
    found = [str(each) for each in wanted if str(each) in imports]
    for module in found:
        found.extend(other for other in imports[module] if other not in found)
    return tuple(found)
