#!/usr/bin/env bash
# Builds the two tarballs and the wheel, and runs the tests of `test:package` on them. They reach
# release/ only if every test passes. Publishes nothing. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/.."

node scripts/codegen.js generate --check
TURNWIRE_PACK_TO="$(mktemp -d)"
export TURNWIRE_PACK_TO
trap 'rm -rf "$TURNWIRE_PACK_TO"' EXIT
vitest run --project package "$@"

rm -rf release
cp -r "$TURNWIRE_PACK_TO" release
echo "Built and checked. Nothing was published."
ls -1 release/*
