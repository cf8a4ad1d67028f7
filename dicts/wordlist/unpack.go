package wordlist

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

// maxNesting allows, say, a gzipped list in a zip.
const maxNesting = 2

func tooManyBytes(limit int) error {
	return fault.New(fault.TooLarge, "A list may take at most %d MiB once unpacked.", limit>>20)
}

// signatures tell the files that people mistake for a list.
var signatures = []struct {
	start string
	kind  phrase.Key
}{
	{"%PDF-", "a PDF"},
	{"\x89PNG", "an image"}, {"\xff\xd8\xff", "an image"}, {"GIF87a", "an image"}, {"GIF89a", "an image"},
	{"II*\x00", "an image"}, {"MM\x00*", "an image"},
	{"\xd0\xcf\x11\xe0", "an old or password-protected Excel or Word file"},
	{"{\\rtf", "a rich text document"},
	{"7z\xbc\xaf", "a 7z archive"}, {"Rar!\x1a", "a RAR archive"}, {"\xfd7zXZ", "an xz archive"},
	{"\x28\xb5\x2f\xfd", "a Zstandard archive"}, {"BZh91AY", "a bzip2 archive"},
	{"SQLite format", "a database"},
}

func notAList(kind phrase.Key) error {
	return unreadable("This seems to be %s, not a list of words. Save the words as plain text, CSV or .xlsx.", kind)
}

// readFile reads a file that lies depth archives deep.
func (c *collector) readFile(r io.Reader, depth int) error {
	file := bufio.NewReaderSize(&cappedReader{r: r, limit: c.MaxBytes}, 64<<10)
	start, _ := file.Peek(16) // an error comes again with the next read
	for _, signature := range signatures {
		if bytes.HasPrefix(start, []byte(signature.start)) {
			return notAList(signature.kind)
		}
	}
	isGzip := bytes.HasPrefix(start, []byte("\x1f\x8b"))
	isZip := bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.HasPrefix(start, []byte("PK\x05\x06"))
	switch {
	case !isGzip && !isZip:
		return c.readText(file)
	case depth == maxNesting:
		return notAList("an archive of archives")
	case isGzip:
		return damaged("gzip file", c.readGzip(file, depth))
	default:
		return damaged("zip file", c.readZip(file, depth))
	}
}

// damaged blames the archive for any error that is not already a refusal.
func damaged(kind phrase.Key, err error) error {
	if _, refusal := errors.AsType[*fault.Error](err); refusal || err == nil {
		return err
	}
	return unreadable("This seems to be a damaged or password-protected %s (%v).", kind, err)
}

// readGzip measures the contents before it reads them. Unpacking is so much
// quicker than reading words that a bomb is then refused at once.
func (c *collector) readGzip(file io.Reader, depth int) error {
	var packed bytes.Buffer
	unpacked, err := gzip.NewReader(io.TeeReader(file, &packed))
	if err != nil {
		return err
	}
	if _, err := io.Copy(io.Discard, &cappedReader{r: unpacked, limit: c.MaxBytes}); err != nil {
		return err
	}
	if err := unpacked.Reset(&packed); err != nil {
		return err
	}
	c.packing = append(c.packing, "gzipped")
	return c.readFile(unpacked, depth+1)
}

func (c *collector) readZip(file io.Reader, depth int) error {
	data, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	// The zip package fails a member that unpacks past its declared size.
	left := uint64(c.MaxBytes)
	for _, member := range archive.File {
		if member.UncompressedSize64 > left {
			return tooManyBytes(c.MaxBytes)
		}
		left -= member.UncompressedSize64
	}
	for _, member := range archive.File {
		switch member.Name {
		case "xl/workbook.xml":
			return c.readWorkbook(data)
		case "word/document.xml", "ppt/presentation.xml", "content.xml", "Index/Document.iwa":
			return notAList("an office document")
		}
	}
	member, err := onlyList(archive)
	if err != nil {
		return err
	}
	if err := c.useAffixFile(archive, member.Name); err != nil {
		return err
	}
	unpacked, err := member.Open()
	if err != nil {
		return err
	}
	defer unpacked.Close()
	c.packing = append(c.packing, "in a zip")
	return c.readFile(unpacked, depth+1)
}

func onlyList(archive *zip.Reader) (*zip.File, error) {
	lists := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool { return f.FileInfo().IsDir() || isClutter(f.Name) })
	switch len(lists) {
	case 0:
		return nil, unreadable("This zip file holds no list.")
	case 1:
		return lists[0], nil
	}
	return nil, unreadable("This zip file holds %d files, such as %.60q and %.60q. Send only the list.", len(lists), lists[0].Name, lists[1].Name)
}

// isClutter tells what systems and publishers pack beside a list.
func isClutter(name string) bool {
	base := strings.ToLower(path.Base(name))
	for _, start := range []string{".", "thumbs.db", "desktop.ini", "readme", "licence", "license", "copying"} {
		if strings.HasPrefix(base, start) {
			return true
		}
	}
	return strings.HasPrefix(name, "__MACOSX/") || path.Ext(base) == ".aff"
}

// cappedReader fails once more than limit bytes have passed. It repeats an
// error, so that a peek cannot swallow one.
type cappedReader struct {
	r             io.Reader
	limit, passed int
	err           error
}

func (c *cappedReader) Read(p []byte) (n int, err error) {
	if c.err != nil {
		return 0, c.err
	}
	n, c.err = c.r.Read(p)
	c.passed += n
	if c.passed > c.limit {
		n, c.err = 0, tooManyBytes(c.limit)
	}
	return n, c.err
}
