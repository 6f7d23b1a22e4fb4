# Every target does its own set-up, in .venv. It needs Python 3.11 or later.

PYTHON ?= $(firstword $(foreach name,python3 $(addprefix python3.,13 12 11 14 15 16 17 18 19 20) python,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/python -m pytest -n auto --dist loadfile
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: site kit ready test test-slow test-all lint bench

kit: $(VENV)/has-all
	$(BIN)/python -m fitspress build -o output $(if $(PAPER),--paper $(PAPER)) $(OPTIONS)

ready: $(VENV)/has-all
	$(BIN)/python tools/ready.py

site: $(VENV)/has-site
	$(BIN)/python -m website output/site

test: $(VENV)/has-all $(VENV)/has-dev
	$(PYTEST) -m "not slow"

test-slow: $(VENV)/has-all $(VENV)/has-dev $(VENV)/has-site
	$(PYTEST) -m slow

test-all: test test-slow

lint: $(VENV)/has-all $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: $(VENV)/has-all $(VENV)/has-dev $(VENV)/has-bench $(VENV)/has-site
	$(BIN)/python benchmarks/$(or $(NAME),build).py

$(VENV)/pyvenv.cfg:
	$(if $(PYTHON),,$(error fitspress needs Python 3.11 or later. If you have it, run: make PYTHON=/path/to/python))
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/has-uv: | $(VENV)/pyvenv.cfg
	$(PIP) --no-compile uv
	touch $@

# uv installs in a fraction of pip's time. It does not read pip's settings, so behind a mirror pip does the work.
# Half of the libraries' code is their own tests, which need no bytecode.
.PRECIOUS: $(VENV)/has-%
$(VENV)/has-%: pyproject.toml | $(VENV)/has-uv
	$(BIN)/uv pip install --quiet --system-certs --python $(VENV) --editable ".[$*]" || $(PIP) --editable ".[$*]"
	-$(BIN)/python -m compileall -qq -j 0 -x '[/\\]tests?[/\\]' generator $(VENV)
	touch $@
