// Package reference renders an OpenAPI document as one page for people. The page
// runs no script and loads nothing.
package reference

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/http"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	style string

	layout = template.Must(template.New("page").Funcs(template.FuncMap{
		"prose": prose, "inline": inline, "style": func() template.CSS { return template.CSS(style) },
	}).Parse(pageSource))
)

// Handler serves the page for a document that will not change.
func Handler(document *huma.OpenAPI) http.Handler {
	var html bytes.Buffer
	if err := layout.Execute(&html, newPage(document)); err != nil {
		panic(err) // both are part of the binary
	}
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
		_, _ = w.Write(html.Bytes())
	})
}

// The little Markdown that descriptions use.
var (
	codeSpan   = regexp.MustCompile("`([^`]+)`")
	strongSpan = regexp.MustCompile(`\*\*([^*]+)\*\*`)
)

func inline(markdown string) template.HTML {
	html := codeSpan.ReplaceAllString(template.HTMLEscapeString(markdown), "<code>$1</code>")
	return template.HTML(strongSpan.ReplaceAllString(html, "<strong>$1</strong>"))
}

// prose sets apart a paragraph that opens in bold.
func prose(markdown string) (html template.HTML) {
	for paragraph := range strings.SplitSeq(markdown, "\n\n") {
		if strings.HasPrefix(paragraph, "**") {
			html += `<p class="callout">` + inline(paragraph) + "</p>"
		} else {
			html += "<p>" + inline(paragraph) + "</p>"
		}
	}
	return html
}
