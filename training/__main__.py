"""Refits the models that ship, in the order in which a build uses them."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from ontogrow.models.boosting import FITTED

MODELS = ("terms", "definitions", "broad", "parents", "statements")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds textbooks/ and tables/")
    parser.add_argument("--only", nargs="+", choices=MODELS, default=MODELS)
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="FIELD", help="books or ontologies")
    parser.add_argument("-o", "--output", type=Path, default=FITTED)
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        print(f"Fitting the model of {name}", flush=True)
        # Each gets a new process, which loads the weights that the one before has just written.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            fit = import_module(f"training.{name}").fit
            process.submit(fit, options.data, options.output, options.leave_out).result()


if __name__ == "__main__":
    main()
