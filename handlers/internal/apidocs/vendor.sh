#!/usr/bin/env bash
# Copies Swagger UI, gzipped and with its licences, from npm into lib/.
# To upgrade it, change the version here and run this script.
set -euo pipefail

lib=$(cd "$(dirname "$0")" && pwd)/lib
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$work"
tar -xzf "$(npm pack --silent swagger-ui-dist@5.36.0)"
rm -rf "$lib"
mkdir "$lib"
install -m 644 package/{LICENSE,NOTICE,swagger-ui-bundle.js.LICENSE.txt,swagger-ui-bundle.js,swagger-ui.css} "$lib"
gzip -9 --no-name "$lib"/swagger-ui{-bundle.js,.css}
