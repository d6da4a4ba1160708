"""The docs lead somewhere: their links and paths exist, and their Python runs."""

import pkgutil
import re
from functools import cache

from tests.paths import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
FOLDERS = ("game", "saves", "assets", "scenes", "tools", "tests", "docs", ".ci")
PACKAGES = "game|saves|assets|scenes|tools"
NOT_OURS = {"docs/licenses"}  # pygame-ce's


@cache
def text(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", text(page))


def anchors(page):
    """Name the headings as GitHub does."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]*)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


def test_every_link_and_anchor_resolves():
    found = [(page, *link) for page in PAGES for link in links(page)]
    assert len(found) > 100
    assert not [
        f"{page.relative_to(ROOT)}: {link}"
        for page, link, target, anchor in found
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    listed = {target for _, target, _ in links(index)} | {index}
    assert not set(index.parent.rglob("*.md")) - listed


def test_every_source_path_in_the_docs_exists():
    """A path ends where a placeholder such as `<game>` begins."""
    pattern = rf"(?<![\w/.-])(?:{'|'.join(map(re.escape, FOLDERS))})/[\w./-]*"
    found = [(page, path.rstrip(".")) for page in PAGES for path in re.findall(pattern, text(page))]
    assert len(found) > 100
    assert not [
        f"{page.relative_to(ROOT)}: {path}"
        for page, path in found
        if path not in NOT_OURS and not (ROOT / path).exists()
    ]


def test_every_dotted_name_in_the_docs_exists():
    pattern = rf"(?:`|-m )((?:{PACKAGES})(?:\.\w+)+)"
    pages = [page for page in PAGES if page.name != "CHANGELOG.md"]  # which names what has gone
    names = {name for page in pages for name in re.findall(pattern, text(page))}
    assert len(names) > 5
    for name in names:
        pkgutil.resolve_name(name)


def test_every_page_that_the_source_names_exists():
    files = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    files += [*(ROOT / "assets" / "messages").rglob("*.toml"), ROOT / ".ci" / "windows-check"]
    named = {page for file in files for page in re.findall(r"docs/[\w/-]+\.md", text(file))}
    assert named
    assert not [page for page in named if not (ROOT / page).exists()]


def test_the_sages_example_runs(capsys):
    example = text(ROOT / "docs/reference/sage.md").split("```python")[1].split("```")[0]
    exec(example, {})
    assert re.match(r"\('.+\) [A-Z].+\.$", capsys.readouterr().out)
