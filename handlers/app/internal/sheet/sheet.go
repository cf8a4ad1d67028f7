// Package sheet writes CSV that a spreadsheet opens safely.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// CSV begins with a byte order mark, without which Excel misreads accents.
func CSV(lines [][]string) []byte {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(lines) // a buffer takes everything
	return file.Bytes()
}

// Text keeps a spreadsheet from running a cell as a formula. Where the
// semicolon separates columns, a cell also begins after each of those.
func Text(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if start := strings.TrimLeft(part, ` "`); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
