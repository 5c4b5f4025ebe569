PYTHON ?= python3
BIN := .venv/bin
# Where autobahn has no wheel, this builds it as plain Python, with no compiler.
PIP := AUTOBAHN_USE_NVX=0 $(BIN)/python -m pip install --quiet --disable-pip-version-check
NODE_TOOLS := typescript@7.1.2 axe-core@4.14.1 @biomejs/biome@2.6.11
# The tests start hundreds of processes, and each would compile the whole site again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-quick lint bench soak screenshots messages lock node-tools

run: .venv/installed
	$(BIN)/python manage.py serve --demo $(ARGS)

test: .venv/installed-dev
	@command -v npm >/dev/null && $(MAKE) --silent node-tools || echo "Tests that need axe-core will be skipped."
	$(BIN)/python -m pytest --numprocesses 3 --dist loadfile $(ARGS)

test-quick: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile -m "not browser and not services and not slow" $(ARGS)

lint: .venv/installed-dev node-tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	build/node_modules/.bin/tsc --project .tsconfig.json
	build/node_modules/.bin/biome ci --error-on-warnings

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

soak: .venv/installed-dev
	$(BIN)/python -m tests.faults.soak $(ARGS)

screenshots: .venv/installed-dev
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

# Needs GNU gettext. The compiled catalogues are committed, so that running the site does not.
IGNORE := $(foreach folder,build dist docs tests vendor,--ignore $(folder))
messages: .venv/installed
	$(BIN)/python manage.py makemessages --locale ru --no-location --no-obsolete $(IGNORE)
	$(BIN)/python manage.py makemessages --locale ru --no-location --no-obsolete $(IGNORE) --domain djangojs
	$(BIN)/python manage.py compilemessages --locale ru --ignore .venv $(IGNORE)

lock: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --generate-hashes \
		--no-header --no-annotate --quiet --output-file requirements.lock $(ARGS)

node-tools: build/node-tools

build/node-tools: Makefile
	npm install --prefix build --no-audit --no-fund --no-package-lock --save-exact $(NODE_TOOLS)
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Mafia needs Python 3.11 or newer: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Only what the site itself needs, at the locked versions.
.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing into .venv ..."
	@sed -n 's/^\([a-z][^\\]*\).*/\1/p' requirements.lock > .venv/constraints.txt
	@$(PIP) --only-binary :all: --constraint .venv/constraints.txt --editable . >/dev/null 2>&1 || { \
		echo "Not every package could be had ready-made for this Python and system, so the rest are built here."; \
		echo "If that fails for want of a compiler, install C and Rust compilers, or use Python 3.11 to 3.15:"; \
		echo "    rm -rf .venv && make run PYTHON=python3.14"; \
		$(PIP) --constraint .venv/constraints.txt --editable .; }
	@touch $@

.venv/installed-dev: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing into .venv, with the tools for development ..."
	@$(PIP) --require-hashes --requirement requirements.lock
	@$(PIP) --no-deps --editable .
	@touch .venv/installed $@
