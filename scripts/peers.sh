#!/usr/bin/env bash
# Installs the tools that the benchmarks run beside the site, and prints the folder that holds them:
#   peers-r/bin/Rscript    R with bnlearn and DAGitty, from conda-forge
#   peers-py/bin/python    Python with pyAgrum and pgmpy, from PyPI
set -euo pipefail

cache="${XDG_CACHE_HOME:-$HOME/.cache}/bayes-lab"
python_packages=(pyagrum==3.3.1 pgmpy==1.1.2)
mkdir -p "$cache"

if ! command -v micromamba >/dev/null; then
  echo "R and Python come from conda-forge, which needs micromamba on PATH." >&2
  exit 1
fi

if [ ! -d "$cache/peers-r/lib/R/library/dagitty" ]; then
  echo "Installing R, bnlearn and DAGitty into $cache/peers-r" >&2
  micromamba create --yes --quiet --prefix "$cache/peers-r" --channel conda-forge r-bnlearn=5.1 r-dagitty >&2
fi

# Written last, so that an interrupted install starts again.
stamp="$cache/peers-py/installed"
if [ ! -f "$stamp" ] || [ "$(cat "$stamp")" != "${python_packages[*]}" ]; then
  echo "Installing ${python_packages[*]} into $cache/peers-py" >&2
  # The Python on the PATH may be too new for them.
  rm -rf "$cache/peers-py"
  micromamba create --yes --quiet --prefix "$cache/peers-py" --channel conda-forge python=3.12 pip >&2
  "$cache/peers-py/bin/pip" install --quiet --no-compile --disable-pip-version-check "${python_packages[@]}" >&2
  echo "${python_packages[*]}" >"$stamp"
fi

echo "$cache"
