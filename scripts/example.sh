#!/usr/bin/env bash
# Runs examples/chat on this checkout's build. Needs Python 3.11 or later.
set -euo pipefail
cd "$(dirname "$0")/.."
export TURNWIRE_ROOT="$PWD"

[[ -d .tools/example ]] || python3 -m venv .tools/example
export PATH="$PWD/.tools/example/bin:$PWD/node_modules/.bin:$PATH"
pip install --quiet --editable "bindings/python[providers]" anthropic fastapi uvicorn

turnwire-codegen() { node "$TURNWIRE_ROOT/scripts/codegen.js" "$@"; }
export -f turnwire-codegen
bash examples/chat/run.sh
