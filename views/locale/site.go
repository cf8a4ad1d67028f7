package locale

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/rules/phrase"
)

type siteKey struct{}

// WithSiteName has everything under ctx call the site by a name.
func WithSiteName(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, siteKey{}, name)
}

// SiteName is what the site is called. A message takes it as a [phrase.Site].
func SiteName(ctx context.Context) string {
	name, _ := ctx.Value(siteKey{}).(string)
	return cmp.Or(name, phrase.Program)
}

func nameSite(ctx context.Context, args []any) []any {
	for i, arg := range args {
		if _, ok := arg.(phrase.Site); ok {
			args[i] = SiteName(ctx)
		}
	}
	return args
}
