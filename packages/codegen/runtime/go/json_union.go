package runtime

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

var errNotOneField = errors.New("exactly one field of a union must be set")

// union describes a struct that has one pointer for each member of a tagged union.
type union struct {
	tagNames []string
	members  []member
	// Where the tag is optional, this remembers that a value came without it.
	cameUntagged *bool
}

type member struct {
	field any
	tags  []any
}

func (u union) unmarshal(data []byte) error {
	object, err := readObject(data)
	if err != nil {
		return err
	}
	raw, err := key{names: u.tagNames, optional: u.cameUntagged != nil}.take(object)
	if err != nil {
		return err
	}
	var fields []reflect.Value
	for _, m := range u.members {
		field := reflect.ValueOf(m.field).Elem()
		field.SetZero()
		fields = append(fields, field)
	}
	if u.cameUntagged != nil {
		*u.cameUntagged = raw == nil
	}
	if raw == nil {
		return decodeFirstMatch(data, fields)
	}
	var tag any
	if err := json.Unmarshal(raw, &tag); err != nil {
		return err
	}
	at := slices.IndexFunc(u.members, func(m member) bool { return slices.Contains(m.tags, tag) })
	if at < 0 {
		return fmt.Errorf("%s: unknown tag %.60s", u.tagNames[0], raw)
	}
	return decode(data, fields[at])
}

func (u union) marshal() ([]byte, error) {
	set := slices.DeleteFunc(u.members, func(m member) bool {
		return reflect.ValueOf(m.field).Elem().IsNil()
	})
	if len(set) != 1 {
		return nil, errNotOneField
	}
	tag := map[string]any{}
	if len(set[0].tags) == 1 && (u.cameUntagged == nil || !*u.cameUntagged) {
		tag[u.tagNames[0]] = set[0].tags[0]
	}
	return writeObject(reflect.ValueOf(set[0].field).Elem().Elem(), tag)
}

// unmarshalEither fills a struct that has one field for each option of an untagged union.
func unmarshalEither(data []byte, target any, nullable bool) error {
	fields := reflect.ValueOf(target).Elem()
	fields.SetZero()
	given := kindOf(data)
	if nullable && given == "null" {
		return nil
	}
	var kinds []string
	var candidates []reflect.Value
	for i := range fields.NumField() {
		kind := kindFor(fields.Field(i).Type())
		if kind == given {
			candidates = append(candidates, fields.Field(i))
		} else if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	switch len(candidates) {
	case 0:
		return fmt.Errorf("expected %s, got %s", strings.Join(kinds, " or "), given)
	case 1:
		return decode(data, candidates[0])
	}
	return decodeFirstMatch(data, candidates)
}

func marshalEither(source any, nullable bool) ([]byte, error) {
	fields := reflect.ValueOf(source)
	var set []any
	for i := range fields.NumField() {
		if !fields.Field(i).IsNil() {
			set = append(set, fields.Field(i).Interface())
		}
	}
	if len(set) == 0 && nullable {
		return []byte("null"), nil
	}
	if len(set) != 1 {
		return nil, errNotOneField
	}
	return json.Marshal(set[0])
}

func kindFor(field reflect.Type) string {
	switch field.Kind() {
	case reflect.Pointer:
		return kindFor(field.Elem())
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice:
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "a boolean"
	}
	return "a number"
}
