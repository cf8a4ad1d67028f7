package api

func (a *API) mountCuration() {}
