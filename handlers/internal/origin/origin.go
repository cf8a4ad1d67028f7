// Package origin works out the site's public address, for links that leave
// it.
package origin

import "github.com/labstack/echo/v4"

// Of is the scheme and host of the site, with no slash at the end: baseURL if
// the operator set one, and otherwise what the request was sent to.
func Of(c echo.Context, baseURL string) string {
	if baseURL != "" {
		return baseURL
	}
	if c.Scheme() == "https" {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}
