package web

func (s *Site) mountAccounts(routes) {}
