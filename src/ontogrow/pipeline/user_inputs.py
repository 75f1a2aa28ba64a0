"""What the user gives beside the documents: a glossary, a seed and decisions, as tables of the build."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from ontogrow.corpus.glossaries import glossary_table
from ontogrow.pipeline.stamps import code_stamp, file_stamp
from ontogrow.settings import Settings
from ontogrow.tables import DECISIONS, GLOSSARY
from ontogrow.workspace.cache import Bundle, Cache
from ontogrow.workspace.decisions import Decision
from ontogrow.workspace.files import digest


def decision_table(decisions: Sequence[Decision]) -> pl.DataFrame:
    return pl.DataFrame([decision.model_dump() for decision in decisions], schema=DECISIONS)


def store_given(
    cache: Cache, settings: Settings, lang: str, decisions: Sequence[Decision]
) -> dict[str, Bundle]:
    table = decision_table(decisions)
    frames = {
        "decisions": table,
        "term_decisions": table.filter(kind="term"),
        "glossary": glossary_table(settings.glossary, lang) if settings.glossary else GLOSSARY.to_frame(),
    }
    return {name: store_table(cache, name, frame) for name, frame in frames.items()}


def store_table(cache: Cache, name: str, frame: pl.DataFrame) -> Bundle:
    key = f"{name}-{digest(frame.rows())}"
    return cache.get(key) or cache.put(key, {name: frame})


def store_seed(cache: Cache, seed: Path, lang: str, *, fetch_imports: bool) -> tuple[Bundle, list[Path]]:
    """The seed's tables, and the files that they come from."""
    from ontogrow.ontology.seed import read_seed, seed_files

    files = seed_files(seed)
    key = f"seed-{digest(code_stamp('ontology'), lang, fetch_imports, list(map(file_stamp, files)))}"
    return cache.get(key) or cache.put(key, vars(read_seed(seed, lang, fetch_imports=fetch_imports))), files
