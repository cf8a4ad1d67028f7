package web

func (s *Site) mountHistory(routes) {}
