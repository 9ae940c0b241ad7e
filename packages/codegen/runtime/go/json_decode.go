package runtime

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
)

var (
	rawType    = reflect.TypeFor[json.RawMessage]()
	numberType = reflect.TypeFor[json.Number]()
	bigIntType = reflect.TypeFor[big.Int]()
)

// unmarshalValue leaves the target as it was if the text does not fit.
func unmarshalValue[T any](data []byte, target *T) error {
	n, err := parseNode(data)
	if err != nil {
		return err
	}
	var value T
	if err := decodeNode(n, reflect.ValueOf(&value).Elem(), false); err != nil {
		return err
	}
	*target = value
	return nil
}

// decodeNode fills a zero target. In a trial, which is a union trying a member, fixed values and closed
// objects are checked too.
func decodeNode(n *jsonNode, target reflect.Value, trial bool) error {
	t := target.Type()
	switch {
	case t == rawType:
		target.SetBytes(bytes.Clone(n.raw))
		return nil
	case n.kind == nullKind && canBeNil(t):
		return nil
	case t.Kind() == reflect.Interface:
		target.Set(reflect.ValueOf(n.freeForm()))
		return nil
	case t.Kind() == reflect.Pointer:
		target.Set(reflect.New(t.Elem()))
		return decodeNode(n, target.Elem(), trial)
	case isUnion(t):
		return decodeUnion(n, target)
	case t.Kind() == reflect.Struct && !isObject(t):
		return json.Unmarshal(n.raw, target.Addr().Interface())
	}
	if err := n.expect(kindOf(t)); err != nil {
		return err
	}
	switch n.kind {
	case objectKind:
		if t.Kind() == reflect.Map {
			return decodeMap(n, target, trial)
		}
		return decodeObject(n, target, trial)
	case listKind:
		return decodeList(n, target, trial)
	case numberKind:
		return decodeNumber(n.raw, target)
	case stringKind:
		target.SetString(unquoteText(n.raw))
	case booleanKind:
		target.SetBool(n.raw[0] == 't')
	}
	return nil
}

func decodeList(n *jsonNode, target reflect.Value, trial bool) error {
	target.Set(reflect.MakeSlice(target.Type(), len(n.items), len(n.items)))
	for i, item := range n.items {
		if err := decodeNode(item, target.Index(i), trial); err != nil {
			return nestedError{strconv.Itoa(i), err}
		}
	}
	return nil
}

func decodeMap(n *jsonNode, target reflect.Value, trial bool) error {
	t := target.Type()
	target.Set(reflect.MakeMap(t))
	for _, name := range slices.Sorted(maps.Keys(n.entries)) {
		value := reflect.New(t.Elem()).Elem()
		if err := decodeNode(n.entries[name], value, trial); err != nil {
			return nestedError{strconv.Quote(name), err}
		}
		target.SetMapIndex(reflect.ValueOf(name).Convert(t.Key()), value)
	}
	return nil
}

// decodeNumber refuses an integer that the target would round.
func decodeNumber(raw []byte, target reflect.Value) error {
	text := string(raw)
	float, err := strconv.ParseFloat(text, 64)
	hasOnlyDigits := !bytes.ContainsAny(raw, ".eE")
	if target.CanFloat() {
		if err == nil && (!hasOnlyDigits || strconv.FormatFloat(float, 'f', -1, 64) == text) {
			target.SetFloat(float)
			return nil
		}
	} else {
		// JSON Schema takes 5.0 and 1e3 for integers.
		if target.Type() != numberType && float == math.Trunc(float) && math.Abs(float) < 1<<53 {
			text = strconv.FormatInt(int64(float), 10)
		}
		if json.Unmarshal([]byte(text), target.Addr().Interface()) == nil {
			return nil
		}
	}
	return fmt.Errorf("%.60s does not fit the type %s", raw, target.Kind())
}

func canBeNil(t reflect.Type) bool {
	kinds := []reflect.Kind{reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map}
	return slices.Contains(kinds, t.Kind())
}

// kindOf gives the JSON type that a Go type holds.
func kindOf(t reflect.Type) jsonKind {
	if t == numberType || t == bigIntType {
		return numberKind
	}
	switch t.Kind() {
	case reflect.Pointer:
		return kindOf(t.Elem())
	case reflect.Struct, reflect.Map:
		return objectKind
	case reflect.Slice:
		return listKind
	case reflect.String:
		return stringKind
	case reflect.Bool:
		return booleanKind
	}
	return numberKind
}
