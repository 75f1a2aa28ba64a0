"""Says of each term whether the seed has it, and if not, whether it is the kind of thing that it holds.

The seed gives examples of what belongs in it, and none of what does not. So, after Elkan and Noto (2008), we
learn to tell its classes from the corpus's other terms, and divide by the chance that a term which belongs is
already there. Two logistic regressions do that:

1. the field: the seed's labels against the other terms, by the embeddings of the phrase and of its head;
2. among the corpus's terms, those that the seed has against the rest, by field and termhood.
"""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
import polars as pl
from scipy.special import expit, logit

from ontogrow.concepts.seeding.names import NameIndex, Spellings
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.concepts.seeding.synonyms import NearNames
from ontogrow.errors import InputError
from ontogrow.languages.heads import head_phrases
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.fitting import fit_logistic
from ontogrow.numeric.vectors import Floats
from ontogrow.tables import SCOPE, Seed

_MAX_JUDGED = 5000  # Of the corpus's terms, best first.
_MAX_EXAMPLES = 5000  # Of the seed's labels.
_MIN_MENTIONS = 2
# Where the second regression starts, which is all that a seed with few matches has.
_PRIOR = {"field": 0.6, "termhood": 0.6, "bias": -3.0}
_PRECISION = np.array([10.0, 10.0, 0.1])
_EVEN_ODDS_SHARE = 0.35  # A term with this share of a known term's score is as likely to belong as not.
_FRAGMENT_DOUBT = 8  # How many times less likely to belong a term is that only occurs inside a longer one.


def judge_terms(
    terms: pl.DataFrame, labels: Sequence[str], seed: Seed, under: Sequence[str], lexicon: Lexicon
) -> pl.DataFrame:
    """SCOPE of the nouns among `terms`, and of `labels`, which name the classes found in the text."""
    tree = SeedTree(seed)
    obsolete = seed.entities.filter(pl.col("kind") != "property", "deprecated").sort("iri")
    obsolete_names = [
        [label.removeprefix("obsolete "), *synonyms, *([key] if key else [])]
        for label, synonyms, key in obsolete.select("label", "synonyms", "key").iter_rows()
    ]
    table = _nouns(terms, labels)
    phrases = table["term"].to_list()
    stated = [name for names in table["synonyms"].to_list() for name in names]
    seed_names = [name for names in (*tree.names, *obsolete_names) for name in names]
    spellings = Spellings([*phrases, *stated, *seed_names], lexicon.lang)

    index, retired = NameIndex(tree.names, spellings), NameIndex(obsolete_names, spellings)
    near = NearNames(tree.names, spellings, lexicon.lang)
    by_key = {key: node for node, key in enumerate(tree.entities["key"]) if key}
    matches: list[tuple[str | None, str | None]] = []
    for phrase, synonyms, judged in table.select("term", "synonyms", "judged").iter_rows():
        if (node := by_key.get(phrase, index.find(phrase))) is not None:
            matches.append(("same", tree.iris[node]))
        elif not judged:
            matches.append((None, None))
        elif (node := _by_synonym(phrase, synonyms, index, near)) is not None:
            matches.append(("synonym", tree.iris[node]))
        elif (row := retired.find(phrase)) is not None:
            matches.append(("obsolete", obsolete["iri"][row]))
        else:
            matches.append((None, None))
    table = table.hstack(pl.DataFrame(matches, schema={"match": pl.String, "iri": pl.String}, orient="row"))

    judged = table.filter("judged")
    belongs = _belonging(judged, tree, wanted_nodes(tree, under), spellings, lexicon)
    judged = judged.with_columns(belongs=pl.Series(belongs).round(4))
    table = pl.concat(
        [judged, table.filter(~pl.col("judged"), pl.col("match").is_not_null())], how="diagonal"
    )
    return _with_reasons(table, seed).select(SCOPE.names()).cast(SCOPE).sort("term")


def wanted_nodes(tree: SeedTree, under: Sequence[str]) -> frozenset[int]:
    """The branches that may grow. Each is given by its label, a synonym, its IRI or its ID."""
    tops = []
    for given in under:
        local = given.replace(":", "_")
        found = [
            node
            for node, iri in enumerate(tree.iris)
            if iri == given or iri.endswith((f"/{local}", f"#{local}"))
        ]
        for place in (slice(1), slice(1, None)):
            found = found or [
                node for node, names in enumerate(tree.names) if given.lower() in map(str.lower, names[place])
            ]
        if len(found) != 1:
            iris = ", ".join(tree.iris[node] for node in found[:5])
            problem = (
                f"it names several classes of the seed: {iris}" if found else "the seed has no such class"
            )
            raise InputError(f"--under {given!r}: {problem}. Give a class's label, its ID or its IRI.")
        tops += found
    return tree.branches(tops) if tops else frozenset(range(len(tree)))


