package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"example.com/onceboard/internal/httpapi"
)

func TestOpenAPI_BreaksNoRelease(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		requireNoBreaks(t, "the OpenAPI document", apiFacts(t, r.read(t, openAPIFile)), apiFacts(t, currentOpenAPI(t)))
	})
}

func currentOpenAPI(t *testing.T) []byte {
	t.Helper()
	answer := httptest.NewRecorder()
	httpapi.New(httpapi.Options{Log: zap.NewNop(), RateLimit: 1}).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/openapi.json", nil))
	require.Equal(t, http.StatusOK, answer.Code)
	return answer.Body.Bytes()
}

// apiFacts follows references, so a schema's name is free to change.
func apiFacts(t *testing.T, text []byte) facts {
	t.Helper()
	document, err := openapi3.NewLoader().LoadFromData(text)
	require.NoError(t, err)
	f := facts{}
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			route := method + " " + path
			f[route] = true
			f.offer("%s is called %s", route, operation.OperationID)
			f.request(t, route, operation)
			for status, response := range operation.Responses.Map() {
				answer := route + " answers " + status
				f[answer] = true
				for name := range response.Value.Headers {
					f.offer("%s with the header %s", answer, name)
				}
				for mediaType, content := range response.Value.Content {
					f.answered(answer+" "+mediaType+" $", content.Schema, nil)
				}
			}
		}
	}
	return f
}

func (f facts) request(t *testing.T, route string, operation *openapi3.Operation) {
	t.Helper()
	if operation.Security != nil && len(*operation.Security) > 0 {
		f.demand(route, "security", fmt.Sprint(*operation.Security))
	}
	for _, parameter := range operation.Parameters {
		name := parameter.Value.In + " " + parameter.Value.Name
		if parameter.Value.Required {
			f.demand(route, "parameter", name)
		}
		f.accepted(t, route+" takes "+name, parameter.Value.Schema)
	}
	if body := operation.RequestBody; body != nil {
		if body.Value.Required {
			f.demand(route, "a", "body")
		}
		for mediaType, content := range body.Value.Content {
			f.accepted(t, route+" takes "+mediaType+" $", content.Schema)
		}
	}
}

// accepted describes what a request may send.
func (f facts) accepted(t *testing.T, at string, ref *openapi3.SchemaRef) {
	t.Helper()
	f[at] = true
	if ref == nil {
		return
	}
	schema := ref.Value
	if types := schema.Type.Slice(); len(types) > 0 {
		f.demand(at, "one-of", strings.Join(types, "|"))
	}
	if len(schema.Enum) > 0 {
		values := make([]string, len(schema.Enum))
		for i, value := range schema.Enum {
			values[i] = fmt.Sprint(value)
		}
		f.demand(at+" value", "one-of", strings.Join(values, "|"))
	}
	f[at+" value"] = true
	if schema.Default != nil {
		f.offer("%s, by default %v", at, schema.Default)
	}
	keywords := decode[map[string]json.RawMessage](t, encode(t, schema))
	for _, rule := range []string{
		"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength",
		"minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties", "pattern", "format", "const",
	} {
		if value, has := keywords[rule]; has {
			f.demand(at, rule, string(value))
		}
	}
	for _, name := range schema.Required {
		f.demand(at, "field", name)
	}
	for name, property := range schema.Properties {
		f.accepted(t, at+"."+name, property)
	}
	if schema.Items != nil {
		f.accepted(t, at+"[]", schema.Items)
	}
}

// answered describes what a client may count on. Within are the schemas around this one.
func (f facts) answered(at string, ref *openapi3.SchemaRef, within []*openapi3.Schema) {
	f[at] = true
	if ref == nil || slices.Contains(within, ref.Value) {
		return
	}
	var types []string
	for _, choice := range slices.Concat(openapi3.SchemaRefs{ref}, ref.Value.AnyOf, ref.Value.OneOf) {
		schema, within := choice.Value, append(within, ref.Value)
		types = append(types, schema.Type.Slice()...)
		if schema.Format != "" {
			f.offer("%s has the format %s", at, schema.Format)
		}
		for _, name := range schema.Required {
			f.offer("%s.%s is always there", at, name)
		}
		for name, property := range schema.Properties {
			f.answered(at+"."+name, property, within)
		}
		if schema.Items != nil {
			f.answered(at+"[]", schema.Items, within)
		}
	}
	slices.Sort(types)
	f.offer("%s is %s", at, strings.Join(slices.Compact(types), " or "))
}

func TestOpenAPIChecker_CatchesBreaksAndAllowsAdditions(t *testing.T) {
	t.Parallel()
	const document = `{"openapi": "3.1.0", "paths": {"/things": {"post": {
		"parameters": [{"in": "query", "name": "limit", "schema": {"type": "integer", "minimum": 1, "maximum": 200, "default": 50}}],
		"requestBody": {"content": {"application/json": {"schema": {"type": "object", "required": ["kind"],
			"properties": {"kind": {"type": "string", "enum": ["a", "b"]}, "note": {"type": "string"}}}}}},
		"responses": {"409": {}, "201": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Thing"}}}}}}}},
		"components": {"schemas": {"Thing": {"type": "object", "required": ["id"],
			"properties": {"id": {"type": "string"}, "size": {"type": "number"}}}}}}`
	requireVerdicts(t, document, func(text string) facts { return apiFacts(t, []byte(text)) }, map[string]edit{
		"a route removed":           {`/things`, `/items`, "POST /things"},
		"a method removed":          {`"post"`, `"put"`, "POST /things"},
		"a status removed":          {`"409": {},`, ``, "answers 409"},
		"an answer's field removed": {`, "size": {"type": "number"}`, ``, "$.size"},
		"an answer's type changed":  {`"number"`, `"string"`, "$.size is number"},
		"an answer made nullable":   {`"number"`, `["number", "null"]`, "$.size is number"},
		"an answer made optional":   {`["id"]`, `[]`, "$.id is always there"},
		"a request's field removed": {`, "note": {"type": "string"}`, ``, "$.note"},
		"a request's type changed":  {`"integer"`, `"string"`, "one-of string"},
		"a value removed":           {`"a", "b"`, `"a"`, "one-of a"},
		"free text made a choice":   {`"note": {`, `"note": {"enum": ["x"], `, "one-of x"},
		"a parameter made required": {`"in": "query"`, `"required": true, "in": "query"`, "parameter query limit"},
		"a field made required":     {`["kind"]`, `["kind", "note"]`, "field note"},
		"a key made required":       {`"parameters"`, `"security": [{"key": []}], "parameters"`, "security"},
		"a maximum lowered":         {`200`, `100`, "maximum 100"},
		"a minimum raised":          {`"minimum": 1`, `"minimum": 2`, "minimum 2"},
		"a new limit":               {`"note": {`, `"note": {"maxLength": 9, `, "maxLength 9"},
		"a default changed":         {`50`, `20`, "by default 50"},

		"a new route":           {`"paths": {`, `"paths": {"/more": {"get": {"parameters": [{"in": "query", "name": "q", "required": true}]}}, `, ""},
		"a new status":          {`"409": {},`, `"409": {}, "429": {},`, ""},
		"a new answer field":    {`"size"`, `"colour": {"type": "string"}, "size"`, ""},
		"a new optional field":  {`"note"`, `"tag": {"type": "string", "maxLength": 9}, "note"`, ""},
		"a new value":           {`"a", "b"`, `"a", "b", "c"`, ""},
		"a maximum raised":      {`200`, `1000`, ""},
		"a field made optional": {`["kind"]`, `[]`, ""},
	})
}
