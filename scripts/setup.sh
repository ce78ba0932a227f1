#!/usr/bin/env bash
# Installs whatever is missing for each named purpose: build, node, browsers or lint.
# `ci` is `build` with the stated Rust and no newer one, since each release brings new lints.
# Tools go into a cache outside the checkout. Only browsers use the system's package manager.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/env.sh
. scripts/env.sh

RUST_VERSION=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
NODE_VERSION=26.0.0
WASM=wasm32-unknown-unknown
WASM_BINDGEN_RELEASES=${WASM_BINDGEN_RELEASES:-https://github.com/wasm-bindgen/wasm-bindgen/releases/download}

have() { command -v "$1" >/dev/null; }
say() { echo "setup: $*" >&2; }
fail() { say "$@" && exit 1; }

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1; }

# Whether the version that a command prints is the given one or later.
at_least() {
  local found
  found=$(version_of "$1") || return 1
  [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

# Whether it is the given version. 1.100 stands for any 1.100.x.
exactly() { [[ "$(version_of "$1")." == "$2".* ]]; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$BAYES_LAB_CACHE/$1 client
  shift
  for client in micromamba mamba conda; do
    have "$client" || continue
    say "installing $* from conda-forge into $folder"
    "$client" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" || return 1
    hash -r
    return
  done
  return 1
}

# from_cargo FOLDER CRATE VERSION PROGRAM
from_cargo() {
  say "compiling $2 $3 into $BAYES_LAB_CACHE/$1, which takes a few minutes"
  cargo install --locked --root "$BAYES_LAB_CACHE/$1" --version "$3" --bin "$4" "$2"
  hash -r
}

from_brew() { have brew && say "installing $* with Homebrew" && brew install "$@"; }

from_apt() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  say "installing $* with apt-get"
  "${apt[@]}" update && "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

rust_ready() { at_least rustc "$RUST_VERSION" && [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

add_wasm_target() {
  have rustup && at_least rustc "$RUST_VERSION" && say "adding rustup's $WASM target" &&
    rustup target add $WASM && rust_ready
}

# Leaves the user's default toolchain as it is.
from_rustup() {
  have rustup && say "installing Rust $RUST_VERSION with rustup" &&
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --target $WASM --component clippy,rustfmt &&
    mkdir -p "$BAYES_LAB_CACHE" &&
    ln -sfn "$(rustup run "$RUST_VERSION" rustc --print sysroot)" "$BAYES_LAB_CACHE/toolchain" &&
    hash -r && rust_ready
}

install_rust() {
  # It may hold another version, or a link to a toolchain that is gone.
  rm -rf "$BAYES_LAB_CACHE/toolchain"
  hash -r
  from_rustup || from_conda toolchain "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" ||
    fail "Rust $RUST_VERSION with the $WASM target is needed. Install rustup or micromamba, and try again."
}

# The build that Trunk would download. A network that refuses it, or stalls, is given up on in seconds.
download_wasm_bindgen() {
  local target folder=$BAYES_LAB_CACHE/wasm-bindgen-$WASM_BINDGEN_VERSION
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") target=x86_64-unknown-linux-musl ;;
    "Linux aarch64") target=aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") target=x86_64-apple-darwin ;;
    "Darwin arm64") target=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  local name=wasm-bindgen-$WASM_BINDGEN_VERSION-$target
  have curl && say "downloading $name into $folder" && mkdir -p "$folder/bin" || return 1
  if curl --fail --silent --show-error --location --connect-timeout 5 --speed-limit 1000 --speed-time 10 \
    "$WASM_BINDGEN_RELEASES/$WASM_BINDGEN_VERSION/$name.tar.gz" |
    tar -xzf - -C "$folder/bin" --strip-components 1 "$name/wasm-bindgen" 2>/dev/null; then
    hash -r
    exactly wasm-bindgen "$WASM_BINDGEN_VERSION" && return
  fi
  # Cargo would refuse to replace it.
  rm -f "$folder/bin/wasm-bindgen"
  return 1
}

setup_build() {
  rust_ready || add_wasm_target || install_rust
  at_least trunk $TRUNK_VERSION || from_conda trunk trunk=$TRUNK_VERSION || from_cargo trunk trunk $TRUNK_VERSION trunk
  have wasm-opt || from_conda binaryen binaryen || from_brew binaryen ||
    say "without wasm-opt the release is larger"
  exactly wasm-bindgen "$WASM_BINDGEN_VERSION" || download_wasm_bindgen ||
    from_cargo "wasm-bindgen-$WASM_BINDGEN_VERSION" wasm-bindgen-cli "$WASM_BINDGEN_VERSION" wasm-bindgen
}

setup_ci() {
  exactly rustc "$RUST_VERSION" || install_rust
  setup_build
}

setup_node() {
  at_least node $NODE_VERSION || from_conda nodejs nodejs || from_brew node ||
    fail "Node.js $NODE_VERSION or later is needed."
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "installing the test packages into node_modules"
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# Asks the tests' own search, by the name of its function.
browser_found() { node -e "import('./e2e/support/browsers.js').then((find) => find.$1())" 2>/dev/null; }

setup_browsers() {
  browser_found chromiumOptions || from_apt chromium || from_brew --cask google-chrome ||
    fail "Install Chromium or Chrome, or set CHROMIUM to its path."
  browser_found firefoxPath || from_apt firefox-esr || from_brew --cask firefox ||
    fail "Install Firefox, or set FIREFOX to its path."
  # Without these, Japanese and Chinese text is laid out as empty boxes.
  [ "$(uname)" != Linux ] || [ -n "$(fc-list :lang=ja 2>/dev/null)" ] || from_apt fonts-noto-cjk ||
    fail "Install a font for Japanese and Chinese, such as Noto Sans CJK."
  # The tests that nothing overflows need type of the usual width, and Debian's fallback is much wider.
  [ "$(uname)" != Linux ] || [ -n "$(fc-list 'Noto Sans' 2>/dev/null)" ] || from_apt fonts-noto-core ||
    fail "Install the font Noto Sans."
}

setup_lint() {
  # Later versions bring new rules, as Rust's do.
  for package in shellcheck=0.11.0 ruff=0.16.9 actionlint=1.7.12; do
    local tool=${package%=*}
    have "$tool" || from_conda "$tool" $package || from_brew "$tool" || fail "Install $tool."
  done
}

for purpose in "$@"; do
  "setup_$purpose"
done
