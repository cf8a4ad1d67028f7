package handlers

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/api"
	"github.com/wordlink/wordlink/rules/fault"
)

const contentSecurityPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

var errCrossOrigin = fault.New(fault.Forbidden, "That request came from another site, so it was not carried out.")

// isForPrograms tells the routes that answer in JSON, and read no cookie, from
// the site's pages.
func isForPrograms(path string) bool {
	return strings.HasPrefix(path, api.Prefix) || path == "/healthz" || path == "/readyz" || path == "/metrics"
}

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("X-Content-Type-Options", "nosniff")
		if isForPrograms(c.Request().URL.Path) {
			// These take bearer tokens only, so any page may call them.
			header.Set("Access-Control-Allow-Origin", "*")
			header.Set("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id")
			return next(c)
		}
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		// With no-referrer, a browser on plain HTTP would send "Origin: null",
		// and fail the cross-origin check.
		header.Set("Referrer-Policy", "same-origin")
		return next(c)
	}
}

// guardCookies refuses a write to the site that another site's page asked for.
func guardCookies(baseURL string) (echo.MiddlewareFunc, error) {
	protection := http.NewCrossOriginProtection()
	if baseURL != "" {
		if err := protection.AddTrustedOrigin(baseURL); err != nil {
			return nil, fmt.Errorf("the base URL: %w", err)
		}
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if !isForPrograms(c.Request().URL.Path) && protection.Check(c.Request()) != nil {
				return errCrossOrigin
			}
			return next(c)
		}
	}, nil
}

// clientAddress believes X-Forwarded-For only as far as the trusted proxies
// wrote it.
func clientAddress(proxies []netip.Prefix) echo.IPExtractor {
	if len(proxies) == 0 {
		return echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		mask := net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: proxy.Masked().Addr().AsSlice(), Mask: mask}))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}
