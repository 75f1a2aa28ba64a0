"""Ranks induced relations by the language model alone, which no corpus affects, cold and then warm."""

import argparse
import os
import tempfile
import time
from pathlib import Path

import polars as pl

from ontogrow.evaluation.relations import auc, matched_auc
from ontogrow.models.downloads import download
from ontogrow.models.lexicon import Lexicon
from ontogrow.relations.scoring.combinations import mi3
from ontogrow.relations.sources.choice import open_source


def measure(data: Path, lang: str, models: Path) -> None:
    induced = pl.read_csv(data / f"relations/induced_{lang}.tsv.gz", separator="\t", quote_char=None)
    for state in ("cold", "warm"):
        start = time.process_time()
        source = open_source("model", Lexicon(lang, models))
        scores = mi3(source.counts(induced))
        print(f"{lang}: {len(induced):,} pairs, {state}: {time.process_time() - start:.1f} CPU-s")
    attested = induced["attested"].to_numpy() == 1
    frequency = (induced["verb_count"] * induced["object_count"]).to_numpy()
    print(f"{lang}: AUC {auc(attested, scores):.3f}, matched {matched_auc(attested, scores, frequency):.3f}")
    if lang == "en":
        rated = pl.read_csv(data / "relations/sp10k.tsv", separator="\t", quote_char=None)
        rated = rated.with_columns(score=mi3(source.counts(rated)))
        print(f"en: people {rated.select(pl.corr('score', 'plausibility', method='spearman')).item():.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch:
        for lang in ("en", "fr"):
            download(lang, Path(scratch, "models"))
        for lang in ("en", "fr"):
            os.environ["ONTOGROW_CACHE"] = str(Path(scratch, lang))
            measure(data, lang, Path(scratch, "models"))
