package runtime

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// rawObject is a JSON object whose values are not decoded yet.
type rawObject = map[string]json.RawMessage

// key is what a struct tag says about its field.
type key struct {
	camel, snake       string
	optional, nullable bool
}

func keyOf(field reflect.StructField) key {
	camel, optional := strings.CutSuffix(field.Tag.Get("json"), ",omitzero")
	snake, differs := field.Tag.Lookup("snake")
	if !differs {
		snake = camel
	}
	return key{camel, snake, optional, field.Tag.Get("nullable") != ""}
}

// take removes both spellings from the object and returns their value, or nil if there is none.
func (k key) take(object rawObject) (json.RawMessage, error) {
	var found json.RawMessage
	for _, name := range []string{k.camel, k.snake} {
		value, present := object[name]
		delete(object, name)
		if !present || kindOf(value) == "null" && !k.nullable {
			continue
		}
		if found != nil && !sameJSON(found, value) {
			return nil, fmt.Errorf("%q and %q are one key, but have different values", k.camel, k.snake)
		}
		found = value
	}
	if found == nil && !k.optional {
		return nil, fmt.Errorf("the key %q is required", k.camel)
	}
	return found, nil
}

// unmarshalObject fills a struct whose last field is Extra.
func unmarshalObject(data []byte, target any) error {
	object, err := readObject(data)
	if err != nil {
		return err
	}
	fields := reflect.ValueOf(target).Elem()
	fields.SetZero()
	last := fields.NumField() - 1
	for i := range last {
		k := keyOf(fields.Type().Field(i))
		value, err := k.take(object)
		if err != nil {
			return err
		}
		if value == nil {
			continue
		}
		if k.optional && kindOf(value) == "null" {
			// The field's nil means absent, so only Extra can remember the null.
			object[k.camel] = value
		} else if err := decode(value, fields.Field(i)); err != nil {
			return fmt.Errorf("%s: %w", k.camel, err)
		}
	}
	if len(object) > 0 {
		fields.Field(last).Set(reflect.ValueOf(object))
	}
	return nil
}

func marshalObject(source any) ([]byte, error) {
	return writeObject(reflect.ValueOf(source), nil)
}

// writeObject writes the fields, then Extra. A field left at zero takes its value from fallback.
func writeObject(fields reflect.Value, fallback map[string]any) ([]byte, error) {
	var entries [][]byte
	add := func(name string, value any) error {
		entry, err := json.Marshal(map[string]any{name: value})
		if err == nil {
			entries = append(entries, entry[1:len(entry)-1])
		}
		return err
	}
	last := fields.NumField() - 1
	extra := maps.Clone(fields.Field(last).Interface().(rawObject))
	for i := range last {
		k, field := keyOf(fields.Type().Field(i)), fields.Field(i)
		value := field.Interface()
		if field.IsZero() {
			if given, ok := fallback[k.camel]; ok {
				value = given
			} else if k.optional {
				continue
			} else if !k.nullable {
				value = emptyIfNil(field)
			}
		}
		delete(extra, k.camel)
		if err := add(k.camel, value); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(extra)) {
		if err := add(name, extra[name]); err != nil {
			return nil, err
		}
	}
	return slices.Concat([]byte("{"), bytes.Join(entries, []byte(",")), []byte("}")), nil
}

// union describes a struct that has one pointer for each member of a tagged union.
type union struct {
	camel, snake string
	members      []member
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
	raw, err := key{camel: u.camel, snake: u.snake}.take(object)
	if err != nil {
		return err
	}
	var tag any
	if err := json.Unmarshal(raw, &tag); err != nil {
		return err
	}
	at := slices.IndexFunc(u.members, func(m member) bool { return slices.Contains(m.tags, tag) })
	if at < 0 {
		return fmt.Errorf("%s: unknown tag %.60s", u.camel, raw)
	}
	for _, m := range u.members {
		reflect.ValueOf(m.field).Elem().SetZero()
	}
	return json.Unmarshal(data, u.members[at].field)
}

func (u union) marshal() ([]byte, error) {
	set := slices.DeleteFunc(u.members, func(m member) bool {
		return reflect.ValueOf(m.field).Elem().IsNil()
	})
	if len(set) != 1 {
		return nil, errNotOneField
	}
	tag := map[string]any{}
	if len(set[0].tags) == 1 {
		tag[u.camel] = set[0].tags[0]
	}
	return writeObject(reflect.ValueOf(set[0].field).Elem().Elem(), tag)
}

var errNotOneField = errors.New("exactly one field of a union must be set")

// unmarshalEither fills a struct that has one field for each JSON type that the value can have.
func unmarshalEither(data []byte, target any, nullable bool) error {
	fields := reflect.ValueOf(target).Elem()
	fields.SetZero()
	if nullable && kindOf(data) == "null" {
		return nil
	}
	var kinds []string
	for i := range fields.NumField() {
		kind := kindFor(fields.Field(i).Type())
		if kind == kindOf(data) {
			return decode(data, fields.Field(i))
		}
		kinds = append(kinds, kind)
	}
	return fmt.Errorf("expected %s, got %s", strings.Join(kinds, " or "), kindOf(data))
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

func readObject(data []byte) (object rawObject, err error) {
	if kind := kindOf(data); kind != "an object" {
		return nil, fmt.Errorf("expected an object, got %s", kind)
	}
	err = json.Unmarshal(data, &object)
	return object, err
}

// decode reads numbers inside free-form values as json.Number, so that none is rounded.
func decode(data []byte, field reflect.Value) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(field.Addr().Interface())
}

func sameJSON(a, b []byte) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

// emptyIfNil keeps a required list or map from being written as null.
func emptyIfNil(zero reflect.Value) any {
	switch zero.Kind() {
	case reflect.Slice:
		return []any{}
	case reflect.Map:
		return rawObject{}
	}
	return zero.Interface()
}

func kindOf(data []byte) string {
	data = bytes.TrimSpace(data)
	if len(data) == 0 {
		return "nothing"
	}
	switch data[0] {
	case '{':
		return "an object"
	case '[':
		return "a list"
	case '"':
		return "a string"
	case 't', 'f':
		return "a boolean"
	case 'n':
		return "null"
	}
	return "a number"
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
