"""The formats that a converter reads, and XML articles."""

import gzip
import io
import select
import socket
import subprocess
import zipfile

import pptx
import pytest

from ontogrow.corpus import pandoc
from ontogrow.corpus.documents import Document
from ontogrow.corpus.files import MB, NO_CONVERTER
from ontogrow.corpus.reading import list_files
from ontogrow.pipeline.inventory import Inventory, admit

SOURCE = "# Seals\n\nThe *gasket*^1^ holds Ca^2+^ in.\n\n# Valves\n\n- Close it.\n"
TEXT = "Pump care\nSeals\nThe gasket holds Ca²⁺ in.\nValve\nA device."
MARKS = [("title", "Pump care"), ("heading", "Seals"), ("emphasis", "gasket"), ("term", "Valve")]
JATS = """<?xml version="1.0"?><!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "JATS.dtd">
<article><front><journal-meta><journal-title>Pumps</journal-title></journal-meta><article-meta>
<article-id pub-id-type="pmc">7</article-id>
<title-group><article-title>Pump care</article-title></title-group>
</article-meta></front><body><sec><label>1</label><title>Seals</title>
<p>The&nbsp;<italic>gasket</italic><xref ref-type="bibr" rid="a">1</xref> holds Ca<sup>2+</sup> in
[<xref ref-type="bibr" rid="a">1</xref>,<xref ref-type="bibr" rid="b">2</xref>].</p>
<def-list><def-item><term>Valve</term><def><p>A device.</p></def></def-item></def-list></sec></body>
<back><ref-list><title>References</title>
<ref id="a"><mixed-citation>A book.</mixed-citation></ref></ref-list></back></article>"""
LATEX = r"""\documentclass{article}\newcommand{\seal}{gasket}\title{Pump care}\begin{document}\maketitle
\section{Seals} The \emph{\seal} holds Ca$^{2+}$ in~\cite{a}. % A comment.
\[ p = \frac{F}{A} \]
\begin{description}\item[Valve] A device.\end{description}
\begin{thebibliography}{9}\bibitem{a} A book.\end{thebibliography}\end{document}"""
RST = r"""=========
Pump care
=========

.. toctree::

   intro

Seals
-----

.. note:: The :term:`gasket <seal>` holds Ca\ :sup:`2+` in.

Valve
   A device.

.. code-block:: sh

   rm pump
"""


@pytest.mark.parametrize(
    ("name", "content"), [("a.nxml", JATS), ("a.tex", LATEX), ("a.rst", RST)], ids=["jats", "tex", "rst"]
)
def test_text_formats_keep_their_prose_and_marks(text_of, marks_of, name, content):
    assert text_of(name, content) == TEXT
    assert [(kind, text) for kind, _, text in marks_of(name, content)] == MARKS


@pytest.mark.parametrize("kind", ["epub", "odt", "pptx"])
def test_archives_keep_their_prose_and_headings(results, marks_of, kind):
    command = [pandoc.fetch_pandoc(), "--quiet", f"--to={kind}", "--output=-"]
    content = subprocess.run(command, input=SOURCE.encode(), capture_output=True, check=True).stdout
    (document,) = results(f"a.{kind}", content)
    assert document.text.split("\n") == ["Seals", "The gasket holds Ca²⁺ in.", "Valves", "Close it."]
    assert {("heading", "Seals"), ("emphasis", "gasket")} <= {
        (kind, text) for kind, _, text in marks_of(f"a.{kind}", content)
    }


def test_slides_give_their_titles_groups_tables_and_notes(text_of, marks_of):
    deck = pptx.Presentation()
    slide, hidden = (deck.slides.add_slide(deck.slide_layouts[1]) for _ in range(2))
    slide.shapes.title.text, hidden.shapes.title.text = "Seals", "Draft"
    hidden.element.set("show", "0")
    for part in ("Gas", "ket"):
        slide.placeholders[1].text_frame.paragraphs[0].add_run().text = part
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "Close it."
    slide.shapes.add_table(1, 1, 0, 0, 9, 9).table.cell(0, 0).text = "Valve"
    slide.notes_slide.notes_text_frame.text = "Say why."
    deck.save(saved := io.BytesIO())
    assert text_of("a.pptx", saved.getvalue()) == "Seals\nGasket\nClose it.\nValve\nSay why."
    assert marks_of("a.pptx", saved.getvalue()) == [("heading", 1, "Seals"), ("item", 1, "Gasket")]


SPHINX = """\
A :class:`~plant.Pump` needs :ref:`a seal
<seal-care>` and a :term:`vane<blade>` (:doc:`/topics/vanes`).

.. console::

    $ mkdir pumps

.. class:: Pump(size,
                speed=3)

    It moves liquid.

    .. py:method:: start(now=True)
       :noindex:

       It starts the motor.

       :param bool now: Whether to start at once.
       :rtype: Pump

.. versionadded:: 3.2 Pumps can be primed.

.. admonition:: Mind the seal

    A dry seal burns.

.. glossary::

    key pair
        Two keys.
"""


