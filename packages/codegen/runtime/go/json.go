package runtime

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
)

// rawObject is a JSON object whose values are not decoded yet.
type rawObject = map[string]json.RawMessage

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
