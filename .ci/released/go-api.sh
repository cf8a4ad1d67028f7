#!/usr/bin/env bash
# Fails if a program written against the released Go packages would not build.
# `go-api.sh record COMMIT` makes that commit the release.
#
# The record is the packages' source, not apidiff's export data, which holds the
# paths of the machine that wrote it and which a later Go may not read.
set -euo pipefail
cd "$(dirname "$0")/../.."

module=$(go list -m)
packages=(rules/lexicon rules/ladder rules/puzzle rules/fault dicts dicts/wordlist)
record=$PWD/.ci/released/go-api.tar.gz
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# files lists one kind of file of the packages, and of what they import from the module.
files() {
	go list -deps -f "{{if and .Module .Module.Main}}{{range .$1}}{{\$.ImportPath}}/{{println .}}{{end}}{{end}}" "${packages[@]/#/./}" |
		sed "s|^$module/||"
}

write_record() {
	git archive "$1" | tar -x -C "$work"
	cd "$work"
	files EmbedFiles | xargs truncate --size 0 # word lists are no part of an API
	{ printf '%s\n' go.mod go.sum && files GoFiles && files EmbedFiles; } | LC_ALL=C sort |
		tar -c --owner 0 --group 0 --numeric-owner --mode 644 --mtime @0 --files-from - | gzip -9n >"$record"
}

check() {
	local apidiff package breaks status=0
	apidiff=$(realpath "${APIDIFF:-.ci/bin/apidiff}")
	tar -xmzf "$record" -C "$work"
	for package in "${packages[@]}"; do
		(cd "$work" && "$apidiff" -w released.export "$module/$package")
		# apidiff exits with 0 whatever it finds.
		breaks=$("$apidiff" -incompatible "$work/released.export" "$module/$package")
		if [[ -n $breaks ]]; then
			printf '%s breaks programs written against the release:\n%s\n' "$package" "$breaks"
			status=1
		fi
	done
	return "$status"
}

if [[ ${1:-} == record ]]; then write_record "${2:?name the commit to record}"; else check; fi
