package reception

// StoreEveryCount makes any attempts count as many.
func (r *Reception) StoreEveryCount() { r.fewAtAPuzzle, r.fewInAll = 0, 0 }
