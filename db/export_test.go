package db

// SetCut cuts or mends the pool's line.
func (d *DB) SetCut(isCut bool) { d.line.setCut(isCut) }
