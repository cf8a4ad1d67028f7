package web

func (s *Site) mountGames(routes) {}
