#!/usr/bin/env bash
# Prints the solver tables of docs/figures.md. An argument picks benchmarks by a
# regular expression: Search, Build, Hostile or HTTP.
set -euo pipefail
cd "$(dirname "$0")/../.."

export BENCH_KNUTH=${BENCH_KNUTH:-$PWD/../shared/data/sgb-words.txt}
export BENCH_GERMAN=${BENCH_GERMAN:-/usr/share/dict/ngerman}
export BENCH_PYTHON=${BENCH_PYTHON:-/usr/bin/python3}
pattern=${1:-.}

fail() {
  echo "bench: $*" >&2
  exit 1
}
wanted() { [[ $1 =~ $pattern ]]; }

if wanted BenchmarkSearchKnuth; then
  [[ -r $BENCH_KNUTH ]] || fail "set BENCH_KNUTH to the Stanford GraphBase's sgb-words.txt"
fi
if wanted BenchmarkBuildGerman; then
  [[ -r $BENCH_GERMAN ]] || fail "install Debian's wngerman, or set BENCH_GERMAN to its list"
fi

work=$(mktemp -d)
server=
finish() {
  if [[ -n $server ]]; then
    kill "$server" 2>/dev/null || true
    wait "$server" || true
  fi
  rm -rf "$work"
}
trap finish EXIT

# The server gets a database of its own, and any free port on loopback.
start_server() {
  command -v wrk >/dev/null || fail "install wrk"
  "$BENCH_PYTHON" -c 'import igraph' || fail "install python3-igraph, or set BENCH_PYTHON to a Python that has igraph"
  go build -o "$work/wordlink" ./cmd/wordlink
  chmod a+x "$work" # as root, Postgres runs as another user
  : >"$work/server.log"
  env -i PATH="$PATH" HOME="$HOME" "$work/wordlink" serve --addr 127.0.0.1:0 --data-dir "$work/data" --rate-limit=off \
    >"$work/server.log" 2>&1 &
  server=$!
  for _ in {1..600}; do
    BENCH_PORT=$(sed -n 's|.*ready at http://127.0.0.1:\([0-9]*\).*|\1|p' "$work/server.log")
    [[ -z $BENCH_PORT ]] || return 0
    kill -0 "$server" 2>/dev/null || break
    sleep 0.1
  done
  fail "the server did not start: $(cat "$work/server.log")"
}

export BENCH_PORT=
if wanted BenchmarkHTTPBatch || wanted BenchmarkHTTPThroughput; then
  start_server
fi

printf '| %-58s | %9s | %9s | %7s | %-16s |\n' measure wordlink against result target
echo '|---|--:|--:|--:|---|'
if ! go test ./cmd/wordlink/internal/bench -run '^$' -bench "$pattern" -benchtime 1x -cpu 1 -timeout 30m |
  tee "$work/bench.log" | grep --line-buffered -o '| .*'; then
  fail "$(grep -v '| ' "$work/bench.log")"
fi
