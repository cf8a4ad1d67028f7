package limit

// Making bounds the puzzles and groups that one player adds to the database.
var Making = &Rule{PerSecond: 1, Burst: 300, Detail: "Too many new puzzles and groups: after 300, the limit is one a second."}
