"""HTML and Markdown as sites and editors save them."""

import pytest

PROSE = "The technician replaces the gasket."


def test_html_marks(marks_of):
    page = """<h1>Pump  <b>care</b></h1><h2 id=navigation> Seals</h2>
    <p>A <em> gate\xadvalve </em> has a <code>ﬂap</code>
    and a <a href=s>stem</a> inside it.<ul><li><p>Oil</p><ol><li>Mineral oil</ol></ul>
    <dl><dt>Gasket<dd>A seal.</dl>"""
    assert marks_of("a.html", page) == [
        *(("title", 1, "Pump care"), ("emphasis", 0, "care"), ("heading", 2, "Seals")),
        *(("emphasis", 0, "gatevalve"), ("code", 0, "flap"), ("link", 0, "stem")),
        *(("item", 1, "Oil"), ("item", 2, "Mineral oil"), ("term", 1, "Gasket")),
    ]


def test_markdown_marks(marks_of):
    page = (
        '---\nweight: 1\ntitle: "Pumps"\n---\n# Pumps\n\n## Seals {#seals}\n\nA **gas-\n'
        "ket** seals.\n\nGasket\n: A seal.\n"
    )
    assert marks_of("a.md", page) == [
        *(("title", 1, "Pumps"), ("heading", 2, "Seals"), ("emphasis", 0, "gasket"), ("term", 1, "Gasket")),
    ]


def test_plain_text_shows_its_own_outline(marks_of):
    text = (
        f"Pump Care\n\n2.1 Seals\n\n{PROSE}\nYou need:\nA wrench\nSome oil\n\n{PROSE}\n- Close it.\n"
        "It ends as"
    )
    assert marks_of("a.txt", text) == [
        *(("title", 1, "Pump Care"), ("heading", 2, "2.1 Seals")),
        *(("item", 1, "A wrench"), ("item", 1, "Some oil"), ("item", 1, "Close it.")),
    ]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("the pump<sup>1</sup>.", "the pump."),
        ("the pump.<sup>2,3</sup> It", "the pump. It"),
        ("the pump <sup>5–7</sup>, and", "the pump, and"),
        ("the pump<sup>1</sup><sup>,</sup><sup>12</sup> runs", "the pump runs"),
        ("the pump<sup>[1]</sup><sup>[citation needed]</sup> runs", "the pump runs"),
        ("the pump<sup>a</sup> and valve<sup>†</sup> run", "the pump and valve run"),
        ("the pump¹² runs", "the pump runs"),
        ("with TNF<sup>2</sup> (IL)<sup>3</sup> in 2019<sup>4</sup>", "with TNF (IL) in 2019"),
        ("of IL-6<sup>12</sup> and BRCA1<sup>3</sup> in it<sup>2</sup>", "of IL-6 and BRCA1 in it"),
        ("of vitamin D<sup>3</sup>, TNF-α<sup>2</sup> and R<sup>2</sup>", "of vitamin D, TNF-α and R²"),
        ("with Ca<sup>2+</sup> and Cl<sup>−</sup>", "with Ca²⁺ and Cl⁻"),
        ("with Ca<sup>2+</sup>.<sup>7</sup> Na⁺", "with Ca²⁺. Na⁺"),
        ("with CD4<sup>+</sup> cells of <sup>14</sup>C", "with CD4⁺ cells of ¹⁴C"),
        ("with 10<sup>23</sup> in 5 cm<sup>3</sup> at 2 s<sup>-1</sup>", "with 10²³ in 5 cm³ at 2 s⁻¹"),
        ("the 1<sup>st</sup> and CO<sub>2</sub>", "the 1st and CO2"),
        ("the <math><mi>α</mi></math>-helix<math><mfrac><mn>1</mn><mi>x</mi></mfrac></math>", "the α-helix"),
    ],
)
def test_citations_go_and_the_superscripts_of_terms_stay(text_of, written, read):
    assert text_of("a.html", f"<meta charset=utf-8><p>{written}") == read


