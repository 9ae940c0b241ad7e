package runtime

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// union describes a struct that has one field for each member, in order, of which one is set.
type union struct {
	// The names of the tag, and the values that select each member. An untagged union has neither.
	tagNames []string
	tags     [][]any
	// Where the tag is optional, this remembers that a value came without it.
	cameUntagged *bool
	// Whether null is a value, which sets no field.
	nullable bool
}

type unionStruct interface{ union() union }

// unionAttempt is the outcome of reading a value as some type.
type unionAttempt struct {
	value reflect.Value
	err   error
}

func isUnion(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[unionStruct]())
}

func membersOf(value reflect.Value) (members []reflect.Value) {
	for i := range value.NumField() {
		if field := value.Field(i); field.CanInterface() {
			members = append(members, field)
		}
	}
	return members
}

func decodeUnion(n *jsonNode, target reflect.Value) error {
	result, known := n.asUnion[target.Type()]
	if !known {
		pointer := reflect.New(target.Type())
		u, members := pointer.Interface().(unionStruct).union(), membersOf(pointer.Elem())
		result.value = pointer.Elem()
		if u.tagNames != nil {
			result.err = u.decodeTagged(n, members)
		} else if n.kind != nullKind || !u.nullable {
			result.err = decodeUntagged(n, members)
		}
		if n.asUnion == nil {
			n.asUnion = map[reflect.Type]unionAttempt{}
		}
		n.asUnion[target.Type()] = result
	}
	target.Set(result.value)
	return result.err
}

func (u union) decodeTagged(n *jsonNode, members []reflect.Value) error {
	if err := n.expect(objectKind); err != nil {
		return err
	}
	given, err := key{names: u.tagNames, optional: u.cameUntagged != nil}.find(n)
	if err != nil {
		return err
	}
	if given == nil {
		*u.cameUntagged = true
		return decodeFirstFit(n, members)
	}
	var tag any
	json.Unmarshal(given.raw, &tag)
	at := slices.IndexFunc(u.tags, func(tags []any) bool { return slices.Contains(tags, tag) })
	if at < 0 {
		return fmt.Errorf("%s: unknown tag %.60s", u.tagNames[0], given.raw)
	}
	return decodeNode(n, members[at], false)
}

func decodeUntagged(n *jsonNode, members []reflect.Value) error {
	var kinds []string
	var candidates []reflect.Value
	for _, member := range members {
		if kind := kindOf(member.Type()); kind == n.kind {
			candidates = append(candidates, member)
		} else if !slices.Contains(kinds, string(kind)) {
			kinds = append(kinds, string(kind))
		}
	}
	switch len(candidates) {
	case 0:
		return fmt.Errorf("expected %s, got %s", strings.Join(kinds, " or "), n.kind)
	case 1:
		return decodeNode(n, candidates[0], false)
	}
	return decodeFirstFit(n, candidates)
}

// decodeFirstFit sets the first member that can hold the value. A later one takes over if it
// knows more of the value's keys.
func decodeFirstFit(n *jsonNode, members []reflect.Value) (failure error) {
	var chosen reflect.Value
	for _, member := range members {
		if chosen.IsValid() && !knowsMore(n, member.Type(), chosen.Type()) {
			continue
		}
		if failure = decodeNode(n, member, true); failure != nil {
			member.SetZero()
			continue
		}
		if chosen.IsValid() {
			chosen.SetZero()
		}
		chosen = member
	}
	if chosen.IsValid() {
		return nil
	}
	return nestedError{"no member of the union fits; in the last", failure}
}

// knowsMore reports whether later declares all of the value's keys that earlier does, and more. A map
// knows more only than an object that declares none of them.
func knowsMore(n *jsonNode, later, earlier reflect.Type) bool {
	holdsObject := func(t reflect.Type) bool { return t.Kind() == reflect.Pointer && isObject(t.Elem()) }
	if !holdsObject(earlier) {
		return false
	}
	fewer := declaredKeys(n, earlier.Elem())
	if !holdsObject(later) {
		return later.Kind() == reflect.Map && len(fewer) == 0 && len(n.entries) > 0
	}
	more := declaredKeys(n, later.Elem())
	isMissing := func(name string) bool { return !slices.Contains(more, name) }
	return len(more) > len(fewer) && !slices.ContainsFunc(fewer, isMissing)
}

func encodeUnion(out *bytes.Buffer, value reflect.Value) error {
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	u, members := pointer.Interface().(unionStruct).union(), membersOf(value)
	isSet := func(member reflect.Value) bool { return !member.IsNil() }
	at := slices.IndexFunc(members, isSet)
	switch {
	case at < 0 && u.nullable:
		_, err := out.WriteString("null")
		return err
	case at < 0 || slices.ContainsFunc(members[at+1:], isSet):
		return errors.New("exactly one field of a union must be set")
	case u.tagNames == nil:
		return encodeValue(out, members[at])
	}
	tag := map[string]any{}
	if len(u.tags[at]) == 1 && (u.cameUntagged == nil || !*u.cameUntagged) {
		tag[u.tagNames[0]] = u.tags[at][0]
	}
	return encodeEntries(out, objectEntries(members[at].Elem(), tag))
}
