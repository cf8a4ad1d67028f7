package wordlist

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

// flatten keeps a cell from being read as several cells or lines.
var flatten = strings.NewReplacer("\t", " ", "\r", " ", "\n", " ", `"`, "”")

// readWorkbook reads the longest visible sheet as if it had been saved with
// tabs between its cells.
func (c *collector) readWorkbook(data []byte) (err error) {
	defer func() {
		// excelize trusts the indexes that it finds in a file.
		if cause := recover(); cause != nil {
			err = damaged("workbook", fmt.Errorf("%v", cause))
		}
	}()
	limit := int64(c.MaxBytes)
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return damaged("workbook", err)
	}
	defer book.Close()

	var longest sheet
	filled, room := 0, c.MaxBytes
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		s, err := c.readSheet(book, name, room)
		if err != nil {
			return damaged("workbook", err)
		}
		room -= len(s.text)
		filled += min(s.cells, 1)
		if s.cells > longest.cells {
			longest = s
		}
	}
	if filled > 1 {
		c.note("The workbook has %d sheets. Only the longest, %.40q, was read.", filled, longest.name)
	}
	c.packing = append(c.packing, "in a workbook")
	return c.readLines(bytes.NewReader(longest.text))
}

type sheet struct {
	name  string
	text  []byte
	cells int
}

func (c *collector) readSheet(book *excelize.File, name string, room int) (sheet, error) {
	s := sheet{name: name}
	rows, err := book.Rows(name)
	if err != nil {
		return s, err
	}
	defer rows.Close()
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return s, err
		}
		for i, cell := range cells {
			if i > 0 {
				s.text = append(s.text, '\t')
			}
			// Cells share their strings, so a small file can spell out a huge sheet.
			s.text = append(s.text, flatten.Replace(cell)...)
			if len(s.text) > room {
				return s, tooManyBytes(c.MaxBytes)
			}
			s.cells += min(len(cell), 1)
		}
		s.text = append(s.text, '\n')
		if len(s.text) > room {
			return s, tooManyBytes(c.MaxBytes)
		}
	}
	return s, rows.Error()
}
