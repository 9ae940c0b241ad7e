#!/usr/bin/env bash
# Generates the page's client from the server's OpenAPI document, bundles the page, and serves both.
set -euo pipefail
cd "$(dirname "$0")"
port="${PORT:-8000}"
stand_in_port="${STAND_IN_PORT:-8001}"

mkdir -p generated
python -c 'import json, server; print(json.dumps(server.app.openapi()))' >generated/harbour.json
turnwire-codegen generate
esbuild page.ts --bundle --format=esm --outfile=public/page.js --log-level=warning

python -m uvicorn stand_in:app --port "$stand_in_port" --log-level warning &
trap 'kill $!' EXIT
export ANTHROPIC_BASE_URL="http://127.0.0.1:$stand_in_port" ANTHROPIC_API_KEY=none
python -m uvicorn server:app --port "$port"
