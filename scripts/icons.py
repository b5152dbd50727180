"""Writes the pictures that cannot be SVG to static/art/: the home-screen icons and the link preview.

Run it from the project's root, after `scripts/setup dev`: `.venv/bin/python -m scripts.icons`
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.support import launch_chromium
from tests.support.process import ROOT

ART = ROOT / "static" / "art"
ICON_COLOURS = 32
PICTURES: dict[str, tuple[Path, int, int]] = {
    "app-icon-192.png": (ART / "app-icon.svg", 192, 192),
    "app-icon-512.png": (ART / "app-icon.svg", 512, 512),
    "link-preview.jpg": (ROOT / "scripts" / "link-preview.html", 1200, 630),
}


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name, (source, width, height) in PICTURES.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(source.as_uri())
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            (picture.quantize(ICON_COLOURS) if name.endswith(".png") else picture).save(
                ART / name, optimize=True
            )
            print(f"static/art/{name}: {(ART / name).stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
