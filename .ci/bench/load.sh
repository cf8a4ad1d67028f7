#!/usr/bin/env bash
# Builds the first release from git's history, and measures a game's cost against it.
set -euo pipefail
cd "$(dirname "$0")/../.."

release=55c38c9
if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "This clone lacks commit $release. If it is shallow, run: git fetch --unshallow" >&2
  exit 1
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git archive "$release" | tar -x -C "$scratch"

# Both builds get the same flags. With -trimpath, the release is compiled only once.
export GOFLAGS='-buildvcs=false -trimpath'
go build -C "$scratch" -o released ./cmd/wordlink
go test ./cmd/wordlink/internal/e2e -run '^$' -benchtime 1x -bench GameCost -released "$scratch/released" "$@"
