"""Draws the bitmaps for those who take no SVG: link previews from box art, and the favicon."""

import struct
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from games import catalog
from tests.support.cluster import programs

_STATIC = Path(__file__).resolve().parent.parent / "static"
_PREVIEW = (1200, 630)
_ICON = 32
_STYLE = """<style>
body { display: grid; grid: repeat(var(--side), 1fr) / repeat(var(--side), 1fr); margin: 0 }
img { width: 100%; height: calc(100vh / var(--side)); object-fit: cover; object-position: 50% 30% }
</style>"""


def _draw(page: Page, size: tuple[int, int], *drawings: Path) -> bytes:
    """Draws a PNG picture, from one drawing that fills it or four that take a quarter each."""
    sources = (b64encode(drawing.read_bytes()).decode() for drawing in drawings)
    images = "".join(f'<img src="data:image/svg+xml;base64,{source}">' for source in sources)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.set_content(f'{_STYLE}<body style="--side: {min(len(drawings), 2)}">{images}')
    return page.screenshot(omit_background=True)


def _as_icon(png: bytes) -> bytes:
    """Wraps a PNG image in an ICO file."""
    return struct.pack("<3H4B2H2I", 0, 1, 1, _ICON, _ICON, 0, 0, 1, 32, len(png), 22) + png


def main() -> None:
    site = _STATIC / "site"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=programs.chromium()).new_page()
        for box in _STATIC.glob("*/box.svg"):
            box.with_name("preview.png").write_bytes(_draw(page, _PREVIEW, box))
        shelf = [_STATIC / game / "box.svg" for game in catalog.LISTINGS][:4]
        (site / "preview.png").write_bytes(_draw(page, _PREVIEW, *shelf))
        (site / "favicon.ico").write_bytes(_as_icon(_draw(page, (_ICON, _ICON), site / "logo.svg")))


if __name__ == "__main__":
    main()
