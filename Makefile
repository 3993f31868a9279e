PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary
SERVING := .venv/installed-serving
POSTGRES := .venv/installed-postgres
TOOLS := .venv/installed-tools
RIVAL := benchmarks/crowd/boardgame

.PHONY: run test test-slow soak lint format bench crowd captains balance screenshots

# Pass flags like this: make run ARGS="--share --port 8080"
run: $(SERVING) $(if $(filter postgres%,$(value DATABASE_URL)),$(POSTGRES))
	$(BIN)/python manage.py serve $(ARGS)

# In file order the slow browser tests come first, so that no core is left waiting at the end.
test: $(TOOLS)
	$(BIN)/python -m pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

test-slow: $(TOOLS)
	$(BIN)/python -m pytest -n 3 --dist loadfile --no-loadscope-reorder -m 'slow and not soak' $(ARGS)

soak: $(TOOLS)
	$(BIN)/python -m pytest -n auto -m soak $(ARGS)

lint: $(TOOLS) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m tools.script_types --check
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node tests/compatibility/check.js

format: $(TOOLS) node_modules
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(BIN)/python -m tools.script_types
	node_modules/.bin/biome check --write

bench: $(TOOLS) $(RIVAL)/node_modules
	$(BIN)/python -m benchmarks.turns
	$(BIN)/python -m benchmarks.voyage
	$(BIN)/python -m benchmarks.skirmish
	$(BIN)/python -m benchmarks.scalawag
	$(BIN)/python -m benchmarks.replay
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.moving
	$(BIN)/python -m benchmarks.my_tables
	$(BIN)/python -m benchmarks.nile
	$(BIN)/python -m benchmarks.thinking
	$(BIN)/python -m benchmarks.page
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.crowd

# Choose measures like this: make crowd ARGS="--quick fanout throughput"
crowd: $(TOOLS) $(RIVAL)/node_modules
	$(BIN)/python -m benchmarks.crowd $(ARGS)

captains: $(TOOLS)
	$(BIN)/python -m benchmarks.captains $(ARGS)

# Redo some like this: make balance ARGS="wsim/nile voyage/the-rains"
balance: $(TOOLS)
	$(BIN)/python -m benchmarks.balance $(ARGS)

screenshots: $(TOOLS)
	$(BIN)/python -m tests.browser.screenshots

$(SERVING): requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Seaboard needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -r $<
	touch $@

$(POSTGRES): requirements-postgres.txt $(SERVING)
	$(INSTALL) -r $<
	touch $@

$(TOOLS): requirements-dev.txt $(POSTGRES)
	$(INSTALL) -r $<
	touch $@

node_modules: package-lock.json
	npm ci
	touch $@

$(RIVAL)/node_modules: $(RIVAL)/package-lock.json
	cd $(RIVAL) && npm ci --ignore-scripts
	touch $@
