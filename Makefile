# Every target does its own set-up. It needs only Python 3.11 or newer, and make.

PYTHON ?= python3
UV ?= $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
BENCH := .tools/bench
FUZZER := .tools/schemathesis
FUZZER_PINS := tests/server/schemathesis.txt
LLAMA_SERVER ?= $(or $(shell command -v llama-server),.tools/llama/bin/llama-server)
MODEL := .tools/smollm2.gguf
DEMO := examples/refund-desk

.PHONY: demo test test-model bench chaos format constraints

demo: .venv/.has-tenuto
	@rm -rf $(DEMO)/.tenuto
	TENUTO_STORE= $(BIN)/tenuto -C $(DEMO) run flow.yaml -i @ticket.json

test: .venv/.has-dev $(FUZZER)/bin/schemathesis
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2

# A real model on llama.cpp. The first run downloads 270 MB of weights.
test-model: .venv/.has-dev $(MODEL) | $(filter .tools/%,$(LLAMA_SERVER))
	LLAMA_SERVER="$(LLAMA_SERVER)" MODEL=$(MODEL) $(BIN)/pytest tests/model --timeout 600 $(ARGS)

# The peers that it measures get an environment of their own.
bench: $(BENCH)/.has-bench
	$(BENCH)/bin/python -m bench $(ARGS)

chaos: .venv/.has-dev
	$(BIN)/pytest tests/chaos --full $(ARGS)

format: .venv/.has-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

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

.venv/.has-tenuto: pyproject.toml constraints.txt | $(filter .tools/%,$(UV))
	$(call install,.venv)

.venv/.has-dev: pyproject.toml constraints.txt | .venv/.has-tenuto
	$(call install,.venv,--group dev --requirements pyproject.toml --all-extras)

$(BENCH)/.has-bench: pyproject.toml constraints.txt | $(filter .tools/%,$(UV))
	$(call install,$(BENCH),--group bench --requirements pyproject.toml --extra temporal)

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