def _nouns(terms: pl.DataFrame, labels: Sequence[str]) -> pl.DataFrame:
    """Every noun can be matched. Only classes and the best other terms are `judged`, which costs more."""
    term, count = pl.col("term"), pl.col("count")
    nouns = terms.filter("nominal").select("term", "count", "score", "synonyms", "individual")
    # How much of a term's use is inside one longer term, as "States" is in "United States".
    lower = term.str.to_lowercase()
    shorter = pl.concat_list(
        lower.str.extract(r"^[^ -]+[ -](.+)"),
        lower.str.extract(r"^\S+ (.+)"),
        lower.str.extract(r"(.+) \S+$"),
    )
    longer = terms.select("count", lower=shorter).explode("lower").group_by("lower").agg(inside=count.max())
    classes = pl.DataFrame({"term": labels}, schema={"term": pl.String}).unique().with_columns(is_class=True)
    repeated = (count >= _MIN_MENTIONS) & ~pl.col("individual")
    return (
        nouns.with_columns(lower=lower)
        .join(longer, on="lower", how="left")
        .join(classes, on="term", how="full", coalesce=True)
        .sort("score", "term", descending=[True, False], nulls_last=True)
        .select(
            "term",
            pl.col("synonyms").fill_null([]),
            termhood=pl.col("score").fill_null(0.5),
            fragment=(pl.col("inside") / count).clip(0, 1).pow(4).fill_null(0).fill_nan(0),
            judged=pl.col("is_class") | (repeated & (repeated.cum_sum() <= _MAX_JUDGED)),
        )
        .with_columns(pl.col("judged").fill_null(False))
    )


def _by_synonym(phrase: str, stated: Sequence[str], index: NameIndex, near: NearNames) -> int | None:
    """A short form is left aside, since the seed may use it for something else."""
    found = (index.find(name) for name in stated if " " in name or name.islower())
    return next((node for node in found if node is not None), near.find(phrase))


def _belonging(
    terms: pl.DataFrame, tree: SeedTree, wanted: Collection[int], spellings: Spellings, lexicon: Lexicon
) -> Floats:
    if terms.is_empty() or not wanted:
        return np.zeros(len(terms))
    nodes = [tree.node.get(iri) for iri in terms["iri"]]
    known = np.array([node in wanted for node in nodes])
    shuffled = np.random.default_rng(0).permutation(len(tree)).tolist()
    inside = [node for node in shuffled if node in wanted][:_MAX_EXAMPLES]
    outside = [node for node in shuffled if node not in wanted][:_MAX_EXAMPLES]
    phrases = [*terms["term"], *(tree.names[node][0] for node in inside + outside)]
    embed = lexicon.embedder.embed
    views = (
        embed([phrase.lower() for phrase in phrases]),
        embed([spellings.head(phrase) for phrase in phrases]),
    )
    vectors = np.hstack([*views, np.ones((len(phrases), 1), np.float32)])
    labels = np.r_[known, np.ones(len(inside)), np.zeros(len(outside))]
    taught = np.r_[
        ~known, np.ones(len(inside) + len(outside), bool)
    ]  # A known term is there as a label already.
    balance = float(logit(np.clip(labels[taught].mean(), 1e-3, 1 - 1e-3)))
    weights = fit_logistic(
        vectors[taught].astype(np.float64),
        labels[taught],
        offset=np.full(taught.sum(), balance),
        prior=np.zeros(vectors.shape[1]),
        precision=1,
        tolerance=1e-5,
    )
    termhood = logit(terms["termhood"].clip(1e-3, 1 - 1e-3).to_numpy())
    signs = np.column_stack(
        [
            vectors[: len(terms)] @ weights,
            termhood - np.median(termhood),
            np.ones(len(terms)),
        ]
    )
    prior = np.array(list(_PRIOR.values()))
    weights = fit_logistic(signs, known * 1.0, offset=np.zeros(len(terms)), prior=prior, precision=_PRECISION)
    present = expit(signs @ weights)
    typical = present[known].mean() if known.any() else 1.0
    # Neither sign can be learned from the seed's matches, which include the heads of its own labels.
    doubts = (
        1
        + _passed_over(terms["term"].to_list(), tree, lexicon.lang)
        + _FRAGMENT_DOUBT * terms["fragment"].to_numpy()
    )
    odds = present / (_EVEN_ODDS_SHARE * typical) / doubts
    return np.asarray(odds / (1 + odds))


def _passed_over(terms: Sequence[str], tree: SeedTree, lang: str) -> Floats:
    """How many of the seed's labels have each term as their head. Their authors chose not to add it."""
    heads = Counter(phrase for names in tree.names for phrase in head_phrases(names[0].lower(), lang))
    return np.array([heads[term.lower()] for term in terms], np.float64)


def _with_reasons(table: pl.DataFrame, seed: Seed) -> pl.DataFrame:
    label = pl.col("iri").replace(seed.entities["iri"], seed.entities["label"])
    successors = pl.col("iri").replace_strict(
        seed.entities["iri"], seed.entities["replaced_by"].list.first(), default=None, return_dtype=pl.String
    )
    instead = pl.format(
        ", which points to '{}'", successors.replace(seed.entities["iri"], seed.entities["label"])
    )
    reason = (
        pl.when(match="same")
        .then(pl.format("the seed has it, as '{}'", label))
        .when(match="synonym")
        .then(pl.format("it is offered as a synonym of the seed's '{}'", label))
        .when(match="obsolete")
        .then(pl.format("the seed has made it obsolete: '{}' ({}){}", label, "iri", instead.fill_null("")))
        .otherwise(pl.format("its chance of belonging in the seed is {}", pl.col("belongs").round(2)))
    )
    return table.with_columns(reason=reason)