@pytest.mark.parametrize(
    "page",
    [
        "<pre>The technician replaces the\ngasket.</pre>",
        f"<div hidden=until-found><p>{PROSE}</div><div hidden>Saved!</div>",
        f"<button aria-controls=x>Open</button><div id=x style='display:none'>{PROSE}</div>",
        f"<div class=has-cookie-banner>{PROSE}</div><div class=cc-window>We use cookies.</div>",
        f"<div class=tab-panel hidden>{PROSE}</div>",
        f"<div aria-hidden=true inert><p>{PROSE}</div><div role=dialog><p>We use cookies.</div>",
        f"<p>{PROSE}</p><div id=cookieConsentBanner><p>We use cookies to improve your experience here.</div>",
        f"<?xml version='1.0'?><html><head><title/><script src='a.js'/></head><body><p>{PROSE}<br/>"
        "</p></body></html>",
    ],
)
def test_the_prose_of_a_page_is_found(text_of, page):
    assert text_of("a.html", page) == PROSE


@pytest.mark.parametrize(
    "page",
    [
        "<meta charset=iso-8859-15><p>Des œufs frais.".encode("iso-8859-15"),
        "<meta charset=iso-8859-1><p>Des œufs frais.".encode("cp1252"),
        "<?xml version='1.0' encoding='ISO-8859-15'?><p>Des œufs frais.".encode("iso-8859-15"),
        "<meta charset=utf-8><p>Des œufs frais.<!-- ".encode() + b"\xe9 -->",
        "<p>Des œufs frais.".encode("utf-16"),
    ],
)
def test_a_declared_charset_decides(text_of, page):
    assert text_of("a.html", page) == "Des œufs frais."


@pytest.mark.parametrize(
    "page",
    [
        f'!!! note "Mind"\n\n    {PROSE}\n',
        f"???+ tip\n    {PROSE}\n\n    ```\n    rm pump\n    ```\n",
        f'=== "Linux"\n\n    {PROSE}\n\n=== "Mac"\n\n    ```sh\n    rm pump\n    ```\n',
        f"```{{note}}\n:class: dropdown\n\n{PROSE}\n```\n\n```{{code-block}} python\nrm pump\n```\n",
        f"````{{tab-set}}\n```{{tab-item}} Linux\n{PROSE}\n```\n````\n",
        f"(label)=\n:::{{warning}}\n:name: x\n{PROSE}\n:::\n\n:::{{code-cell}}\nrm pump\n:::\n",
        "The technician replaces the {term}`gasket <seal>`{cite}`one`.",
        "{{< note >}}\n"
        'The technician replaces the {{< glossary_tooltip text="gasket" term_id="seal" >}}.\n{{< /note >}}',
        f'{{{{% alert title="Mind" %}}}}{PROSE}{{{{% /alert %}}}}\n{{{{< highlight go >}}}}\n'
        f"rm pump\n{{{{< /highlight >}}}}",
        f"{{% raw %}}\n{PROSE}\n{{% endraw %}}\n{{: .note }}",
        f"import Tabs from '@theme/Tabs';\n\n{{/* Hidden */}}\n<Tabs values={{[{{a: 1}}]}}>\n"
        f'  <TabItem value="a">\n\n    {PROSE}\n\n  </TabItem>\n</Tabs>\n',
        f"/// note | Mind\n{PROSE}\n///\n",
        f"```{{note}}\n{PROSE}\n```\n\n{{{{< toc >}}}}\n",
        f"> [!NOTE]\n> {PROSE}\n",
    ],
)
def test_site_generators_tags_go_and_their_prose_stays(text_of, page):
    assert text_of("a.md", page) == PROSE


def test_a_tag_that_is_quoted_as_code_stays(text_of):
    assert (
        text_of("a.md", "Write `{{< note >}}` or `<Tabs>` for $5 or $6.")
        == "Write {{< note >}} or <Tabs> for $5 or $6."
    )


def test_a_document_says_when_most_of_it_was_left_out(results):
    menu = "<nav>" + "<a href=a>Another page</a>" * 50 + "</nav>"
    assert results("a.html", f"{menu}<p>{PROSE}")[0].loss is None
    assert "most of its text was left out: 75%" in results("a.html", f"<p>{PROSE}<nav>{PROSE * 3}")[0].loss
    assert "all of its text is code" in results("a.md", "```\nrm pump\n```")[0].cause
