package web

// mountFeatures has a line for each file of pages.
func (s *Site) mountFeatures(r routes) {
	s.mountAbout(r)
	s.mountLeaderboard(r)
	s.mountPuzzle(r)
	s.mountToday(r)
	s.mountZone(r)
}
