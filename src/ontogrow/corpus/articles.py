"""Articles in XML: PubMed's records of titles and abstracts, and the full texts of JATS and DocBook."""

import html
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from ontogrow.corpus.files import MAX_MARKUP, UnreadableError, check_size
from ontogrow.corpus.markup import parse_html, prose_of
from ontogrow.corpus.pandoc import convert
from ontogrow.corpus.prose import Prose
from ontogrow.corpus.records import Record
from ontogrow.corpus.xml_files import Element, name_of, read_elements, root_of, text_of

_PUBMED = ("PubmedArticle", "PubmedBookArticle")
_NOT_PROSE = ("ref-list", "ack", "label", "tex-math", "supplementary-material", "object-id", "sub-article")


def article_records(path: Path) -> Iterator[Record]:
    """The file's one article, or each article of a set."""
    root = root_of(path)
    is_docbook = "docbook" in (str(root.tag) + root.getroottree().docinfo.doctype).lower()
    match name_of(root):
        case "PubmedArticleSet" | "PubmedBookArticleSet" | "PubmedArticle":
            for article in read_elements(path, _PUBMED, None):
                yield Record(article.sourceline or 1, _pubmed_id(article), _abstract(path, article))
        case "pmc-articleset" | "OAI-PMH":
            for article in read_elements(path, ["article"], None):
                yield Record(article.sourceline or 1, _pmc_id(article), _full_text(path, article, "jats"))
        case name if is_docbook or name in {"article", "book", "book-part-wrapper"}:
            syntax = "docbook" if is_docbook else "jats" if name == "article" else "bits"
            for article in read_elements(path, [name], MAX_MARKUP):
                yield Record(0, "", _full_text(path, article, syntax))
        case other:
            raise UnreadableError(
                path, f"XML that is not JATS, PubMed or DocBook (it opens with <{other}>); convert it to one"
            )


def _abstract(path: Path, article: Element) -> Prose | UnreadableError:
    """PubMed marks up its text with HTML's own `i`, `b`, `sub` and `sup`."""
    parts = [("h1", title) for title in article.findall(".//ArticleTitle")[:1]]
    parts += [("p", part) for part in article.iterfind(".//Abstract/AbstractText")]
    page = "".join(f"<{tag}>{_inner_markup(part)}</{tag}>" for tag, part in parts)
    try:
        check_size(path, len(page), MAX_MARKUP)
        return prose_of(parse_html(path, page.replace("<mml:", "<").replace("</mml:", "</")))
    except UnreadableError as error:
        return error


def _inner_markup(element: Element) -> str:
    return html.escape(element.text or "") + "".join(etree.tostring(child, encoding=str) for child in element)


def _pubmed_id(article: Element) -> str:
    """With its prefix, as ontologies cite it. A bare number would be taken for the name of a file."""
    number = text_of(article.find(".//PMID"))
    return f"PMID:{number}" if number else ""


def _pmc_id(article: Element) -> str:
    ids = {node.get("pub-id-type"): text_of(node) for node in article.iterfind("{*}front//{*}article-id")}
    number = ids.get("pmcid") or ids.get("pmc")
    return "PMCID:PMC" + number.removeprefix("PMC") if number else ""


def _full_text(path: Path, article: Element, syntax: str) -> Prose | UnreadableError:
    etree.strip_elements(article, *(f"{{*}}{name}" for name in _NOT_PROSE), with_tail=False)
    data = etree.tostring(article, encoding="utf-8", with_tail=False)
    try:
        check_size(path, len(data), MAX_MARKUP)
        return convert(path, data, syntax)
    except UnreadableError as error:
        return error
