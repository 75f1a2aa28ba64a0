"""What the user gives beside the documents: a glossary and a seed, as tables of the build."""

from pathlib import Path

import polars as pl

from ontogrow.pipeline.stamps import code_stamp, file_stamp
from ontogrow.settings import Settings
from ontogrow.tables import GLOSSARY
from ontogrow.workspace.cache import Bundle, Cache
from ontogrow.workspace.files import digest


def store_glossary(cache: Cache, settings: Settings, lang: str) -> Bundle:
    from ontogrow.corpus.glossaries import glossary_table

    table = glossary_table(settings.glossary, lang) if settings.glossary else GLOSSARY.to_frame()
    return store_table(cache, "glossary", table)


def store_table(cache: Cache, name: str, frame: pl.DataFrame) -> Bundle:
    key = f"{name}-{digest(frame.schema, frame.rows())}"
    return cache.get(key) or cache.put(key, {name: frame})


def store_seed(cache: Cache, seed: Path, lang: str, *, fetch_imports: bool) -> tuple[Bundle, list[Path]]:
    """The seed's tables, and the files that they come from."""
    from ontogrow.ontology.seed import read_seed, seed_files

    parsed = cache.folder.with_name("rdf")
    files = seed_files(seed, cache=parsed)
    key = f"seed-{digest(code_stamp('ontology'), lang, fetch_imports, list(map(file_stamp, files)))}"
    return cache.get(key) or cache.put(
        key, vars(read_seed(seed, lang, fetch_imports=fetch_imports, cache=parsed))
    ), files
