#!/usr/bin/env bash
# Has bnlearn, pgmpy, pyAgrum, DAGitty and Graphviz read what the site exports, and the site read what they write.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v dot >/dev/null; then
  echo "This check needs Graphviz's dot on PATH." >&2
  exit 1
fi
peers=$(scripts/peers.sh)
cargo build --quiet --package graph-text --example interop
LC_ALL=C.UTF-8 "$peers/peers-py/bin/python" scripts/interop/check.py \
  "${CARGO_TARGET_DIR:-target}/debug/examples/interop" "$peers/peers-r/bin/Rscript"
