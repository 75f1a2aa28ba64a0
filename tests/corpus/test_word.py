import io
import zipfile

import docx
import pytest

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
)
STYLES = f"""<w:styles {NAMESPACES}>
<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Hint"><w:name w:val="Hint"/><w:basedOn w:val="Secret"/></w:style>
<w:style w:styleId="Cite"><w:name w:val="Cite"/><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
</w:styles>"""


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def package(body, target="", chunk=b"", mode="Internal"):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>"
        )
        archive.writestr("word/styles.xml", STYLES)
        link = f'<Relationships><Relationship Id="c" Target="{target}" TargetMode="{mode}"/></Relationships>'
        archive.writestr("word/_rels/document.xml.rels", link)
        archive.writestr(f"word/{target or 'unused'}", chunk)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (paragraph(run("TNF-"), '<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>'), "TNF-α"),
        (
            paragraph(
                run("5 "),
                run("m", '<w:rFonts w:ascii="Symbol"/>'),
                run("g of IL-1"),
                run("\uf062", '<w:rFonts w:ascii="Symbol"/>'),
            ),
            "5 μg of IL-1β",
        ),
        (paragraph(run("Open"), '<w:r><w:sym w:font="Wingdings" w:char="F061"/></w:r>'), "Open"),
        (paragraph(run("Open "), run("not ", "<w:vanish/>"), run("it", '<w:vanish w:val="0"/>')), "Open it"),
        (paragraph(run("Open")) + paragraph(run("Type here"), properties='<w:pStyle w:val="Hint"/>'), "Open"),
        (
            paragraph(
                run("Open"),
                f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Click')}</w:sdtContent></w:sdt>",
                run(" it"),
            ),
            "Open it",
        ),
        (paragraph(f"<w:sdt><w:sdtPr/><w:sdtContent>{run('Open')}</w:sdtContent></w:sdt>"), "Open"),
        (
            paragraph(run("He opens "), properties="<w:rPr><w:del/></w:rPr>") + paragraph(run("it.")),
            "He opens it.",
        ),
        (
            paragraph(
                run("The pump"),
                run("1", '<w:rStyle w:val="Cite"/>'),
                run(",2", '<w:rStyle w:val="Cite"/>'),
                run("."),
            ),
            "The pump.",
        ),
        (
            paragraph(
                run("Ca"),
                run("2", '<w:rStyle w:val="Cite"/>'),
                run("+", '<w:vertAlign w:val="superscript"/>'),
            ),
            "Ca²⁺",
        ),
    ],
)
def test_the_text_is_what_word_shows(text_of, body, text):
    assert text_of("a.docx", package(body)) == text


@pytest.mark.parametrize(
    ("name", "chunk"),
    [
        ("a.html", b"<p>Close the valve."),
        ("a.txt", b"Close the valve."),
        ("a.rtf", rb"{\rtf1 Close the valve.\par}"),
        (
            "a.mht",
            b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>Close the val=\nve.",
        ),
        ("a.docx", package(paragraph(run("Close the valve.")))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_embedded_document_is_read_in_its_place(text_of, name, chunk):
    body = paragraph(run("Stop.")) + '<w:altChunk r:id="c"/>' + paragraph(run("Wait."))
    assert text_of("a.docx", package(body, name, chunk)) == "Stop.\nClose the valve.\nWait."


def test_a_linked_file_is_not_opened(text_of, save):
    secret = save("secret.txt", "A secret.")
    body = paragraph(run("Stop.")) + '<w:altChunk r:id="c"/>'
    assert text_of("a.docx", package(body, secret.as_uri(), mode="External")) == "Stop."


def test_marks(marks_of):
    document = docx.Document()
    document.add_heading("Pump care", 0)
    document.add_heading("Seals", 2)
    sentence = document.add_paragraph("A ")
    sentence.add_run("gate ").bold = True
    sentence.add_run("valve", style="Emphasis")
    sentence.add_run(" closes.")
    document.add_paragraph("Oil", style="List Bullet 2")
    document.add_paragraph().add_run("Spare parts").bold = True
    document.save(saved := io.BytesIO())
    assert marks_of("a.docx", saved.getvalue()) == [
        *(("title", 1, "Pump care"), ("heading", 2, "Seals"), ("emphasis", 0, "gate valve")),
        *(("item", 2, "Oil"), ("heading", 1, "Spare parts")),
    ]
    localised = paragraph(run("Joints"), properties='<w:pStyle w:val="Titre1"/>')
    assert marks_of("b.docx", package(localised)) == [("heading", 1, "Joints")]
