#!/usr/bin/env bash
# against.sh COMMIT BENCHMARK [FLAG...] builds a commit from git's history, and runs a benchmark against it.
set -euo pipefail
cd "$(dirname "$0")/../.."

release=$1 benchmark=$2
shift 2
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
go test ./cmd/wordlink/internal/e2e -run '^$' -benchtime 1x -bench "$benchmark" -released "$scratch/released" "$@"
