"""Runs a command with models that were fitted without one field, so that a figure for that field is fair.

    python benchmarks/left_out.py DATA anatomy -- ontogrow build DATA/textbooks/anatomy.jsonl.gz -o anatomy

A copy of the package is refitted the first time that a field is asked for, which takes several minutes.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("field", help="a book of textbooks/ or an ontology of tables/")
    parser.add_argument("command", nargs="+")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    copy = options.work.resolve() / f"without-{options.field}"
    fitted = copy / "fitted"
    for folder in ("src", "queries", "ontologies"):
        shutil.rmtree(copy / folder, ignore_errors=True)
        shutil.copytree(ROOT / folder, copy / folder)
    weights = copy / "src/ontogrow/models/fitted"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (copy / "src", ROOT)))}
    if not fitted.is_dir():
        refit = [sys.executable, "-m", "training", options.data, "--leave-out", options.field, "-o", weights]
        subprocess.run(refit, env=environment, check=True)
        shutil.copytree(weights, fitted)
    shutil.copytree(fitted, weights, dirs_exist_ok=True)
    sys.exit(subprocess.run(options.command, env=environment).returncode)


if __name__ == "__main__":
    main()
