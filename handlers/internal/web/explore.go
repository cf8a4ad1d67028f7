package web

func (s *Site) mountExplore(routes) {}
