package web

func (s *Site) mountCuration(r routes) { s.mountAppeals(r) }
