package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func parseJSON(t *testing.T, text []byte) (value any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&value), "%s", text)
	return value
}

// valuesOf holds a JSON text to every value in it. Objects may gain fields.
func valuesOf(t *testing.T, text []byte) facts {
	t.Helper()
	f := facts{}
	var walk func(at string, value any)
	walk = func(at string, value any) {
		switch value := value.(type) {
		case map[string]any:
			f.offer("%s is an object", at)
			for name, field := range value {
				walk(at+"."+name, field)
			}
		case []any:
			f.offer("%s has %d items", at, len(value))
			for i, item := range value {
				walk(fmt.Sprintf("%s[%d]", at, i), item)
			}
		case string:
			f.offer("%s is %q", at, value)
		default:
			f.offer("%s is %v", at, value)
		}
	}
	walk("$", parseJSON(t, text))
	return f
}

// shapeOf holds a JSON text to its fields and their types.
func shapeOf(t *testing.T, text []byte) facts {
	t.Helper()
	f := facts{}
	var walk func(at string, value any)
	walk = func(at string, value any) {
		kind := ""
		switch value := value.(type) {
		case map[string]any:
			kind = "object"
			for name, field := range value {
				walk(at+"."+name, field)
			}
		case []any:
			kind = "array"
			for _, item := range value {
				walk(at+"[]", item)
			}
		case json.Number:
			kind = "number"
		case string:
			kind = "string"
		case bool:
			kind = "boolean"
		}
		f[at] = true
		if kind != "" {
			f.offer("%s %s", at, kind)
		}
	}
	walk("$", parseJSON(t, text))
	return f
}

func TestJSONCheckers_CatchBreaksAndAllowAdditions(t *testing.T) {
	t.Parallel()
	const text = `{"data": [{"id": "wal_1", "balance": 25}], "next_cursor": null}`
	requireVerdicts(t, text, func(text string) facts { return valuesOf(t, []byte(text)) }, map[string]edit{
		"another value":  {`25`, `26`, "balance"},
		"another type":   {`25`, `"25"`, "balance"},
		"a null removed": {`, "next_cursor": null`, ``, "next_cursor"},
		"a row doubled":  {`}]`, `}, {"id": "wal_1", "balance": 25}]`, "has 1 items"},
		"a new field":    {`25`, `25, "held": 0`, ""},
	})
	requireVerdicts(t, text, func(text string) facts { return shapeOf(t, []byte(text)) }, map[string]edit{
		"another type":    {`25`, `"25"`, "balance number"},
		"a field renamed": {`"id"`, `"key"`, "$.data[].id"},
		"a null removed":  {`, "next_cursor": null`, ``, "next_cursor"},
		"another value":   {`25`, `26`, ""},
		"a new field":     {`25`, `25, "held": 0`, ""},
	})
}
