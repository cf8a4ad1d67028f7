package handlers

import "github.com/labstack/echo/v4"

// Routes lists all that is mounted.
func (s *Server) Routes() []*echo.Route { return s.handler.Routes() }
