PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test test-programs test-slurm lint install

demo: install
	$(BIN)/nebmr run data/demo -o build/demo --job jobs/demo.toml --overwrite
	$(BIN)/nebmr report build/demo -o build/demo.html

test: install
	$(BIN)/pytest

test-programs: install  # needs Chromium
	$(BIN)/pytest -m programs

test-slurm: install  # needs root, slurm-wlm and munge
	tests/one-node-slurm $(BIN)/pytest -m slurm

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
