"""Converts EPUB, ODT, reStructuredText, LaTeX and JATS to HTML, by pandoc.

pandoc is a separate program under the GPL, fetched from conda-forge when it is first needed. It runs in its
sandbox, so that a document cannot make it read another file or the network, with limits on memory and time.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from functools import lru_cache
from pathlib import Path

from ontogrow.corpus import sphinx
from ontogrow.corpus.cleaning import ungarbled
from ontogrow.corpus.files import (
    MAX_BINARY,
    MAX_MARKUP,
    MB,
    NO_CONVERTER,
    UnreadableError,
    check_size,
    extension,
    open_archive,
    open_bytes,
    read_text,
)
from ontogrow.corpus.furniture import remove
from ontogrow.corpus.markup import parse_html, prose_of
from ontogrow.corpus.prose import Prose
from ontogrow.errors import DownloadError
from ontogrow.user_cache import cache_dir, staged

VERSION = "3.12.1"
_TEXT_SYNTAXES = {".rst": "rst", ".tex": "latex", ".latex": "latex"}
_TEMPLATE = '<h1 class="title">$title$</h1><h2>$subtitle$</h2>\n<div>$abstract$</div>\n$body$\n'
_MAX_MEGABYTES = 2048
_OUT_OF_MEMORY = 251  # The exit status of a Haskell program that passes its limit.
_SECONDS, _SECONDS_PER_MB = 30, 30  # A LaTeX macro can loop for ever.
_RETRY_SECONDS = 600  # After a failed download, so that a folder of files does not wait for each.

# Lists of references and of contents, the label of a note, and Sphinx's directives that only name things.
_NOT_PROSE = (
    "#refs, #citations, .thebibliography, .toctree, .contents, .index, .meta, "
    ".currentmodule, .module, .automodule, .autoclass, .autofunction, .autosummary, "
    ".testsetup, .testoutput, .doctest, .sectionauthor, .moduleauthor"
)
_NOTES = ("note", "warning", "tip", "hint", "important", "caution", "attention", "danger", "error")
_CITATIONS = "span.citation, a.citation, a[href^='#ref-']"
_CITED = "\ue000"  # Stands for a citation until the brackets around it are gone.
_CITATION_RUN = rf"{_CITED}(?:(?:[\s,;–−-]|&nbsp;)*{_CITED})*"
_CITATION_GROUP = re.compile(
    rf"(?:\s|&nbsp;){{0,4}}(?:[\[(]\s*{_CITATION_RUN}\s*[\])]|<sup>{_CITATION_RUN}</sup>|{_CITATION_RUN})"
)


def converted_prose(path: Path) -> Prose:
    """The prose of a file, whose extension tells its format."""
    if syntax := _TEXT_SYNTAXES.get(extension(path)):
        source = ungarbled(read_text(path, MAX_MARKUP))
        return convert(path, (sphinx.simplified(source) if syntax == "rst" else source).encode(), syntax)
    with open_archive(path, MAX_MARKUP), open_bytes(path, MAX_BINARY) as file:
        return convert(path, file.read(), extension(path).lstrip("."))


def convert(path: Path, data: bytes, syntax: str) -> Prose:
    """The prose of `data`, which comes from the file at `path` and is in one of pandoc's input formats."""
    page = parse_html(path, _run(path, data, syntax))
    remove(page.css(_NOT_PROSE + "".join(f", .{name} > div.title" for name in _NOTES)))
    sphinx.drop_field_names(page)
    sphinx.spell_roles(page, _CITED)
    for citation in page.css(_CITATIONS):
        citation.replace_with(_CITED)
    return prose_of(parse_html(path, _CITATION_GROUP.sub("", page.html or "")))


def fetch_pandoc() -> Path:
    """The program that ONTOGROW_PANDOC names, or else our own copy, which is fetched if it is missing."""
    if named := os.environ.get("ONTOGROW_PANDOC"):
        return Path(named).expanduser()
    name = "pandoc.exe" if os.name == "nt" else "pandoc"
    folder = cache_dir() / "programs" / f"pandoc-{VERSION}"
    if not (folder / name).is_file():
        with staged(folder, lambda made: (made / name).is_file()) as stage:
            if stage:
                _download(name, stage)
    return folder / name


def _download(name: str, stage: Path) -> None:
    from ontogrow.conda import fetch_package

    print(f"Downloading pandoc {VERSION} (23 MB, licence: GPL-2.0-or-later).", file=sys.stderr)
    try:
        (program,) = fetch_package(f"pandoc =={VERSION}", stage.parent, native=True).glob(f"**/bin/{name}")
    except Exception as error:  # rattler's errors have no common base.
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise DownloadError(f"Cannot download pandoc: {cause}.") from error
    stage.mkdir()
    program.rename(stage / name)


@lru_cache(1)
def _program(*_circumstances: object) -> Path | DownloadError:
    try:
        return fetch_pandoc()
    except DownloadError as error:
        return error


def _run(path: Path, data: bytes, syntax: str) -> str:
    remedy = "check the network, or set ONTOGROW_PANDOC to your own copy"
    program = _program(cache_dir(), os.environ.get("ONTOGROW_PANDOC"), time.monotonic() // _RETRY_SECONDS)
    if isinstance(program, DownloadError):
        raise UnreadableError(path, f"{NO_CONVERTER} ({program}); {remedy}")
    seconds = _SECONDS + _SECONDS_PER_MB * min(len(data), MAX_MARKUP) // MB
    with tempfile.TemporaryDirectory() as scratch:
        template, output = Path(scratch, "page.html"), Path(scratch, "output")
        template.write_text(_TEMPLATE)
        command = [str(program.absolute()), "+RTS", f"-M{_MAX_MEGABYTES}m", "-RTS", "--sandbox", "--quiet"]
        command += [f"--from={syntax}", "--to=html", "--wrap=none", "--syntax-highlighting=none"]
        command += [
            "--math-method=mathml",
            f"--data-dir={scratch}",
            f"--template={template}",
            f"--output={output}",
        ]
        try:
            done = subprocess.run(command, input=data, capture_output=True, cwd=scratch, timeout=seconds)
        except subprocess.TimeoutExpired:
            raise UnreadableError(
                path, f"not converted within the limit of {seconds} seconds; split it"
            ) from None
        except OSError as error:
            raise UnreadableError(path, f"{NO_CONVERTER} ({program}: {error.strerror}); {remedy}") from error
        if done.returncode == _OUT_OF_MEMORY:
            raise UnreadableError(
                path, f"not converted within the limit of {_MAX_MEGABYTES} MB of memory; split it"
            )
        if done.returncode:
            said = " ".join(done.stderr.decode(errors="replace").split())[:200]
            raise UnreadableError(
                path, f"damaged, or not {syntax} that pandoc reads ({said}); mend it, or save it as PDF"
            )
        check_size(path, output.stat().st_size, MAX_MARKUP)
        return output.read_text("utf-8", errors="replace")
