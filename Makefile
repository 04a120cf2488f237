# Every target sets up what it needs. Only Python 3.11+ and make must be there already.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
RUNTIME := .venv/.runtime
DEV := .venv/.dev

.PHONY: run test test-integration test-lowest lint lint-js format generate screenshot clients compatibility compare bench flood failover check-deploy

# The tests start dozens of processes. Where bytecode is switched off, each would spend seconds compiling.
ifdef PYTHONDONTWRITEBYTECODE
test test-integration test-lowest: export PYTHONDONTWRITEBYTECODE :=
test test-integration test-lowest: export PYTHONPYCACHEPREFIX := $(abspath .venv/bytecode)
endif

## Serve on http://127.0.0.1:8000. Flags go in ARGS: make run ARGS="--port 9000"
run: $(RUNTIME)
	$(BIN)/tohit serve $(ARGS)

## Everything that needs only Python: rules, importers, HTTP, schemathesis, the docs' examples
test: $(DEV)
	$(BIN)/pytest -n auto --dist worksteal -m "not integration" $(ARGS)

## Installs, generated clients, examples, the playground and load. Needs Node.js, Chromium, a JDK and kotlinc
test-integration: $(DEV)
	UV=$(abspath $(UV)) $(BIN)/pytest -n auto --dist loadfile -m integration $(ARGS)

## The server, the commands and the importers, on the lowest versions that pyproject.toml allows
test-lowest: | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) .lowest
	$(UV) pip install --quiet --python .lowest --resolution lowest-direct --editable .
	$(UV) pip install --quiet --python .lowest httpx hypothesis jsonschema odfpy openpyxl pytest pytest-xdist
	.lowest/bin/pytest $(or $(ARGS),-n auto) tests/api tests/cli tests/importers tests/e2e/test_docs.py

lint: $(DEV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

## Name each new JavaScript file or folder here. Needs Node.js
PLAYGROUND := battle battletech party rolemaster database.js desk.js log.js main.js plain.js session.js snapshots.js
lint-js:
	npx --yes oxlint@1.99.0 --deny-warnings examples/foundry/scripts/tokens.js service/tohit/api/static/docs \
		$(addprefix service/tohit/api/static/playground/,$(PLAYGROUND))

format: $(DEV)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

## The OpenAPI document, the pack schema and the rules pages
generate: $(DEV)
	$(BIN)/python -m scripts.generate

## The README's picture of the playground. Needs Chromium
screenshot: $(DEV)
	$(BIN)/python -m scripts.screenshot

## The Python and TypeScript clients, into openapi/clients/. Others: ARGS="--only java", or kotlin
clients: $(DEV)
	$(BIN)/python -m scripts.clients $(ARGS)

## Fails on a breaking change to the OpenAPI document or a public name since the last release
compatibility: $(DEV)
	$(BIN)/python -m scripts.compatibility $(ARGS)

## The same answers as the last release
compare: $(DEV)
	UV=$(abspath $(UV)) $(BIN)/python -m scripts.compare $(ARGS)

## Speed and memory, as ratios to baselines in the same run. Needs wrk
bench: $(DEV)
	$(BIN)/python -m bench $(ARGS)

## A minute of the largest requests from 80 callers, within the Kubernetes manifest's memory limit
flood: $(DEV)
	$(BIN)/python -m bench.flood

## Validates the image, compose and Kubernetes files. Needs kubectl and docker-compose
check-deploy: $(DEV)
	UV=$(abspath $(UV)) $(BIN)/python -m scripts.check_deploy

## Stops one of two replicas behind Traefik, under load. Needs traefik
failover: $(DEV)
	$(BIN)/python -m scripts.failover

$(RUNTIME): pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --inexact --no-default-groups
	touch $@

$(DEV): pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked
	touch $@ $(RUNTIME)

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
