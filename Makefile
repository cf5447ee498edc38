# Every target does its own set-up. It needs only Python 3.11 or newer, and make.

PYTHON ?= python3
UV ?= $(or $(shell command -v uv),.tools/bin/uv)
VENV ?= .venv
BIN := $(VENV)/bin
BENCH := .tools/bench
FUZZER := .tools/schemathesis
FUZZER_PINS := tests/server/schemathesis.txt
LLAMA_SERVER ?= $(or $(shell command -v llama-server),.tools/llama/bin/llama-server)
MODEL := .tools/smollm2.gguf
PYTHON_313 ?= .tools/python-3.13/bin/python
DEMO := examples/refund-desk
# Tests often wait for a process or a server, so it takes three at once to keep two cores busy.
# A file stays with one of them, so its own servers start once. By name, the long files come early.
PARALLEL := -n 3 --dist loadfile --no-loadscope-reorder
FAST_TESTS := $(addprefix tests/,api control domain engine flows compatibility/test_surface.py manual/test_tables.py)
# Or each of the many processes that tests start compiles the source and the tests again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test pytest lint test-fast test-3.13 test-package test-interop test-model bench chaos format snapshot constraints

demo: $(VENV)/.has-tenuto
	@rm -rf $(DEMO)/.tenuto
	TENUTO_STORE= $(BIN)/tenuto -C $(DEMO) run flow.yaml -i @ticket.json

# Side by side, since mypy alone would leave a core idle.
test: $(VENV)/.has-dev $(FUZZER)/bin/schemathesis
	@$(MAKE) --no-print-directory --jobs 2 lint pytest

pytest: $(VENV)/.has-dev $(FUZZER)/bin/schemathesis
	MAKEFLAGS= $(BIN)/pytest $(PARALLEL) $(ARGS)

lint: $(VENV)/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

# The language, the engine, Run Control and the Python API, on SQLite. A test that starts a server fails here.
test-fast: $(VENV)/.has-dev
	TENUTO_FORBID_SERVERS=1 $(BIN)/pytest $(PARALLEL) -m "not needs_server" $(FAST_TESTS) $(ARGS)

# The tests again, in an environment of their own.
test-3.13: $(FUZZER)/bin/schemathesis | $(filter .tools/%,$(PYTHON_313))
	$(MAKE) .tools/venv-3.13/.has-dev VENV=.tools/venv-3.13 PYTHON="$(PYTHON_313)"
	.tools/venv-3.13/bin/pytest $(PARALLEL) $(ARGS)

# Installs the wheel, and the last commit by its git URL, in clean environments, and uses each.
test-package: $(VENV)/.has-dev
	UV="$(if $(filter .tools/%,$(UV)),$(CURDIR)/)$(UV)" $(BIN)/pytest tests/package --timeout 600 $(ARGS)

# Other people's clients and conformance suites, against `tenuto serve`.
test-interop: $(VENV)/.has-dev .tools/interop/.has-clients
	$(BIN)/pytest tests/interop --timeout 600 $(ARGS)

# A real model on llama.cpp. The first run downloads 270 MB of weights.
test-model: $(VENV)/.has-dev $(MODEL) | $(filter .tools/%,$(LLAMA_SERVER))
	LLAMA_SERVER="$(LLAMA_SERVER)" MODEL=$(MODEL) $(BIN)/pytest tests/model --timeout 600 $(ARGS)

# The peers that it measures get an environment of their own.
bench: $(BENCH)/.has-bench .tools/restate/.has-server
	$(BENCH)/bin/python -m bench $(ARGS)

# A killed worker's lease has to run out, so here too a third test keeps the cores busy.
chaos: $(VENV)/.has-dev
	$(BIN)/pytest tests/chaos --full -n 3 --dist worksteal -rP $(ARGS)
	$(BIN)/pytest --ignore tests/chaos --full -m matrix $(PARALLEL)

format: $(VENV)/.has-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Records new public names, commands, routes and keys. It refuses a change that would break a program.
snapshot: $(VENV)/.has-dev
	$(BIN)/python -m tests.compatibility.surface

# Keeps the pins that still fit. `make constraints ARGS=--upgrade` moves them all.
constraints: | $(filter .tools/%,$(UV))
	"$(UV)" pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --all-extras --group dev --group bench --output-file constraints.txt $(ARGS)
	echo schemathesis | "$(UV)" pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		- --output-file $(FUZZER_PINS) $(ARGS)

