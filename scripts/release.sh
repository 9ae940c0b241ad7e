#!/usr/bin/env bash
# Builds the two tarballs and the wheel, installs them outside the checkout and tries them. They
# reach release/ only if every check passes. Publishes nothing. Needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
root="$PWD"
source .ci/conda-tools

version="$(node -p 'require("./package.json").version')"
expect_version() {
  [[ "$2" == "$version" ]] && return
  echo "$1 has the version $2, but package.json has $version. Make them the same." >&2
  exit 1
}
for manifest in packages/*/package.json; do
  expect_version "$manifest" "$(node -p "require('./$manifest').version")"
done
pyproject=bindings/python/pyproject.toml
expect_version "$pyproject" "$(sed -n 's/^version = "\(.*\)"$/\1/p' "$pyproject")"
cmp LICENSE bindings/python/LICENSE
node scripts/codegen.js generate --check

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
files="$scratch/files"
mkdir "$files"
npm pack --silent --pack-destination "$files" . ./packages/codegen >/dev/null
build_wheel "$files"
for tarball in "$files"/*.tgz; do node_modules/.bin/publint run --strict "$tarball"; done

cp -r examples/own-schemas/{schemas,main.ts} "$scratch"
cd "$scratch"
echo '{ "type": "module" }' >package.json
npm install --silent --prefer-offline --no-audit --no-fund "$files"/*.tgz
pip install --quiet --no-deps --target site-packages "$files"/*.whl
export PATH="$scratch/node_modules/.bin:$PATH" PYTHONPATH="$scratch/site-packages"
expect_version "The installed turnwire" "$(turnwire --version)"
expect_version "The installed turnwire-codegen" "$(turnwire-codegen --version)"
expect_version "The installed wheel" \
  "$(python -c 'from importlib.metadata import version; print(version("turnwire"))')"

# Code from the installed generator must run on the installed packages, in each language.
turnwire-codegen generate --schemas schemas --out generated
"$root/node_modules/.bin/tsx" main.ts >/dev/null
turnwire-codegen generate --schemas schemas --lang python --out models
python -c 'from models.support import Ticket; Ticket.model_json_schema()'
turnwire-codegen generate --schemas schemas --lang go --out go
go -C go mod init example 2>/dev/null
go -C go vet ./...

cd "$root"
rm -rf release
mv "$files" release
echo "Built and checked $version. Nothing was published."
ls -1 release/*
