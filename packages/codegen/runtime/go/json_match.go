package runtime

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
)

// decodeFirstMatch sets the first of a union's fields that can hold the value. A later object takes
// over if it declares all the keys that the first does, and more of them.
func decodeFirstMatch(data []byte, fields []reflect.Value) error {
	failure := errors.New("the value matches no member of the union")
	var chosen reflect.Value
	for _, field := range fields {
		if chosen.IsValid() && !declaresMore(data, field.Type(), chosen.Type()) {
			continue
		}
		if !matches(data, field.Type()) {
			continue
		}
		if failure = decode(data, field); failure != nil {
			field.SetZero()
			continue
		}
		if chosen.IsValid() {
			chosen.SetZero()
		}
		chosen = field
	}
	if chosen.IsValid() {
		return nil
	}
	return failure
}

func declaresMore(data []byte, later, earlier reflect.Type) bool {
	holdsObject := func(t reflect.Type) bool { return t.Kind() == reflect.Pointer && isObject(t.Elem()) }
	if !holdsObject(later) || !holdsObject(earlier) {
		return false
	}
	more, fewer := givenKeys(data, later.Elem()), givenKeys(data, earlier.Elem())
	isMissing := func(name string) bool { return !slices.Contains(more, name) }
	return len(more) > len(fewer) && !slices.ContainsFunc(fewer, isMissing)
}

// givenKeys lists the keys of an object's struct that the value has.
func givenKeys(data []byte, target reflect.Type) (names []string) {
	object, _ := readObject(data)
	for i := range target.NumField() - 1 {
		k := keyOf(target.Field(i))
		if value, _ := k.take(object); value != nil {
			names = append(names, k.names[0])
		}
	}
	return names
}

// isObject tells an object's struct from a union's, and from any other type.
func isObject(target reflect.Type) bool {
	if target.Kind() != reflect.Struct {
		return false
	}
	return target.Field(target.NumField()-1).Tag.Get("json") == "-"
}

// matches makes the checks that tell a union's members apart, and that decoding leaves out.
func matches(data []byte, target reflect.Type) bool {
	if target == reflect.TypeFor[json.RawMessage]() {
		return true
	}
	isNull := kindOf(data) == "null"
	switch target.Kind() {
	case reflect.Interface:
		return true
	case reflect.Pointer:
		return isNull || matches(data, target.Elem())
	case reflect.Slice:
		var items []json.RawMessage
		return json.Unmarshal(data, &items) == nil && allMatch(items, target.Elem())
	case reflect.Map:
		var object rawObject
		return json.Unmarshal(data, &object) == nil &&
			allMatch(slices.Collect(maps.Values(object)), target.Elem())
	case reflect.Struct:
		if isObject(target) {
			return objectMatches(data, target)
		}
		// A union inside the value chooses among its objects when it is decoded.
		return kindOf(data) == "an object" || slices.ContainsFunc(reflect.VisibleFields(target),
			func(option reflect.StructField) bool { return matches(data, option.Type) })
	}
	return kindOf(data) == kindFor(target)
}

func allMatch(items []json.RawMessage, target reflect.Type) bool {
	return !slices.ContainsFunc(items, func(item json.RawMessage) bool { return !matches(item, target) })
}

func objectMatches(data []byte, target reflect.Type) bool {
	object, err := readObject(data)
	if err != nil {
		return false
	}
	last := target.NumField() - 1
	for i := range last {
		field := target.Field(i)
		value, err := keyOf(field).take(object)
		if err != nil || value != nil && !(isListed(value, field) && matches(value, field.Type)) {
			return false
		}
	}
	return len(object) == 0 || target.Field(last).Tag.Get("closed") == ""
}

// isListed reports whether a value is one of its field's fixed values, if the field lists any.
func isListed(value []byte, field reflect.StructField) bool {
	listed := tagList(field, "values")
	text := string(value)
	if kindOf(value) == "a string" && json.Unmarshal(value, &text) != nil {
		return false
	}
	return listed == nil || slices.Contains(listed, text)
}
