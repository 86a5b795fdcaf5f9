package practice

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
)

const (
	snowflakeEpoch     = 1420070400000
	snowflakeTimeShift = 22
)

// ID is a Discord snowflake. It travels as a string.
type ID int64

// ParseID reads an id. Anything else gives zero, which names nothing.
func ParseID(text string) ID {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// String returns the id in decimal.
func (id ID) String() string { return strconv.FormatInt(int64(id), 10) }

// MarshalText writes the id in decimal.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalJSON reads a string or a number, as Discord does.
func (id *ID) UnmarshalJSON(data []byte) error { return unmarshalNumber(data, (*int64)(id)) }

func unmarshalNumber(data []byte, into *int64) (err error) {
	if string(data) != "null" {
		*into, err = strconv.ParseInt(string(bytes.Trim(data, `"`)), 10, 64)
	}
	return err
}

// inOrder returns a map's values, oldest first. The list is never nil.
func inOrder[T any](things map[ID]T) []T {
	list := make([]T, 0, len(things))
	for _, id := range slices.Sorted(maps.Keys(things)) {
		list = append(list, things[id])
	}
	return list
}

// without returns a copy of the list that lacks the matches, and leaves snapshots of the original intact.
func without[T any](list []T, matches func(T) bool) []T {
	return slices.DeleteFunc(append([]T{}, list...), matches)
}
