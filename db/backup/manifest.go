package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db"
)

const (
	format       = 1
	manifestFile = "manifest.json"
	maxManifest  = 1 << 20
)

var errDamaged = errors.New("this is not a Wordlink backup, or it is damaged")

// Manifest says what a backup holds.
type Manifest struct {
	Format  int       `json:"format"`
	Schema  int64     `json:"schema"`
	Created time.Time `json:"created"`
	Tables  []Table   `json:"tables"`
	// Sequences has the last value of each sequence that has been used.
	Sequences map[string]int64 `json:"sequences"`
}

// Table is one table of a backup.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows"`
}

// Rows counts the rows of every table.
func (m Manifest) Rows() (rows int64) {
	for _, table := range m.Tables {
		rows += table.Rows
	}
	return rows
}

func (m Manifest) create(archive *zip.Writer, name string) (io.Writer, error) {
	return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: m.Created})
}

func (m Manifest) write(archive *zip.Writer) error {
	file, err := m.create(archive, manifestFile)
	if err != nil {
		return err
	}
	return json.NewEncoder(file).Encode(m)
}

func (t Table) file() string { return "tables/" + t.Name + ".tsv" }

func (t Table) copy(direction string) string {
	columns := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		columns[i] = quote(column)
	}
	return fmt.Sprintf("COPY %s (%s) %s", quote(t.Name), strings.Join(columns, ", "), direction)
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

// Backup is a backup that is open for reading.
type Backup struct {
	Manifest
	files fs.FS
}

// Open checks that a backup is whole, and that this program can restore it.
func Open(file io.ReaderAt, size int64) (*Backup, error) {
	b, err := openManifest(file, size)
	if err != nil {
		return nil, err
	}
	for _, table := range b.Tables {
		if err := b.verify(table); err != nil {
			return nil, fmt.Errorf("%w: the table %s cannot be read (%w). Nothing was changed: use another copy", errDamaged, table.Name, err)
		}
	}
	return b, nil
}

// verify reads a table to its checksum, which comes last. Postgres would choke
// on a damaged row before that, and blame the row.
func (b *Backup) verify(table Table) error {
	file, err := b.files.Open(table.file())
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = io.Copy(io.Discard, file)
	return err
}

func openManifest(file io.ReaderAt, size int64) (*Backup, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, errDamaged
	}
	b := &Backup{files: archive}
	if err := b.readManifest(); err != nil {
		return nil, errDamaged
	}
	if b.Format < 1 {
		return nil, errDamaged
	}
	if b.Format > format {
		return nil, fmt.Errorf("the backup has format %d: use a newer Wordlink", b.Format)
	}
	if b.Schema < 1 || len(b.Tables) == 0 {
		return nil, errDamaged
	}
	if err := db.RefuseNewer("backup", b.Schema); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Backup) readManifest() error {
	file, err := b.files.Open(manifestFile)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	// Only a read to the end checks the checksum.
	text, err := io.ReadAll(io.LimitReader(file, maxManifest))
	if err != nil {
		return err
	}
	return json.Unmarshal(text, &b.Manifest)
}
