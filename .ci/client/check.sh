#!/usr/bin/env bash
# Starts the real server, lints its OpenAPI document, generates a TypeScript
# client from it, and plays today's puzzle with that client.
set -euo pipefail
cd "$(dirname "$0")"
export PATH=$PWD/../node_modules/.bin:$PATH
export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true
unset DATABASE_URL "${!WORDLINK_@}"

rm -rf build
mkdir build
go build -o build/wordlink ../../cmd/wordlink

data=$(mktemp -d)
build/wordlink serve --addr 127.0.0.1:0 --data-dir "$data" >build/server.log 2>&1 &
server=$!
finish() {
	if kill "$server" 2>/dev/null; then wait "$server" || true; fi
	rm -rf "$data"
}
trap finish EXIT

until origin=$(grep -soE -m 1 'http://127\.0\.0\.1:[1-9][0-9]*' build/server.log) && curl -fs -o /dev/null "$origin/readyz"; do
	if ((SECONDS > 600)) || ! kill -0 "$server" 2>/dev/null; then
		cat build/server.log
		exit 1
	fi
	sleep 0.2
done

curl -fsS -o build/openapi.json "$origin/api/v1/openapi.json"
redocly lint --config redocly.yaml --format stylish build/openapi.json
openapi-typescript build/openapi.json --output build/schema.d.ts --default-non-nullable=false
tsc
node build/js/play.js "$origin"
