package reference

import (
	"encoding/json"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const jsonType = "application/json"

type page struct {
	Info     *huma.Info
	Sections []section
	Objects  []object
}

type section struct {
	Tag        *huma.Tag
	Operations []operation
}

type operation struct {
	ID, Method, Path, Summary, Description string

	Parameters, Body []field
	Responses        []response
	Command, Answer  string
}

type response struct {
	Status, Description string
	// Object is empty for a problem.
	Object string
}

type object struct {
	Name   string
	Fields []field
}

func newPage(document *huma.OpenAPI) page {
	p := page{Info: document.Info}
	schemas := document.Components.Schemas
	for _, tag := range document.Tags {
		s := section{Tag: tag}
		for _, route := range slices.Sorted(maps.Keys(document.Paths)) {
			for _, op := range []*huma.Operation{document.Paths[route].Post, document.Paths[route].Get} {
				if op != nil && slices.Contains(op.Tags, tag.Name) {
					s.Operations = append(s.Operations, newOperation(schemas, op))
				}
			}
		}
		p.Sections = append(p.Sections, s)
	}
	for _, name := range slices.Sorted(maps.Keys(schemas.Map())) {
		if !strings.HasSuffix(name, "Request") { // those are shown with their operation
			p.Objects = append(p.Objects, object{Name: name, Fields: fieldsOf(schemas, "#/components/schemas/"+name)})
		}
	}
	return p
}

func newOperation(schemas huma.Registry, op *huma.Operation) operation {
	o := operation{ID: op.OperationID, Method: op.Method, Path: op.Path, Summary: op.Summary, Description: op.Description, Command: command(op)}
	for _, param := range op.Parameters {
		f := newField(param.Name, param.Schema, param.Required)
		f.In, f.Description = param.In, param.Description
		o.Parameters = append(o.Parameters, f)
	}
	if body := jsonBody(op); body != nil {
		o.Body = fieldsOf(schemas, body.Schema.Ref)
	}
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		r := response{Status: status, Description: op.Responses[status].Description}
		if content := op.Responses[status].Content[jsonType]; content != nil {
			r.Object, o.Answer = path.Base(content.Schema.Ref), indented(content.Example, "")
		}
		o.Responses = append(o.Responses, r)
	}
	return o
}

func jsonBody(op *huma.Operation) *huma.MediaType {
	if op.RequestBody == nil {
		return nil
	}
	return op.RequestBody.Content[jsonType]
}

// command writes the operation's example as a curl command. There is none for
// a POST that takes no key: only a provider can sign one.
func command(op *huma.Operation) string {
	url := op.Path
	for _, param := range op.Parameters {
		if example, ok := param.Example.(string); ok {
			url = strings.ReplaceAll(url, "{"+param.Name+"}", example)
		}
	}
	lines := []string{`curl "$ONCEBOARD_URL` + url + `"`}
	switch {
	case len(op.Security) == 0 && op.Method == http.MethodPost:
		return ""
	case op.Responses["403"] != nil:
		lines = append(lines, `-H "Authorization: Bearer $ONCEBOARD_OPERATOR_KEY"`)
	case len(op.Security) > 0:
		lines = append(lines, `-H "Authorization: Bearer $ONCEBOARD_API_KEY"`)
	}
	if body := jsonBody(op); body != nil && body.Example != nil {
		lines = append(lines, "--json '"+indented(body.Example, "  ")+"'")
	} else if op.Method == http.MethodPost {
		lines = append(lines, "-X POST")
	}
	return strings.Join(lines, " \\\n  ")
}

func indented(example any, margin string) string {
	text, _ := json.MarshalIndent(example, margin, "  ") // it has been marshalled as part of the document
	return string(text)
}
