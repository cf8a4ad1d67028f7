package backup

import (
	"archive/zip"
	"bytes"
	"regexp"
	"testing"

	"github.com/wordlink/wordlink/db"
)

// Postgres parses the rows, so the manifest is all that a backup can mislead
// this package with.
func FuzzManifest(f *testing.F) {
	f.Add([]byte(`{"format":1,"schema":1,"tables":[{"name":"a\"b","columns":["c); --"],"rows":1}],"sequences":{"s":2}}`))
	f.Add([]byte(`{"format":1,"schema":-1}`))
	f.Fuzz(func(t *testing.T, manifest []byte) {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		must(must(archive.CreateHeader(&zip.FileHeader{Name: manifestFile})).Write(manifest))
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		b, err := openManifest(bytes.NewReader(out.Bytes()), int64(out.Len()))
		if err != nil {
			return
		}
		if b.Format != format || b.Schema < 1 || b.Schema > db.SchemaVersion() {
			t.Errorf("opened format %d, schema %d", b.Format, b.Schema)
		}
		for _, table := range b.Tables {
			if statement := table.copy("FROM STDIN"); !onlyQuotedNames.MatchString(statement) {
				t.Errorf("a name escapes its quotes: %s", statement)
			}
		}
	})
}

var onlyQuotedNames = regexp.MustCompile(`^COPY ("[^"]*")+ \((("[^"]*")+(, )?)*\) FROM STDIN$`)
