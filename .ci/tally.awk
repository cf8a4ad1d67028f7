# Condenses the output of `go test -v` to a line a package, or all of a package's
# output if a test in it failed or skipped. It fails on a skip too, because a
# skip in CI means that something went untested.

/^ *--- PASS: / { passed++; next }
/^ *--- FAIL: / { failed++ }
/^ *--- SKIP: / { skipped++; troubled = 1 }
/^=== (RUN|PAUSE|CONT|NAME) / { heading = $3; next }

/^(ok  |FAIL|\?   )\t/ {
	if (troubled || $1 == "FAIL") printf "%s", held
	print
	fflush()
	held = troubled = ""
	next
}

{
	if (heading != "" && $1 != "---") held = held heading ":\n"
	held = held $0 "\n"
	heading = ""
}

END {
	printf "%s%d passed, %d failed, %d skipped\n", held, passed, failed, skipped
	exit failed || skipped || !passed
}
