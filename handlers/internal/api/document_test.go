package api_test

import (
	"encoding/json"
	"os"
	"reflect"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func readJSONFile(t *testing.T, path string, into any) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, into); err != nil {
		t.Fatal(err)
	}
}

func TestTheDocumentInDocsIsTheOneServed(t *testing.T) {
	t.Parallel()
	var recorded, served any
	readJSONFile(t, "../../../docs/openapi.json", &recorded)
	servertest.New(t).Visitor(t).Get("/openapi.json").OK().Decode(&served)
	if !reflect.DeepEqual(recorded, served) {
		t.Error("docs/openapi.json is stale: run make openapi, and read the difference")
	}
}

func TestAServersFirstCallsMayAllComeAtOnce(t *testing.T) {
	t.Parallel()
	visitor := servertest.New(t).Visitor(t)
	var calls sync.WaitGroup
	for _, path := range []string{"/dictionaries", "/dictionaries/en-us", "/daily", "/leaderboards", "/openapi.json"} {
		calls.Go(func() { visitor.Get(path).OK() })
	}
	calls.Wait()
}

func TestEveryReleasedSchemaKeepsItsNameAndFields(t *testing.T) {
	t.Parallel()
	var released, served struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	readJSONFile(t, "../../../.ci/released/openapi.json", &released)
	servertest.New(t).Visitor(t).Get("/openapi.json").OK().Decode(&served)
	if len(released.Components.Schemas) == 0 {
		t.Fatal("the released document has no schemas")
	}
	for name, was := range released.Components.Schemas {
		now, kept := served.Components.Schemas[name]
		if !kept {
			t.Errorf("no schema is called %s: keep the name with route.Name[TYPE](r, %[1]q)", name)
			continue
		}
		for field := range was.Properties {
			if now.Properties[field] == nil {
				t.Errorf("the schema %s has lost its field %s", name, field)
			}
		}
	}
}
