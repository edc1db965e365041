"""The manual's generated page is current, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from docs.make_variants_page import PAGE, page

ROOT = Path(__file__).parent.parent


def test_the_page_of_variants_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python docs/make_variants_page.py"


@pytest.mark.parametrize("path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_links_between_pages_lead_somewhere(path):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