def test_a_sphinx_manual_gives_its_prose_without_signatures_labels_and_listings(text_of, marks_of):
    assert text_of("a.rst", SPHINX).split("\n") == [
        "A Pump needs a seal and a vane.",
        "It moves liquid.",
        "It starts the motor.",
        "Whether to start at once.",
        "Pumps can be primed.",
        "Mind the seal",
        "A dry seal burns.",
        "key pair",
        "Two keys.",
    ]
    marks = {(kind, text) for kind, _, text in marks_of("a.rst", SPHINX)}
    assert {("code", "Pump"), ("emphasis", "vane"), ("term", "key pair")} <= marks


def test_sets_of_articles_are_records(results):
    record = """<PubmedArticle><MedlineCitation><PMID>{}</PMID><Article>
    <ArticleTitle>Pump care.</ArticleTitle>
    <Abstract><AbstractText Label="AIM">The <i>gasket</i> holds Ca<sup>2+</sup> &lt; 5.</AbstractText>
    <CopyrightInformation>Ours.</CopyrightInformation></Abstract></Article></MedlineCitation></PubmedArticle>"""
    pubmed = gzip.compress(
        f"<PubmedArticleSet>{record.format(1)}{record.format(2)}</PubmedArticleSet>".encode()
    )
    text = "Pump care.\nThe gasket holds Ca²⁺ < 5."
    assert [(each.name, each.text) for each in results("a.xml.gz", pubmed)] == [
        ("PMID:1", text),
        ("PMID:2", text),
    ]
    (article,) = results(
        "a.xml", f"<pmc-articleset>{JATS[JATS.index('<article>') :].replace('&nbsp;', ' ')}</pmc-articleset>"
    )
    assert (article.name, article.text) == ("PMCID:PMC7", TEXT)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tex", r"Stop. \input{PATH} \lstinputlisting{PATH} \input{URL}"),
        ("a.rst", "Stop.\n\n.. include:: PATH\n\n.. raw:: html\n   :file: PATH\n"),
        ("a.rst", "Stop.\n\n.. csv-table::\n   :url: URL\n"),
        (
            "a.xml",
            '<!DOCTYPE article SYSTEM "URL" [<!ENTITY x SYSTEM "PATH">]><article><body><p>Stop. &x;</p>'
            "</body></article>",
        ),
    ],
)
def test_a_document_cannot_have_another_file_or_the_network_read(results, save, name, content):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/a.tex"
        (result,) = results(
            name, content.replace("PATH", str(save("other.tex", "Hidden."))).replace("URL", url)
        )
        assert not select.select([listener], [], [], 0)[0]
    assert not isinstance(result, Document) or result.text == "Stop."


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.epub", b"PK\3\4 cut short", "damaged"),
        ("a.xlsx", b"PK\3\4 cut short", "damaged"),
        ("a.tex", r"\begin{document} \begin{itemize", "not latex"),
        ("a.xml", "<article><p>", "malformed XML"),
        ("a.xml", "<project/>", "<project>"),
    ],
)
def test_a_broken_file_is_skipped_with_its_cause(results, name, content, cause):
    assert cause in results(name, content)[0].cause


def test_limits_hold(results, monkeypatch):
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", b" " * 65 * MB)
    for name in ("a.odt", "a.epub", "a.pptx", "a.xlsx"):
        assert "the limit of" in results(name, bomb.getvalue())[0].cause
    monkeypatch.setattr(pandoc, "_MAX_MEGABYTES", 16)
    assert "limit of 16 MB of memory" in results("a.tex", "Stop it. " * 200_000)[0].cause
    monkeypatch.undo()
    monkeypatch.setattr(pandoc, "_SECONDS", 0)
    monkeypatch.setattr(pandoc, "_SECONDS_PER_MB", 0)
    assert "limit of 0 seconds" in results("a.tex", "Stop it. " * 20_000)[0].cause


def test_a_file_waits_for_its_converter(save, tmp_path, monkeypatch):
    def statuses(earlier):
        with (tmp_path / "spool").open("w+b") as spool:
            readings = Inventory(sources, None, spool).readings(earlier, lambda *_: None)
        return readings, admit(readings, "en")["status"].to_list()

    sources = list_files([save("a.rst", RST), save("b.txt", "Stop."), save("c.html", f"<p>Go.<nav>{TEXT}")])
    with monkeypatch.context() as patch:
        patch.setenv("ONTOGROW_PANDOC", str(tmp_path / "missing"))
        earlier, (rst, txt, html) = statuses(None)
    assert (NO_CONVERTER in rst, txt, html.startswith("read, but most")) == (True, "read", True)
    assert statuses(earlier)[1][0] == "read"
