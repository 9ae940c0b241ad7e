package runtime

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"
)

// jsonKind is a JSON type, as an error names it.
type jsonKind string

const (
	objectKind  jsonKind = "an object"
	listKind    jsonKind = "a list"
	stringKind  jsonKind = "a string"
	numberKind  jsonKind = "a number"
	booleanKind jsonKind = "a boolean"
	nullKind    jsonKind = "null"
)

// jsonNode is a JSON value. The text is parsed once, however many members of a union try it.
type jsonNode struct {
	kind    jsonKind
	raw     []byte
	items   []*jsonNode
	entries map[string]*jsonNode
	// What each union made of this value. Without it, nested unions take exponential time.
	asUnion map[reflect.Type]unionAttempt
}

func parseNode(data []byte) (*jsonNode, error) {
	if !utf8.Valid(data) || !json.Valid(data) {
		return nil, errors.New("the text is not JSON in UTF-8")
	}
	tokens := json.NewDecoder(bytes.NewReader(data))
	tokens.UseNumber()
	return nextNode(tokens, data), nil
}

// nextNode reads one value. The text is known to be valid, so no token fails.
func nextNode(tokens *json.Decoder, data []byte) *jsonNode {
	n, start := &jsonNode{kind: nullKind}, tokens.InputOffset()
	switch token, _ := tokens.Token(); token.(type) {
	case string:
		n.kind = stringKind
	case json.Number:
		n.kind = numberKind
	case bool:
		n.kind = booleanKind
	case json.Delim:
		if token == json.Delim('[') {
			n.kind = listKind
			for tokens.More() {
				n.items = append(n.items, nextNode(tokens, data))
			}
		} else {
			n.kind, n.entries = objectKind, map[string]*jsonNode{}
			for tokens.More() {
				name := unquoteText(nextNode(tokens, data).raw)
				n.entries[name] = nextNode(tokens, data)
			}
		}
		tokens.Token()
	}
	n.raw = bytes.TrimLeft(data[start:tokens.InputOffset()], ",: \t\r\n")
	return n
}

// freeForm keeps each number as a json.Number, so that none is rounded.
func (n *jsonNode) freeForm() any {
	switch n.kind {
	case objectKind:
		entries := make(map[string]any, len(n.entries))
		for name, entry := range n.entries {
			entries[name] = entry.freeForm()
		}
		return entries
	case listKind:
		items := make([]any, len(n.items))
		for i, item := range n.items {
			items[i] = item.freeForm()
		}
		return items
	case stringKind:
		return unquoteText(n.raw)
	case numberKind:
		return json.Number(n.raw)
	case booleanKind:
		return n.raw[0] == 't'
	}
	return nil
}

func (n *jsonNode) expect(kind jsonKind) error {
	if n.kind != kind {
		return fmt.Errorf("expected %s, got %s", kind, n.kind)
	}
	return nil
}

// nestedError is a fault under a key or an index.
type nestedError struct {
	step  string
	cause error
}

func (e nestedError) Error() string {
	var steps []string
	var cause error = e
	for nested, ok := e, true; ok; nested, ok = cause.(nestedError) {
		steps, cause = append(steps, nested.step), nested.cause
	}
	return strings.Join(append(steps, cause.Error()), ": ")
}
