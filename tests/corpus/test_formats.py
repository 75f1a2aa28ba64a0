import gzip
import io
import pickle

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from ontogrow.corpus.reading import Document, Skipped
from ontogrow.errors import InputError


def test_pdf_pages_make_one_text(results, make_pdf):
    bodies = [
        [
            ("How to make a plain soup of onions on a cold night", "Helvetica", 14),
            "Peel the onions, slice them thinly and chop the vege-",
            "tables. When the butter foams in the saucepan, add",
        ],
        [
            "the garlic.",
            ("for onion in basket:", "Courier", 10),
            ("chop[onion]", "Courier", 10),
            "Stir well.",
        ],
        ["Serve the soup."],
    ]
    pdf = make_pdf([["Always wash the knife.", *body, f"Page {n} of 3"] for n, body in enumerate(bodies, 1)])
    (document,) = results("a.pdf.gz", gzip.compress(pdf))
    assert document.text.split("\n") == [
        "How to make a plain soup of onions on a cold night",
        "Peel the onions, slice them thinly and chop the vegetables. "
        "When the butter foams in the saucepan, add the garlic.",
        "Stir well.",
        "Serve the soup.",
    ]
    assert [document.text[start : start + 10] for start in document.pages] == [
        "How to mak",
        "the garlic",
        "Serve the ",
    ]
    assert pickle.loads(pickle.dumps(document)) == document


def test_heads_that_change_with_the_chapter_are_dropped(text_of):
    chapters = {"Soups": "Skim the stock.", "Breads": "Knead the dough.", "Cakes": "Sift the flour."}
    pages = [f"{head} {number}\n{text}" for number, (head, text) in enumerate(chapters.items(), 7)]
    assert text_of("a.txt", "\n\f".join(pages)).split("\n") == list(chapters.values())


def test_a_typewritten_pdf_is_not_code(text_of, make_pdf):
    pdf = make_pdf([[("Chop it.", "Courier", 10), ("Fry the chopped onion in the butter.", "Courier", 10)]])
    assert text_of("a.pdf", pdf) == "Chop it.\nFry the chopped onion in the butter."


def test_docx_with_a_table_a_header_and_tracked_changes(text_of):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Confidential"
    paragraph = document.add_paragraph("Chop the ")
    for change, word in (("del", "leeks."), ("ins", "onions.")):
        paragraph._p.append(
            parse_xml(f"<w:{change} {nsdecls('w')}><w:r><w:t>{word}</w:t></w:r></w:{change}>")
        )
    document.add_paragraph("print(1)", style="macro")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["Step", "Melt the butter."], strict=True):
        cell.text = text
    document.add_paragraph("Serve.")
    document.save(saved := io.BytesIO())
    assert text_of("a.docx", saved.getvalue()) == "Chop the onions.\nStep\nMelt the butter.\nServe."


def test_html_keeps_only_prose(text_of):
    script = "if(a<b&&c>d);" * 6000
    page = f"""<title>Site</title><script>{script}</script><header>Buy our book</header>
    <nav hidden role=menu><nav>Open the menu</nav></nav>
    <div><a href=/>Read recipes</a> | <a href=/b>Contact us</a></div>
    <div class="sidebar"><article><header><h1>Soup<a href="#soup">¶</a></h1></header>
    <p>Chop the <a href=o>on<b>ion</b>s</a>
    Gently &amp; fry them.<sup><a href=#1>[1]</a></sup><pre>rm -r soup</pre>
    <ul><li>Salt<li>Pepper<br>Oil</ul><p>Type &lt;script&gt;.</article></div>
    <footer>Share this page</footer>"""
    assert text_of("a.html", page).split("\n") == [
        *("Soup", "Chop the onions Gently & fry them.", "Salt", "Pepper", "Oil", "Type <script>."),
    ]


def test_markdown_keeps_only_prose(text_of):
    page = (
        "---\ntitle: Soup\n---\n# Soup\n\nChop *the*\n[onions](onions.md) now.\n\n```\nchop()\n```\n\n"
        "1. Fry them.\n2. Serve.\n\n| Tool |\n|---|\n| Ladle |\n"
    )
    assert text_of("a.md", page) == "Soup\nChop the onions now.\nFry them.\nServe.\nTool\nLadle"


def test_an_unclosed_tag_in_markdown_is_text(text_of):
    assert text_of("a.md", "Type <script> here.\n\nServe.") == "Type <script> here.\nServe."


def test_json_lines(results):
    lines = '{"id": 0, "text": "Chop\\ud800 it."}\n\n{"Content": "Fry it."}\n{"id": "c", "note": "Stir."}\n'
    assert results("a.jsonl", lines) == [
        Document("0", "Chop it."),
        Document("a.jsonl:3", "Fry it."),
        Skipped("c", "no text field; name it with --text-column"),
    ]
    assert results("a.jsonl", lines, text_column="note")[2] == Document("c", "Stir.")


@pytest.mark.parametrize("line", ['{"text": "Chop', "[1]", "[" * 100_000], ids=["cut", "array", "deep"])
def test_a_malformed_json_line_is_an_error(results, line):
    with pytest.raises(InputError, match=r"a\.jsonl, line 2: "):
        results("a.jsonl", '{"text": "Chop."}\n' + line)


def test_a_table_of_documents(results):
    table = 'ID;Steps\na;"Chop; stir.\nServe."\n;Fry it.\n'
    assert results("a.csv", table, text_column="steps") == [
        Document("a", "Chop; stir.\nServe."),
        Document("a.csv:4", "Fry it."),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "", "empty"),
        ("a.md", " \n", "empty"),
        ("a.jsonl", "\n", "no records"),
        ("a.txt", bytes(range(256)), "binary"),
        ("a.png", "x", "unsupported format: a picture"),
        ("a.pages", "x", "unsupported format .pages; convert it"),
        ("a.docx", b"PK\3\4 cut short", "damaged"),
        ("a.pdf", "%PDF-1.4 cut short", "damaged"),
        ("a.txt.gz", gzip.compress(b"Chop the onions.", mtime=0)[:-9], "damaged gzip"),
        ("a.csv", "name,price\nleek,2\n", "no column named `text`"),
    ],
)
def test_an_unreadable_file_is_skipped_with_its_cause(results, name, content, cause):
    (skipped,) = results(name, content)
    assert skipped.name == name
    assert cause in skipped.cause


def test_a_scanned_pdf_is_skipped(results, make_pdf):
    assert "scanned" in results("a.pdf", make_pdf([[], []]))[0].cause
