package runtime

import (
	"bytes"
	"encoding/json"
	"errors"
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
	names    []string
	optional bool
	// Null reads as absent unless one of these is set.
	nullable, refusesNull bool
	// The fixed values that tell a union's members apart.
	values []string
}

func keyOf(field reflect.StructField) key {
	written, optional := strings.CutSuffix(field.Tag.Get("json"), ",omitzero")
	nullable := field.Tag.Get("nullable")
	return key{
		names:       append([]string{written}, tagList(field, "also")...),
		optional:    optional,
		nullable:    nullable == "true",
		refusesNull: nullable == "false",
		values:      tagList(field, "values"),
	}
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

// find returns the value under any of the key's names, or nil for none.
func (k key) find(object *jsonNode) (found *jsonNode, err error) {
	var foundName string
	for _, name := range k.names {
		value := object.entries[name]
		if value == nil {
			continue
		}
		if value.kind == nullKind && k.refusesNull {
			return nil, nestedError{name, errors.New("expected a number, got null")}
		}
		if value.kind == nullKind && !k.nullable {
			continue
		}
		if found != nil && !reflect.DeepEqual(found.freeForm(), value.freeForm()) {
			return nil, fmt.Errorf("%q and %q are one key, but have different values", foundName, name)
		}
		found, foundName = value, name
	}
	if found == nil && !k.optional {
		return nil, fmt.Errorf("the key %q is required", k.names[0])
	}
	return found, nil
}

func (k key) allows(value *jsonNode) bool {
	return k.values == nil || slices.Contains(k.values, fmt.Sprint(value.freeForm()))
}

// isObject reports whether a type is a struct whose last field is Extra.
func isObject(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Field(t.NumField()-1).Tag.Get("json") == "-"
}

func decodeObject(n *jsonNode, target reflect.Value, trial bool) error {
	t, last := target.Type(), target.NumField()-1
	for removed := range slices.Chunk(tagList(t.Field(last), "removed"), 2) {
		if name, advice := removed[0], removed[1]; n.entries[name] != nil {
			return fmt.Errorf("%s: this key was removed; %s", name, advice)
		}
	}
	rest := maps.Clone(n.entries)
	for i := range last {
		k := keyOf(t.Field(i))
		value, err := k.find(n)
		if err != nil {
			return err
		}
		for _, name := range k.names {
			delete(rest, name)
		}
		switch {
		case value == nil:
		case trial && !k.allows(value):
			return nestedError{k.names[0], fmt.Errorf("%.60s is not a listed value", value.raw)}
		case k.optional && value.kind == nullKind:
			// The field's nil means absent, so only Extra can remember the null.
			rest[k.names[0]] = value
		default:
			if err := decodeNode(value, target.Field(i), trial); err != nil {
				return nestedError{k.names[0], err}
			}
		}
	}
	if trial && t.Field(last).Tag.Get("closed") != "" && hasUnknownKey(n, t) {
		return errors.New("the object has an unknown key")
	}
	if len(rest) > 0 {
		extra := map[string]json.RawMessage{}
		for name, value := range rest {
			extra[name] = bytes.Clone(value.raw)
		}
		target.Field(last).Set(reflect.ValueOf(extra))
	}
	return nil
}

func hasUnknownKey(n *jsonNode, object reflect.Type) bool {
	return len(declaredKeys(n, object)) < len(n.entries)
}

// declaredKeys lists the keys of a value that an object's struct has a field for.
func declaredKeys(n *jsonNode, object reflect.Type) (names []string) {
	for i := range object.NumField() - 1 {
		for _, name := range keyOf(object.Field(i)).names {
			if n.entries[name] != nil {
				names = append(names, name)
			}
		}
	}
	return names
}

// objectEntries lists the fields, then Extra. A field left at zero takes its value from fallback.
func objectEntries(object reflect.Value, fallback map[string]any) (entries []jsonEntry) {
	last := object.NumField() - 1
	extra := maps.Clone(object.Field(last).Interface().(map[string]json.RawMessage))
	for i := range last {
		k, value := keyOf(object.Type().Field(i)), object.Field(i)
		if value.IsZero() {
			if at := slices.IndexFunc(k.names, func(name string) bool { return fallback[name] != nil }); at >= 0 {
				value = reflect.ValueOf(fallback[k.names[at]])
			} else if k.optional {
				continue
			} else if !k.nullable {
				value = emptyIfNil(value)
			}
		}
		delete(extra, k.names[0])
		entries = append(entries, jsonEntry{k.names[0], value})
	}
	return append(entries, mapEntries(reflect.ValueOf(extra))...)
}

// emptyIfNil keeps a required list or map from being written as null.
func emptyIfNil(zero reflect.Value) reflect.Value {
	switch zero.Kind() {
	case reflect.Slice:
		return reflect.ValueOf([]any{})
	case reflect.Map:
		return reflect.ValueOf(map[string]any{})
	}
	return zero
}
