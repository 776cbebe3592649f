"""What MkDocs calls. The English build ends by building the Danish site inside its own."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents

from generator.links import broken_links
from generator.pages import Page, Pages
from generator.sources import Sources
from generator.words import Words

# MkDocs loads this file by its path, so it cannot import relatively.
from jungle_speed.rules.errors import JungleSpeedError

log = logging.getLogger("mkdocs.hooks")


class Build(NamedTuple):
    sources: Sources
    words: Words
    pages: dict[str, Page]


def _build(config: MkDocsConfig) -> Build:
    found: Build = config.extra["build"]
    return found


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except JungleSpeedError as error:
        raise PluginError(str(error)) from None


def on_config(config: MkDocsConfig) -> None:
    original = os.environ.get("JUNGLE_SPEED_SOURCE")
    with _reported():
        sources = config.extra.get("sources") or Sources(
            Path(config.config_file_path).parent, Path(original) if original else None
        )
        words = Words(config.extra.get("language", "en"))
    config.extra["build"] = Build(sources, words, {})
    config.theme["language"] = words.language
    config.site_description = words("site-description")
    config.mdx_configs["toc"]["permalink_title"] = words("permanent-link")
    if words.language == "da":
        config.nav = [entry for entry in config.nav or () if isinstance(entry, str)]
        config.theme.static_templates.discard("404.html")


def on_files(files: Files, config: MkDocsConfig) -> None:
    sources, words, pages = _build(config)
    if words.language == "da":
        for file in list(files):
            if not file.src_uri.startswith("assets/"):
                files.remove(file)
    with _reported():
        maker = Pages(sources, words)
        pages.update(maker.html())
        texts = {path: f"# {page.title}" for path, page in pages.items()} | maker.other_files()
    for path, text in texts.items():
        files.append(File.generated(config, path, content=text))


def on_page_content(html: str, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
    made = _build(config).pages.get(page.file.src_uri)
    if made is None:
        # Players' pages come first in a search. What scrolls sideways must take the focus.
        page.meta.setdefault("search", {"boost": 0.1 if page.parent else 1})
        html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table class="plain">')
        html = html.replace("</table>", "</table></div>")
        return html.replace('<div class="highlight">', '<div class="highlight" tabindex="0">')
    page.meta.update(title=made.title, tags=made.search_words, kind=made.kind)
    page.toc = TableOfContents([AnchorLink(title, id, 2) for id, title in made.contents])
    # The search plugin indexes this, and on_page_context then puts the whole page in its place.
    return made.searched


def on_page_context(
    context: dict[str, Any], page: MkDocsPage, config: MkDocsConfig, nav: object
) -> None:
    if made := _build(config).pages.get(page.file.src_uri):
        page.content = made.html.replace('="@/', f'="{context["base_url"]}/')


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    sources, words, _ = _build(config)
    env.globals.update(t=words, edition=sources.ruleset.edition, Words=Words)


def on_post_build(config: MkDocsConfig) -> None:
    sources, words, _ = _build(config)
    if words.language == "da":
        return
    site = Path(config.site_dir)
    danish = load_config(
        config.config_file_path,
        site_dir=str(site / "da"),
        site_url=config.site_url and f"{config.site_url}da/",
        extra={"language": "da", "sources": sources},
    )
    build(danish)
    for problem in broken_links(site):
        log.warning(problem)
