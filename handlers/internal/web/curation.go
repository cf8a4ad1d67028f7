package web

func (s *Site) mountCuration(routes) {}
