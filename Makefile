# Each target first installs the tools that it lacks. See docs/development.md.

TOOLS := . scripts/env.sh &&
PORT ?= 8000

.PHONY: serve build test lint bench interop

serve:
	@scripts/setup.sh build
	$(TOOLS) trunk serve --release --no-autoreload --port $(PORT)

build:
	@scripts/setup.sh build
	$(TOOLS) trunk build --release --locked

test: build
	@scripts/setup.sh node browsers
	$(TOOLS) cargo test --workspace --locked
	$(TOOLS) npm test

lint:
	@scripts/setup.sh build node lint
	$(TOOLS) cargo fmt --all --check
	$(TOOLS) cargo clippy --workspace --all-targets --locked -- -D warnings
	$(TOOLS) cargo clippy --package bayes-lab --package worker --all-targets --release --target wasm32-unknown-unknown --locked -- -D warnings
	$(TOOLS) npm run --silent lint
	$(TOOLS) shellcheck --external-sources .ci/run scripts/*.sh
	$(TOOLS) ruff check --no-cache
	$(TOOLS) actionlint .github/workflows/*.yml

# `make bench ONLY=coin` runs bench/coin.js alone.
bench: build
	@scripts/setup.sh node browsers
	@$(TOOLS) npm run --silent bench -- $(ONLY)

interop:
	@scripts/setup.sh build
	$(TOOLS) scripts/interop.sh
