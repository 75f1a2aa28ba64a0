"""The documents that a class, link, definition or statement comes from, as the seed cites them."""

from dataclasses import dataclass

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.triples import OG, Term, describe, literal

SOURCES_EACH = 3


@dataclass(frozen=True)
class Sources:
    documents: pl.DataFrame  # Each `doc` with its `document`, `pages`, `mark` and `source`.
    destination: Destination

    def locate(self, table: pl.DataFrame) -> pl.DataFrame:
        """Adds `source` and `evidence`, the record of the sentence, to a table of `doc` and `sentence`."""
        found = self.documents.select("doc", "mark", "source")
        table = table.join(found, on="doc", how="left", maintain_order="left")
        name = "sentence." + pl.col("mark") + "." + pl.col("sentence").cast(pl.String)
        return table.with_columns(evidence=self.destination.record(name)).drop("mark")

    @property
    def citing(self) -> tuple[tuple[Term, Term], ...]:
        """What an axiom says of a row that has been located."""
        source = self.destination.conventions.source
        return (source, literal(pl.col("source"))), (OG.evidence, pl.col("evidence"))

    def cite(self, table: pl.DataFrame, subject: pl.Expr) -> pl.DataFrame:
        return describe(self.locate(table), subject, *self.citing)


def find_sources(content: Content, destination: Destination) -> Sources:
    documents = content.documents.drop_nulls("doc").sort(pl.col("status") != "read", "document")
    documents = documents.unique("doc", keep="first", maintain_order=True).select("doc", "document", "pages")
    marks = pl.Series([f"{doc:016x}" for doc in documents["doc"]], dtype=pl.String)
    cited = spelled(documents["document"], destination.conventions.cited)
    return Sources(documents.with_columns(mark=marks, source=cited), destination)


def term_documents(content: Content) -> pl.DataFrame:
    """Each `term` with the few documents that use it most: `doc` and `count`."""

    def make() -> pl.DataFrame:
        terms = content.terms.select("term", form="variants").with_row_index("row")
        forms = terms.select("row", "form").explode("form", empty_as_null=False)
        row = pl.col("row")
        best: list[pl.DataFrame] = []
        for part in content.candidates:
            uses = part.select("doc", "form", "count").join(forms.lazy(), on="form")
            totals = uses.group_by("row", "doc").agg(pl.col("count").sum()).collect()
            ranked = pl.concat([totals, *best]).sort("row", "count", "doc", descending=True)
            best = [ranked.filter(row.ne_missing(row.shift(SOURCES_EACH)))]
        return best[0].select("doc", "count", term=terms["term"].gather(best[0]["row"]))

    return content.memo.table(("documents", content.corpus), make)
