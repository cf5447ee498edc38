"""The manual's pages, and the fenced blocks in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def blocks(page):
    """Each one's language and text."""
    return FENCED.findall((ROOT / page).read_text("utf-8"))


def snippets(page, language):
    return [text for written_in, text in blocks(page) if written_in == language]
