PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: sim test lint bench

sim: $(VENV)/has-sim  ## Play on the simulator; flags go in ARGS="..."
	$(BIN)/monkeyspin sim $(ARGS)

test: $(VENV)/has-test  ## Run the tests
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: $(VENV)/has-lint $(VENV)/has-test  ## Check style, types and import directions
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# MPF pins old versions of common libraries, so the peers get an environment of their own.
bench: VENV := .venv-bench
bench:  ## Measure against the peers; ARGS="startup idle" runs only those
	@$(MAKE) --silent VENV=$(VENV) $(VENV)/has-bench
	@$(BIN)/python -m tests.bench $(ARGS)

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "monkeyspin needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra, so that playing does not install the test tools.
$(VENV)/has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
