package grid

import (
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
)

// Cell is a place on the grid, counted from 0.
type Cell struct {
	Row int `json:"row" example:"4"`
	Col int `json:"col" example:"5"`
}

// ColumnName is the letter that heads a column.
func ColumnName(col int) string { return string(rune('A' + col)) }

// Name is what players call the cell: its column's letter and its row's number, as in E5.
func (c Cell) Name() string { return ColumnName(c.Col) + strconv.Itoa(c.Row+1) }

// ParseCell reads a cell's name. The cell may yet be off the grid.
func ParseCell(typed string) (Cell, error) {
	if name := strings.ToUpper(strings.TrimSpace(typed)); name != "" && name[0] >= 'A' && name[0] <= 'Z' {
		if row, err := strconv.ParseUint(strings.TrimSpace(name[1:]), 10, 16); err == nil {
			return Cell{Row: int(row) - 1, Col: int(name[0] - 'A')}, nil
		}
	}
	return Cell{}, fault.New(fault.BadCell, "A cell is named by its column’s letter and its row’s number, such as B2.")
}

// Touches reports whether two cells share a side.
func (c Cell) Touches(other Cell) bool {
	rows, cols := c.Row-other.Row, c.Col-other.Col
	return rows*rows+cols*cols == 1
}

func (o Options) holds(c Cell) bool {
	return c.Row >= 0 && c.Row < o.Rows && c.Col >= 0 && c.Col < o.Cols
}
