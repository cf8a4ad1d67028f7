package api

func (a *API) mountRooms() {}
