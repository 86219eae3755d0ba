package compat

import (
	"encoding"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"example.com/onceboard/activities"
	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
	"example.com/onceboard/workflows"
)

// checkout is the module's root.
var checkout = os.DirFS("../..")

func TestNames_BreakNoRelease(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		requireNoBreaks(t, "a name", r.facts(t, namesFile), currentNames(t))
	})
}

func currentNames(t *testing.T) facts {
	t.Helper()
	f := goNames(t, checkout)
	workflows.Register(registry{facts: f})
	activities.Register(registry{facts: f}, nil)
	f["signal "+protocol.SignalWake] = true
	f.payload("signal "+protocol.SignalWalletOpened+" takes $", reflect.TypeFor[protocol.WalletOpened]())
	f.payload("query "+protocol.QueryState+" gives $", reflect.TypeFor[protocol.State]())
	for _, event := range domain.EventTypes() {
		f.offer("event %s", event)
	}
	return f
}

// registry notes what a worker would be given.
type registry struct {
	worker.Registry
	facts facts
}

func (r registry) RegisterWorkflowWithOptions(run any, options workflow.RegisterOptions) {
	r.function("workflow "+options.Name, reflect.TypeOf(run))
}

func (r registry) RegisterActivityWithOptions(run any, options activity.RegisterOptions) {
	r.function("activity "+options.Name, reflect.TypeOf(run))
}

// function leaves out the context that comes first and the error that comes last.
func (r registry) function(name string, signature reflect.Type) {
	r.facts[name] = true
	if signature.NumIn() > 1 {
		r.facts.payload(name+" takes $", signature.In(1))
	}
	if signature.NumOut() > 1 {
		r.facts.payload(name+" gives $", signature.Out(0))
	}
}

// payload describes a type as its JSON shows it.
func (f facts) payload(at string, of reflect.Type) {
	switch kind := of.Kind(); {
	case kind == reflect.Pointer:
		f.payload(at, of.Elem())
	case of.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		f.offer("%s %s", at, of)
	case kind == reflect.Slice:
		f.payload(at+"[]", of.Elem())
	case kind == reflect.Map:
		f.payload(at+".*", of.Elem())
	case kind == reflect.Struct:
		for _, field := range reflect.VisibleFields(of) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
				f.payload(at+"."+name, field.Type)
			}
		}
	default:
		f.offer("%s %s", at, kind)
	}
}

// goNames lists what another module can import or install.
func goNames(t *testing.T, module fs.FS) facts {
	t.Helper()
	f := facts{}
	require.NoError(t, fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() {
			_, noModule := fs.Stat(module, path.Join(name, "go.mod"))
			if base := entry.Name(); noModule == nil || base == "internal" || base == "testdata" || base[0] == '.' {
				return fs.SkipDir
			}
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(module, name)
		require.NoError(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		require.NoError(t, err)
		if file.Name.Name == "main" {
			f.offer("go program %s", path.Dir(name))
		} else {
			f.declarations("go "+path.Dir(name)+".", file)
		}
		return nil
	}))
	return f
}

func (f facts) declarations(prefix string, file *ast.File) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			owner := strings.TrimPrefix(typeList(node.Recv), "*")
			if node.Name.IsExported() && (owner == "" || ast.IsExported(owner)) {
				f.offer("%s%s(%s) (%s)", prefix, strings.TrimPrefix(owner+"."+node.Name.Name, "."),
					typeList(node.Type.Params), typeList(node.Type.Results))
			}
		case *ast.ValueSpec:
			f.members(prefix, node.Names, node.Type)
		case *ast.TypeSpec:
			if object, isStruct := node.Type.(*ast.StructType); isStruct && node.Name.IsExported() {
				f.offer("%s%s struct", prefix, node.Name)
				for _, field := range object.Fields.List {
					f.members(prefix+node.Name.Name+".", field.Names, field.Type)
				}
			} else {
				f.members(prefix, []*ast.Ident{node.Name}, node.Type)
			}
		default:
			return true
		}
		return false
	})
}

func (f facts) members(prefix string, names []*ast.Ident, of ast.Expr) {
	for _, name := range names {
		if name.IsExported() && of == nil {
			f[prefix+name.Name] = true
		} else if name.IsExported() {
			f.offer("%s%s %s", prefix, name, types.ExprString(of))
		}
	}
}

// typeList leaves out the parameters' names, which no caller depends on.
func typeList(fields *ast.FieldList) string {
	if fields == nil {
		return ""
	}
	var list []string
	for _, field := range fields.List {
		for range max(len(field.Names), 1) {
			list = append(list, types.ExprString(field.Type))
		}
	}
	return strings.Join(list, ", ")
}

func TestGoNamesChecker_CatchesBreaksAndAllowsAdditions(t *testing.T) {
	t.Parallel()
	const source = `package p
		const Limit = 3
		type Options struct { Size int; spare int }
		func (o *Options) Check() error
		func Apply(url string) (int, error)
		func helper()`
	requireVerdicts(t, source, func(text string) facts {
		return goNames(t, fstest.MapFS{"p/p.go": {Data: []byte(text)}})
	}, map[string]edit{
		"a function renamed": {"Apply", "Run", "p.Apply"},
		"a new parameter":    {"url string", "url, name string", "p.Apply(string) (int, error)"},
		"a method removed":   {"Check", "check", "p.Options.Check"},
		"a field retyped":    {"Size int", "Size int64", "p.Options.Size int"},
		"a constant removed": {"Limit", "limit", "p.Limit"},

		"a new function":      {"helper", "Helper", ""},
		"a new field":         {"spare", "Spare", ""},
		"a parameter renamed": {"url", "address", ""},
	})
}

func TestTemporalNamesChecker_CatchesBreaksAndAllowsAdditions(t *testing.T) {
	t.Parallel()
	type (
		released struct {
			ID string `json:"id"`
		}
		renamed struct {
			ID string `json:"key"`
		}
		grown struct {
			released
			Note string `json:"note"`
		}
	)
	describe := func(name string, run any) facts {
		f := facts{}
		registry{facts: f}.RegisterWorkflowWithOptions(run, workflow.RegisterOptions{Name: name})
		return f
	}
	run := func(workflow.Context, released) error { return nil }
	old := describe("Deposit", run)
	require.Contains(t, breaks(old, describe("Payment", run)), "no longer true: workflow Deposit")
	require.Equal(t, []string{"no longer true: workflow Deposit takes $.id string"},
		breaks(old, describe("Deposit", func(workflow.Context, renamed) error { return nil })))
	require.Empty(t, breaks(old, describe("Deposit", func(workflow.Context, grown) error { return nil })))
}
