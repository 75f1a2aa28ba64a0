"""The stages after parsing, in order. One runs only if what it reads has changed."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Any

import polars as pl

from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.stamps import code_stamp
from ontogrow.pipeline.steps.relations import validator
from ontogrow.pipeline.wiring import call, reads, stages
from ontogrow.workspace.cache import Cache
from ontogrow.workspace.files import digest


def run_stages(built: Snapshot, cache: Cache, outside: Mapping[str, str], progress: Progress) -> None:
    """Add each stage's bundle to `built`. `outside` stamps the files that settings name."""
    settings = built.settings
    corpus = sorted(built["documents"]["doc"].drop_nulls())
    # The parsed tables and the lexicon, which any stage may read.
    common = digest(code_stamp(), built.lang, settings.wordnet, corpus)

    def stamp(name: str) -> object:
        if name in built.bundles:
            return built.bundles[name].content
        return getattr(settings, name, None), outside.get(name)

    def key_of(step: Callable[..., Any]) -> str:
        return f"{step.__name__}-{digest(common, [stamp(name) for name in reads(step)])}"

    with ThreadPoolExecutor(1) as spare:
        early = {}
        # The validator reads no other stage, and so can train on a second core while the terms are found.
        if built.threads > 1 and corpus and not cache.get(key_of(validator)):
            import_module("ontogrow.relations.scoring.learned")  # Two threads must not import SciPy at once.
            built.lexicon.fetch_language_model()
            early["validator"] = spare.submit(call, built, validator)
        for step, label in stages().items():
            stage = step.__name__
            if not (bundle := cache.get(key := key_of(step))):
                progress(label, 0, 0)
                made = early[stage].result() if stage in early else call(built, step)
                bundle = cache.put(key, {stage: made} if isinstance(made, pl.DataFrame) else made)
                built.lexicon.release()
            built.bundles[stage] = bundle
