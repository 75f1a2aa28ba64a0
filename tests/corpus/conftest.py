import zlib

import pytest

from ontogrow.corpus.reading import Document, Source, read


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def results(save):
    return lambda name, content, **options: list(read(Source(save(name, content), name), **options))


@pytest.fixture
def text_of(results):
    def text_of(name, content):
        (document,) = results(name, content)
        assert isinstance(document, Document), document
        return document.text

    return text_of


@pytest.fixture
def marks_of(results):
    def marks_of(name, content):
        (document,) = results(name, content)
        return [(kind, level, document.text[start:end]) for start, end, kind, level in document.marks]

    return marks_of


@pytest.fixture
def make_pdf():
    """A page is a list of lines, each a string or (string, font, size); or else a packed content stream."""

    def content(lines):
        typeset = [(line, "Helvetica", 10) if isinstance(line, str) else line for line in lines]
        shown = "".join(f"/{font} {size} Tf 0 -14 Td ({text}) Tj\n" for text, font, size in typeset)
        return zlib.compress(f"BT 50 800 Td {shown} ET".encode("cp1252"))

    def make_pdf(pages):
        fonts = "".join(
            f"/{font} <</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>"
            for font in ("Helvetica", "Helvetica-Bold", "Courier")
        )
        kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
        objects = [
            b"<</Type/Catalog/Pages 2 0 R>>",
            f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode(),
        ]
        for page in pages:
            stream = page if isinstance(page, bytes) else content(page)
            objects += [
                f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>"
                f"/Contents {len(objects) + 2} 0 R>>".encode(),
                b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(stream), stream),
            ]
        data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
        for number, body in enumerate(objects, 1):
            table += b"%010d 00000 n \n" % len(data)
            data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        trailer = b"trailer <</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(data))
        return data + table + trailer

    return make_pdf
