package reference

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// field is a parameter or a property.
type field struct {
	Name, In, Description string
	// Object is the name of the object that the field holds, or holds a list of.
	Object, Type       string
	List, Null, Needed bool
	Rules              []string
}

// fieldsOf lists an object's fields in the order in which they are sent.
func fieldsOf(schemas huma.Registry, ref string) (fields []field) {
	schema := schemas.SchemaFromRef(ref)
	if schema == nil {
		return nil
	}
	for _, member := range reflect.VisibleFields(schemas.TypeFromRef(ref)) {
		name, _, _ := strings.Cut(member.Tag.Get("json"), ",")
		if property := schema.Properties[name]; property != nil {
			fields = append(fields, newField(name, property, slices.Contains(schema.Required, name)))
		}
	}
	return fields
}

func newField(name string, schema *huma.Schema, needed bool) field {
	f := field{Name: name, Description: schema.Description, Null: schema.Nullable, Needed: needed}
	if len(schema.AnyOf) > 0 {
		schema, f.Null = schema.AnyOf[0], true
	}
	if schema.Items != nil {
		schema, f.List = schema.Items, true
	}
	switch {
	case schema.Ref != "":
		f.Object = path.Base(schema.Ref)
	case schema.Format == "date-time":
		f.Type = "time"
	case schema.Type == "":
		f.Type = "object"
	default:
		f.Type = schema.Type
	}
	f.Rules = rulesOf(schema)
	return f
}

func rulesOf(schema *huma.Schema) (rules []string) {
	if len(schema.Enum) > 0 {
		values := make([]string, len(schema.Enum))
		for i, value := range schema.Enum {
			values[i] = fmt.Sprintf("`%v`", value)
		}
		rules = append(rules, "One of "+strings.Join(values, ", ")+".")
	}
	if schema.MaxLength != nil {
		rules = append(rules, fmt.Sprintf("At most %d characters.", *schema.MaxLength))
	}
	if schema.Minimum != nil && schema.Maximum != nil {
		rules = append(rules, fmt.Sprintf("From %.0f to %.0f.", *schema.Minimum, *schema.Maximum))
	}
	if schema.Default != nil {
		rules = append(rules, fmt.Sprintf("By default, %v.", schema.Default))
	}
	return rules
}
