// Package keys finds the messages that the program can say, by the type of
// their keys.
package keys

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale/internal/messages"
)

const (
	module = "github.com/wordlink/wordlink/"
	// creditsPage says what each source of words is used for, which is data.
	creditsPage = "views/about/credits.templ"
)

var (
	// forAdmins matches the source that speaks only to admins and operators,
	// except for the files in it that answer players' appeals and reports.
	forAdmins  = regexp.MustCompile(`/admin/|^cmd/|^db/|^handlers/app/(curate|calendar|guard|moderation)/`)
	forAppeals = []string{"handlers/app/curate/curate.go", "handlers/app/moderation/queue.go"}

	// keyArguments has the functions that take a key as a plain string, and its place.
	keyArguments = map[string]int{module + "rules/fault.New": 1, module + "rules/fault.Later": 2}
)

// Find lists every key once, in the order of the source.
func Find() ([]messages.Use, error) {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, module+"...")
	if err != nil {
		return nil, err
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	found := finder{places: map[string]int{}}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, p.Errors[0]
		}
		for _, file := range p.Syntax {
			name := strings.Replace(filepath.Base(p.Fset.File(file.Pos()).Name()), "_templ.go", ".templ", 1)
			found.read(strings.TrimPrefix(p.PkgPath, module)+"/"+name, file, p.TypesInfo)
		}
	}
	for _, source := range dicts.Credits() {
		found.add(source.Use, creditsPage, true)
	}
	return found.uses, errors.Join(found.faults...)
}

type finder struct {
	uses   []messages.Use
	places map[string]int
	faults []error
}

func (f *finder) read(path string, file *ast.File, info *types.Info) {
	forPlayers := !forAdmins.MatchString(path) || slices.Contains(forAppeals, path)
	ast.Inspect(file, func(node ast.Node) bool {
		key := keyAt(node, info)
		if key == nil {
			return true
		}
		if value := info.Types[key].Value; value != nil {
			f.add(constant.StringVal(value), path, forPlayers)
		} else if forPlayers && path != creditsPage && !strings.HasPrefix(path, "rules/fault/") {
			f.faults = append(f.faults, fmt.Errorf("%s: the key %s is not a constant, so it cannot be translated", path, types.ExprString(key)))
		}
		return key != node
	})
}

// keyAt is the key that a node gives or makes, or nil.
func keyAt(node ast.Node, info *types.Info) ast.Expr {
	expression, ok := node.(ast.Expr)
	if !ok {
		return nil
	}
	if isKey(expression, info) && info.Types[expression].Value != nil {
		return expression
	}
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	if isKey(call, info) && info.Types[call.Fun].IsType() {
		return call.Args[0]
	}
	callee := typeutil.StaticCallee(info, call)
	if callee == nil {
		return nil
	}
	place, takesKey := keyArguments[callee.FullName()]
	if !takesKey {
		return nil
	}
	// A Key that is turned into a string has been found where it was written.
	if inner, ok := call.Args[place].(*ast.CallExpr); ok && info.Types[inner.Fun].IsType() && isKey(inner.Args[0], info) {
		return nil
	}
	return call.Args[place]
}

func isKey(expression ast.Expr, info *types.Info) bool {
	named, ok := info.TypeOf(expression).(*types.Named)
	return ok && named.Obj().Name() == "Key" && named.String() == module+"rules/phrase.Key"
}

func (f *finder) add(key, path string, forPlayers bool) {
	if key == "" || key == string(phrase.Verbatim) {
		return
	}
	if _, seen := f.places[key]; !seen {
		f.places[key] = len(f.uses)
		f.uses = append(f.uses, messages.Use{Key: key})
	}
	if use := &f.uses[f.places[key]]; forPlayers && !slices.Contains(use.Files, path) {
		use.Files = append(use.Files, path)
	}
}
