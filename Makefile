PYTHON ?= python3
BIN := .venv/bin
# The tests and the drill start many processes, and each would compile Django again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test check messages screenshots drill bench

run: .venv/installed
	$(BIN)/punchcity

test: .venv/installed
	$(BIN)/pytest -q -n auto --dist worksteal

check: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: .venv/installed
	$(BIN)/python tools/messages.py

screenshots: .venv/installed
	$(BIN)/python -m tools.screenshots

drill: .venv/installed
	$(BIN)/python -m drill $(ARGS)

bench: .venv/installed
	$(BIN)/python -m benchmarks $(ARGS)

.venv/installed: pyproject.toml uv.lock
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Punch City needs Python 3.11 or later: make PYTHON=...")'
	test -x $(BIN)/uv || ($(PYTHON) -m venv .venv && $(BIN)/python -m pip install --quiet uv)
	$(BIN)/uv sync --quiet --frozen --python $(BIN)/python
	touch $@
