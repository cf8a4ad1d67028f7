package wordset_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
)

func TestAHostsFileMayNotUnpackToTheSizeOfAnImport(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	apptest.Must(packer.Write(bytes.Repeat([]byte("cat\n"), 2<<20+1)))
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	_, err := apptest.New(t).Words.ReadList(t.Context(), "", &file, "")
	if fmt.Sprint(err) != "A list may take at most 8 MiB once unpacked." {
		t.Errorf("the refusal is %v", err)
	}
}
