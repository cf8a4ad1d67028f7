package snapshot

import (
	"bytes"
	"compress/zlib"
	"testing"
)

// The input is what is inside the zlib stream, whose checksum would stop nearly
// every mutation.
func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x02en\x03\x00cat\x02\x00s\x06\x03ot\x00"))
	f.Add([]byte("\x02de\x01\x00größe\x01"))
	f.Add([]byte("\x02en\xff\xff\xff\xff\x0f"))
	f.Fuzz(func(t *testing.T, inside []byte) {
		packed := bytes.NewBuffer(append([]byte(magic), version))
		packer, _ := zlib.NewWriterLevel(packed, zlib.NoCompression)
		_, _ = packer.Write(inside)
		_ = packer.Close()
		words, err := Decode(packed.Bytes())
		if err != nil {
			return
		}
		again, err := Decode(Encode(words))
		if err != nil || !bytes.Equal(body(again), body(words)) {
			t.Errorf("what was read does not survive being stored: %v", err)
		}
	})
}
