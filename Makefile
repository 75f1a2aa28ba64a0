PYTHON ?= python3
BIN := .venv/bin
PRODUCT := .venv/.product
TOOLS := .venv/.tools

.PHONY: demo test lint setup clean

demo: $(PRODUCT)
	$(BIN)/ontogrow build data/pumps -o demo
	$(BIN)/ontogrow explain demo "check valve"
	$(BIN)/ontogrow show demo statements --limit 8
	@echo "What are the parts of a centrifugal pump?"
	$(BIN)/ontogrow query demo parts "centrifugal pump"
	@echo "To have ontogrow on your path: source $(BIN)/activate"

test: lint
	$(BIN)/ontogrow download --lang en fr it
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(TOOLS)

$(PRODUCT): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

$(TOOLS): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@ $(PRODUCT)

clean:
	rm -rf .venv build demo dist
