package runtime

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"
)

// key is what a struct tag says about its field.
type key struct {
	// Every name that is read. The first is the one that is written.
	names              []string
	optional, nullable bool
}

func keyOf(field reflect.StructField) key {
	written, optional := strings.CutSuffix(field.Tag.Get("json"), ",omitzero")
	names := []string{written}
	for _, spelling := range []string{"snake", "camel"} {
		if name, differs := field.Tag.Lookup(spelling); differs {
			names = append(names, name)
		}
	}
	return key{append(names, tagList(field, "former")...), optional, field.Tag.Get("nullable") != ""}
}

// tagList reads a struct tag whose items are percent-encoded and separated by commas.
func tagList(field reflect.StructField, name string) (items []string) {
	if list, present := field.Tag.Lookup(name); present {
		for item := range strings.SplitSeq(list, ",") {
			text, _ := url.PathUnescape(item)
			items = append(items, text)
		}
	}
	return items
}

// take removes each of the key's names from the object, and returns their value, or nil for none.
func (k key) take(object rawObject) (found json.RawMessage, err error) {
	var foundName string
	for _, name := range k.names {
		value, present := object[name]
		delete(object, name)
		if !present || kindOf(value) == "null" && !k.nullable {
			continue
		}
		if found != nil && !sameJSON(found, value) {
			return nil, fmt.Errorf("%q and %q are one key, but have different values", foundName, name)
		}
		found, foundName = value, name
	}
	if found == nil && !k.optional {
		return nil, fmt.Errorf("the key %q is required", k.names[0])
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
			object[k.names[0]] = value
		} else if err := decode(value, fields.Field(i)); err != nil {
			return fmt.Errorf("%s: %w", k.names[0], err)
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
			if given, ok := fallback[k.names[0]]; ok {
				value = given
			} else if k.optional {
				continue
			} else if !k.nullable {
				value = emptyIfNil(field)
			}
		}
		delete(extra, k.names[0])
		if err := add(k.names[0], value); err != nil {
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