# $(call install,ENVIRONMENT,MORE ARGUMENTS)
define install
	@test -x $(1)/bin/python || "$(UV)" venv --quiet --clear --python "$(PYTHON)" $(1)
	"$(UV)" pip install --quiet --compile-bytecode --python $(1) --constraints constraints.txt --editable . $(2)
	@touch $@
endef

$(VENV)/.has-tenuto: pyproject.toml constraints.txt | $(filter .tools/%,$(UV))
	$(call install,$(VENV))

$(VENV)/.has-dev: pyproject.toml constraints.txt | $(VENV)/.has-tenuto
	$(call install,$(VENV),--group dev --requirements pyproject.toml --all-extras)

$(BENCH)/.has-bench: pyproject.toml constraints.txt | $(filter .tools/%,$(UV))
	$(call install,$(BENCH),--group bench --requirements pyproject.toml --extra temporal --extra pydantic-ai)

# It needs an older jsonschema-rs than Tenuto does, so it gets an environment of its own.
$(FUZZER)/bin/schemathesis: $(FUZZER_PINS) | $(filter .tools/%,$(UV))
	"$(UV)" venv --quiet --clear --python "$(PYTHON)" $(FUZZER)
	"$(UV)" pip install --quiet --compile-bytecode --python $(FUZZER) --requirements $(FUZZER_PINS)
	@touch $@

$(MODEL): | $(filter .tools/%,$(UV))
	@mkdir -p $(@D)
	"$(UV)" run --quiet --no-project --python "$(PYTHON)" --script tests/model/to_gguf.py $@.part
	@mv $@.part $@

.tools/llama/bin/llama-server:
	@command -v micromamba >/dev/null || { echo "Put llama.cpp's llama-server, or micromamba, on the PATH."; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/llama" --channel conda-forge "llama.cpp=*=cpu*"

.tools/bin/uv:
	"$(PYTHON)" -m pip install --quiet --target .tools "uv>=0.9"

.tools/temporal/bin/temporal:
	@command -v micromamba >/dev/null || { echo "Put Temporal's command, or micromamba, on the PATH."; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/temporal" --channel conda-forge temporalio-cli

.tools/seaweedfs/bin/weed:
	@command -v micromamba >/dev/null || { echo "Put SeaweedFS's weed, or micromamba, on the PATH."; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/seaweedfs" --channel conda-forge seaweedfs

.tools/node/bin/node:
	@command -v micromamba >/dev/null || { echo "Put Node 22 or newer and npm, or micromamba, on the PATH."; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/node" --channel conda-forge "nodejs>=22"

# The OpenID provider that single sign-on is tested against.
.tools/oidc/.has-provider: $(wildcard tests/support/services/oidc/package*.json)
	@mkdir -p $(@D) && cp $^ $(@D)
	cd $(@D) && PATH="$(CURDIR)/.tools/node/bin:$$PATH" npm ci --silent --ignore-scripts --no-audit --no-fund
	@touch $@

# Restate's server, for `make bench`. Its install scripts only report the install.
.tools/restate/.has-server: $(wildcard bench/harness/npm/package*.json)
	@command -v npm >/dev/null || $(MAKE) .tools/node/bin/node
	@mkdir -p $(@D) && cp $^ $(@D)
	cd $(@D) && PATH="$(CURDIR)/.tools/node/bin:$$PATH" npm ci --silent --ignore-scripts --no-audit --no-fund
	@touch $@

# The clients from npm that `make test-interop` uses. They need Node 22.
.tools/interop/.has-clients: $(wildcard tests/interop/package*.json)
	@{ command -v npm && node -e 'process.exit(+(parseInt(process.versions.node) < 22))'; } >/dev/null 2>&1 \
		|| $(MAKE) .tools/node/bin/node
	@mkdir -p $(@D) && cp $^ $(@D)
	cd $(@D) && PATH="$(CURDIR)/.tools/node/bin:$$PATH" npm ci --silent --ignore-scripts --no-audit --no-fund
	@touch $@

.tools/python-3.13/bin/python:
	@command -v micromamba >/dev/null || { echo "Set PYTHON_313, or put micromamba on the PATH."; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/python-3.13" --channel conda-forge python=3.13
