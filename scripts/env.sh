# shellcheck shell=sh
# Puts the tools that setup.sh installed on PATH. Source it from the project's root.

BAYES_LAB_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/bayes-lab
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
for tool in actionlint ruff shellcheck nodejs binaryen trunk toolchain "wasm-bindgen-$WASM_BINDGEN_VERSION"; do
  PATH=$BAYES_LAB_CACHE/$tool/bin:$PATH
done
export BAYES_LAB_CACHE WASM_BINDGEN_VERSION PATH TRUNK_SKIP_VERSION_CHECK=true
