package web

func (s *Site) mountRooms(routes) {}
