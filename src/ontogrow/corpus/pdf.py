"""The text layer of a PDF, by PDFium."""

import re
from contextlib import closing
from pathlib import Path

import pypdfium2

from ontogrow.corpus.files import MAX_BINARY, MAX_TEXT, UnreadableError, check_size, open_bytes

_LINE_END_HYPHEN = re.compile("[\x02\ufffe](?:\r\n)?")  # PDFium's marks for it.


def pdf_pages(path: Path) -> list[str]:
    """The raw text of each page."""
    pages: list[str] = []
    size = 0
    try:
        with open_bytes(path, MAX_BINARY) as file, closing(pypdfium2.PdfDocument(file)) as pdf:
            for page in pdf:
                with closing(page), closing(page.get_textpage()) as layer:
                    pages.append(_LINE_END_HYPHEN.sub("-\n", layer.get_text_range()))
                size += len(pages[-1])
                check_size(path, size, MAX_TEXT)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise UnreadableError(path, "PDF locked by a password; save a copy without it") from error
        raise UnreadableError(path, "damaged, or not a PDF; export it again") from error
    return pages
