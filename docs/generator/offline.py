"""Lets one language's site open with no signal or from disk, and be added to a home screen."""

import hashlib
import json
from pathlib import Path

from jungle_speed.spec.files import read_text

from .words import Words

_DOCS = Path(__file__).parents[1]
_NOT_KEPT = {"da", "worker.js", "404.html", "sitemap.xml", "sitemap.xml.gz", "screenshot.png"}


def offline_files(words: Words) -> dict[str, str]:
    icons = [
        {"src": f"assets/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in (192, 512)
    ]
    names = {"name": words("front-heading"), "short_name": words("front-title")}
    looks = {"display": "minimal-ui", "theme_color": "#173d2f", "background_color": "#173d2f"}
    manifest = {**names, **looks, "lang": words.language, "start_url": ".", "icons": icons}
    # A page that is opened from disk can load a script, but no drawing from another file.
    cards = json.dumps(f"<div hidden>{read_text(_DOCS / 'assets/cards.svg')}</div>")
    return {
        "manifest.json": json.dumps(manifest),
        "assets/cards.js": f'document.body.insertAdjacentHTML("beforeend", {cards});',
    }


def finish_worker(site: Path) -> None:
    """Lists the files in the worker. A browser takes any change of it for a new build."""
    paths = sorted(path.relative_to(site) for path in site.rglob("*") if path.is_file())
    kept = [path for path in paths if _NOT_KEPT.isdisjoint(path.parts)]
    digest = hashlib.sha256(b"".join((site / path).read_bytes() for path in kept)).hexdigest()
    build = {"digest": digest, "files": [p.as_posix().removesuffix("index.html") for p in kept]}
    source = read_text(_DOCS / "theme/worker.js")
    (site / "worker.js").write_text(f"self.build = {json.dumps(build)};\n{source}", "utf-8")
