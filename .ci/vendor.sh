#!/usr/bin/env bash
# Copies the browser's libraries, with their licences, from npm into the
# repository. The copies are committed, so building and testing need no npm.
# To upgrade one, change its version here and run this script.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
lib=$root/static/lib
axe=$root/handlers/internal/browsertest/axe
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# take PACKAGE@VERSION FOLDER FILE... copies the licence and the files.
take() {
	local package=$1 folder=$2 archive
	shift 2
	archive=$(cd "$work" && npm pack --silent "$package")
	rm -rf "$work/package" "$folder"
	tar -xzf "$work/$archive" -C "$work"
	mkdir -p "$folder"
	for file in LICENSE "$@"; do
		install -m 644 "$work/package/$file" "$folder/"
	done
}

take htmx.org@2.0.11 "$lib/htmx" dist/htmx.min.js
take idiomorph@0.8.0 "$lib/idiomorph" dist/idiomorph-ext.min.js
take @fontsource/atkinson-hyperlegible-next@5.3.0 "$lib/font" \
	files/atkinson-hyperlegible-next-{latin,latin-ext}-{400,700}-normal.woff2

take axe-core@4.14.1 "$axe" axe.min.js LICENSE-3RD-PARTY.txt
gzip -9 --no-name "$axe/axe.min.js"
