"""The stages after parsing, in order. One runs only if what it reads has changed."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import polars as pl

from ontogrow.pipeline import steps
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.stamps import code_stamp
from ontogrow.workspace.cache import Cache
from ontogrow.workspace.files import digest

Step = Callable[[Snapshot], pl.DataFrame | Mapping[str, pl.DataFrame]]

_GIVEN = ("glossary", "glossary_only", "seed")
_EVIDENCE = ("terms", "aliases", "relations", "clusters", "induced")
_SCORING = ("method", "k", "n", "counts", "thesaurus")

# Each stage's name, its progress label, its function, and the stages, settings and outside files it reads.
# All of them may read the parsed text and the lexicon.
STAGES: Sequence[tuple[str, str, Step, Sequence[str]]] = (
    ("features", "Finding terms", steps.features, ("glossary", "seed")),
    ("terms", "Ranking terms", steps.terms, ("features", "term_decisions", "ranker", *_GIVEN)),
    ("phrases", "Counting relations", steps.phrases, ()),
    ("aliases", "Counting relations", steps.aliases, ("phrases", "features", "terms")),
    ("relations", "Counting relations", steps.relations, ("aliases",)),
    ("clusters", "Clustering verbs", steps.clusters, ("relations", "verb_measure")),
    ("proposals", "Inducing relations", steps.proposals, ("relations", "clusters", "terms")),
    ("validator", "Training the validator", steps.validator, ()),
    (
        "described",
        "Scoring induced relations",
        steps.described,
        ("proposals", "relations", "validator", *_SCORING),
    ),
    ("induced", "Scoring induced relations", steps.induced, ("described", "validator", "terms", "decisions")),
    (
        "arranged",
        "Arranging classes",
        steps.arranged,
        (*_EVIDENCE, "glossary", "glossary_only", "max_classes"),
    ),
    ("grafted", "Arranging classes", steps.grafted, ("arranged", "seed", "terms")),
    ("hierarchy", "Arranging classes", steps.hierarchy, ("grafted", "seed", "terms", "decisions")),
)


def run_stages(built: Snapshot, cache: Cache, outside: Mapping[str, str], progress: Progress) -> None:
    """Add each stage's bundle to `built`. `outside` stamps the files that settings name."""
    settings = built.settings
    corpus = sorted(built["documents"]["doc"].drop_nulls())
    common = digest(code_stamp(), built.lang, settings.wordnet, corpus)

    def stamp(name: str) -> object:
        if name in built.bundles:
            return built.bundles[name].content
        return getattr(settings, name), outside.get(name)

    def name(stage: str, reads: Sequence[str]) -> str:
        return f"{stage}-{digest(common, [stamp(read) for read in reads])}"

    with ThreadPoolExecutor(1) as spare:
        early = {}
        # The validator reads no other stage, and so can train on a second core while the terms are found.
        if built.threads > 1 and corpus and not cache.get(name("validator", ())):
            import_module("ontogrow.relations.scoring.learned")  # Two threads must not import SciPy at once.
            built.lexicon.fetch_language_model()
            early["validator"] = spare.submit(steps.validator, built)
        for stage, label, step, reads in STAGES:
            if not (bundle := cache.get(key := name(stage, reads))):
                progress(label, 0, 0)
                made = early[stage].result() if stage in early else step(built)
                bundle = cache.put(key, {stage: made} if isinstance(made, pl.DataFrame) else made)
            built.bundles[stage] = bundle
