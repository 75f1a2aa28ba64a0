PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint setup clean

demo: $(READY)
	$(BIN)/ontogrow build data/kitchen --seed ontologies/kitchen.ttl -o demo
	$(BIN)/ontogrow show demo concepts --limit 15
	$(BIN)/ontogrow show demo induced --limit 10
	@echo "To have ontogrow on your path: source $(BIN)/activate"

test: lint
	$(BIN)/ontogrow download --lang en fr it
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(READY)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@

clean:
	rm -rf .venv build demo dist
