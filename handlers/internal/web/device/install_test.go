package device_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	views "github.com/wordlink/wordlink/views/device"
)

// gateway stands before a server, and can drop every connection or pass for an older release.
type gateway struct {
	site      http.Handler
	down, old atomic.Bool
}

func (g *gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if g.down.Load() {
		panic(http.ErrAbortHandler)
	}
	if !g.old.Load() || r.URL.Path != "/service-worker.js" {
		g.site.ServeHTTP(w, r)
		return
	}
	r.Header.Del("Accept-Encoding")
	current := httptest.NewRecorder()
	g.site.ServeHTTP(current, r)
	w.Header().Set("Content-Type", "text/javascript")
	older := strings.NewReplacer(`"version":"`, `"version":"old`, "No connection", "An older page")
	_, _ = older.WriteString(w, current.Body.String())
}

func TestTheWorkerKeepsOnlyTheShellAndFollowsAnUpgrade(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	network := &gateway{site: httputil.NewSingleHostReverseProxy(apptest.Must(url.Parse(server.URL)))}
	network.old.Store(true)
	front := httptest.NewServer(network)
	t.Cleanup(front.Close)
	page := browsertest.Open(t, front.URL, browsertest.Options{ServiceWorker: true})
	page.Go("/")
	page.Wait(`navigator.serviceWorker.controller !== null`)
	page.Press("Play")
	sitetest.Climb(page, "cord")
	board := page.Path()

	network.down.Store(true)
	page.Go(board)
	sitetest.WantTexts(t, page, "h1", "An older page")
	network.down.Store(false)
	network.old.Store(false)
	page.Press("Try again")
	sitetest.WaitAtWord(page, "cord")

	kept := browsertest.Eval[[]string](page, `(async () => {
		await (await navigator.serviceWorker.ready).update();
		const isOld = name => name.includes("old");
		while ((await caches.keys()).some(isOld)) await new Promise(go => setTimeout(go, 50));
		const all = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
		return all.flat().map(request => new URL(request.url).pathname).sort();
	})()`)
	if want := slices.Sorted(slices.Values(views.OfflineFiles())); !slices.Equal(kept, want) {
		t.Errorf("the device keeps %q, want only %q", kept, want)
	}
	network.down.Store(true)
	page.Go("/")
	sitetest.WantTexts(t, page, "h1", "No connection")
	page.Audit("offline")
}

func TestEveryPageNamesAManifestWhoseIconsAreAsLargeAsItSays(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.Go("/reminder")
	page.Audit("reminder")
	sizes := browsertest.Eval[[]string](page, `(async () => {
		const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
		return Promise.all(manifest.icons.map(async icon => {
			const image = await createImageBitmap(await (await fetch(icon.src)).blob());
			return icon.sizes + " " + image.width + "x" + image.height;
		}));
	})()`)
	if want := []string{"192x192 192x192", "512x512 512x512", "512x512 512x512"}; !slices.Equal(sizes, want) {
		t.Errorf("the icons are %q, want %q", sizes, want)
	}
}
