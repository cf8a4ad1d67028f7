package web

// mountFeatures has a line for each group of pages.
func (s *Site) mountFeatures(r routes) {
	s.mountAbout(r)
	s.mountAccounts(r)
	s.mountCuration(r)
	s.mountExplore(r)
	s.mountGames(r)
	s.mountHistory(r)
	s.mountLeaderboard(r)
	s.mountPuzzle(r)
	s.mountRooms(r)
	s.mountToday(r)
	s.mountZone(r)
}
