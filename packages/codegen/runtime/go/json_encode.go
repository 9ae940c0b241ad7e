package runtime

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
)

// jsonEntry is a key of an object, and its value.
type jsonEntry struct {
	name  string
	value reflect.Value
}

func marshalValue(value any) ([]byte, error) {
	var out bytes.Buffer
	err := encodeValue(&out, reflect.ValueOf(value))
	return out.Bytes(), err
}

func encodeValue(out *bytes.Buffer, value reflect.Value) error {
	switch t := value.Type(); {
	case canBeNil(t) && value.IsNil(), t == rawType:
		return encodeStock(out, value)
	case t.Kind() == reflect.Interface:
		switch value.Interface().(type) {
		case string, []any, map[string]any:
			return encodeValue(out, value.Elem())
		}
	case kindOf(t) == numberKind:
		return encodeStock(out, value)
	case t.Kind() == reflect.Pointer:
		return encodeValue(out, value.Elem())
	case t.Kind() == reflect.String:
		quoteText(out, value.String())
		return nil
	case t.Kind() == reflect.Slice:
		return encodeList(out, value)
	case t.Kind() == reflect.Map:
		return encodeEntries(out, mapEntries(value))
	case isObject(t):
		return encodeEntries(out, objectEntries(value, nil))
	case isUnion(t):
		return encodeUnion(out, value)
	}
	return encodeStock(out, value)
}

// encodeStock leaves a value to encoding/json.
func encodeStock(out *bytes.Buffer, value reflect.Value) error {
	text, err := json.Marshal(value.Interface())
	out.Write(text)
	return err
}

func encodeList(out *bytes.Buffer, list reflect.Value) error {
	out.WriteByte('[')
	for i := range list.Len() {
		if i > 0 {
			out.WriteByte(',')
		}
		if err := encodeValue(out, list.Index(i)); err != nil {
			return err
		}
	}
	return out.WriteByte(']')
}

func encodeEntries(out *bytes.Buffer, entries []jsonEntry) error {
	out.WriteByte('{')
	for i, entry := range entries {
		if i > 0 {
			out.WriteByte(',')
		}
		quoteText(out, entry.name)
		out.WriteByte(':')
		if err := encodeValue(out, entry.value); err != nil {
			return nestedError{entry.name, err}
		}
	}
	return out.WriteByte('}')
}

func mapEntries(value reflect.Value) (entries []jsonEntry) {
	for name, item := range value.Seq2() {
		entries = append(entries, jsonEntry{name.String(), item})
	}
	slices.SortFunc(entries, func(a, b jsonEntry) int { return cmp.Compare(a.name, b.name) })
	return entries
}
