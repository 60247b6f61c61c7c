"""Translates a Markdown page paragraph by paragraph, leaving its structure alone."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from spiderqt import i18n

CONTEXT = "help"
_MARKER = re.compile(r" *(?:#+|[-*>]|[0-9]+\.) +")
_FIGURE = re.compile(r"!\[(.*)\]\((.*)\)")
_CELL = re.compile(r"(?<=\|)(?:\\\||[^|])+(?=\|)")


def translate_page(markdown: str) -> str:
    return rewrite(markdown, lambda text: i18n.catalogue().pgettext(CONTEXT, text))


def rewrite(markdown: str, change: Callable[[str], str]) -> str:
    """Passes each heading, paragraph, list item, table cell and figure's text through `change`."""

    def words(text: str) -> str:
        return change(text.strip()) if re.search(r"[a-z]{2}", text, re.IGNORECASE) else text.strip()

    lines = []
    for block in _blocks(markdown):
        if block.startswith("```"):
            lines.append(block)
        elif block.startswith("|"):
            lines.append(_CELL.sub(lambda cell: f" {words(cell[0])} ", block))
        elif figure := _FIGURE.fullmatch(block):
            lines.append(f"![{words(figure[1])}]({figure[2]})")
        else:
            start = marker.end() if (marker := _MARKER.match(block)) else 0
            lines.append(block[:start] + words(block[start:]))
    return "\n".join(lines) + "\n"


def _blocks(markdown: str) -> Iterator[str]:
    """The page's lines, but with a wrapped paragraph or a code block as one."""
    lines = iter(markdown.splitlines())
    paragraph = ""
    for line in lines:
        stands_alone = not line.strip() or line.startswith(("#", "|", "![", "```"))
        if paragraph and (stands_alone or _MARKER.match(line)):
            yield paragraph
            paragraph = ""
        if line.startswith("```"):
            yield "\n".join([line, *iter(lambda: next(lines, "```"), "```"), "```"])
        elif stands_alone:
            yield line
        else:
            paragraph = f"{paragraph} {line.strip()}" if paragraph else line
    if paragraph:
        yield paragraph
