// Package snapshot owns the stored form of a dictionary version.
//
// Databases keep snapshots for ever, so every version of the format must stay
// readable. Version 1 is "WLDS", the byte 1, and a zlib stream of:
//
//	uvarint  the length of the language code, then the code
//	uvarint  the number of words, then for each, in byte order:
//	  uvarint  how many bytes to drop from the end of the word before
//	  bytes    what to append to the rest
//	  byte     the tier (0 to 2) or 3 for an accepted name, plus 4 for an inflection
//
// No byte of a letter is under 8, so the last byte also ends the word.
package snapshot

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	magic   = "WLDS"
	version = 1

	name      = 3
	inflected = 4
	markLimit = 8

	// Higher levels take several times as long to save a few per cent.
	compression = 4
)

var errDamaged = errors.New("the dictionary snapshot is damaged")

// Encode gives the snapshot of a lexicon.
func Encode(words *lexicon.Lexicon) []byte {
	out := bytes.NewBuffer(append([]byte(magic), version))
	// The level is valid, and a bytes.Buffer takes every write.
	packer, _ := zlib.NewWriterLevel(out, compression)
	_, _ = packer.Write(body(words))
	_ = packer.Close()
	return out.Bytes()
}

func body(words *lexicon.Lexicon) []byte {
	out := make([]byte, 0, 6*words.Len())
	out = binary.AppendUvarint(out, uint64(len(words.Language())))
	out = append(out, words.Language()...)
	out = binary.AppendUvarint(out, uint64(words.Len()))
	previous := ""
	for id := range lexicon.ID(words.Len()) {
		entry := words.Entry(id)
		shared := sharedPrefix(previous, entry.Word)
		out = binary.AppendUvarint(out, uint64(len(previous)-shared))
		out = append(out, entry.Word[shared:]...)
		mark := byte(entry.Tier)
		if entry.Name {
			mark = name
		}
		if entry.Inflected {
			mark |= inflected
		}
		out = append(out, mark)
		previous = entry.Word
	}
	return out
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// Decode reads a snapshot.
func Decode(snapshot []byte) (*lexicon.Lexicon, error) {
	data, err := unpack(snapshot)
	if err != nil {
		return nil, err
	}
	size, data, ok := cutNumber(data, len(data))
	if !ok || size > len(data) {
		return nil, errDamaged
	}
	language := lexicon.Language(data[:size])
	entries, ok := readEntries(data[size:])
	if !ok {
		return nil, errDamaged
	}
	words, err := lexicon.New(language, entries)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return words, nil
}

func unpack(snapshot []byte) ([]byte, error) {
	rest, ok := bytes.CutPrefix(snapshot, []byte(magic))
	if !ok || len(rest) == 0 {
		return nil, errors.New("this is not a dictionary snapshot")
	}
	if rest[0] != version {
		return nil, fmt.Errorf("the dictionary snapshot has format %d, which needs a newer Wordlink", rest[0])
	}
	unpacker, err := zlib.NewReader(bytes.NewReader(rest[1:]))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	data, err := io.ReadAll(unpacker)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return data, nil
}

func readEntries(data []byte) ([]lexicon.Entry, bool) {
	count, data, ok := cutNumber(data, len(data))
	if !ok {
		return nil, false
	}
	entries := make([]lexicon.Entry, count)
	var word []byte
	for i := range entries {
		drop, rest, ok := cutNumber(data, len(word))
		end := slices.IndexFunc(rest, func(b byte) bool { return b < markLimit })
		if !ok || end < 0 {
			return nil, false
		}
		word = append(word[:len(word)-drop], rest[:end]...)
		entries[i] = lexicon.Entry{
			Word:      string(word),
			Tier:      lexicon.Tier(rest[end] &^ inflected),
			Inflected: rest[end]&inflected != 0,
		}
		if entries[i].Tier == name {
			entries[i].Tier, entries[i].Name = lexicon.Accepted, true
		}
		data = rest[end+1:]
	}
	return entries, len(data) == 0
}

// cutNumber takes a uvarint of at most limit from the front of data.
func cutNumber(data []byte, limit int) (n int, rest []byte, ok bool) {
	value, size := binary.Uvarint(data)
	if size <= 0 || value > uint64(limit) {
		return 0, nil, false
	}
	return int(value), data[size:], true
}
