package rooms

// kinds has every game that a room can hold.
var kinds = map[Game]kind{
	Race: raceKind,
}

// TurnOptions are the options of the games that are played in turns.
type TurnOptions struct{}

// TurnAction has the fields of those games' actions.
type TurnAction struct{}

// TurnViews has a field for each of those games. A room fills in its own.
type TurnViews struct{}
