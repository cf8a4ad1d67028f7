package api

func (a *API) mountExplore() {}
