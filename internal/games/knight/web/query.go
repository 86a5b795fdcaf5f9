package web

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"muster/internal/platform/site"
)

// query is the part of a page's state that lives in its address. Its methods return changed copies.
type query url.Values

// readQuery takes the named fields of a request, and leaves out empty values.
func readQuery(r *site.Request, names ...string) query {
	q := query{}
	for _, name := range names {
		if values := slices.DeleteFunc(slices.Clone(r.Values(name)), func(v string) bool { return v == "" }); len(values) > 0 {
			q[name] = values
		}
	}
	return q
}

func (q query) get(name string) string { return url.Values(q).Get(name) }

func (q query) has(name, value string) bool { return slices.Contains(q[name], value) }

// with replaces a field's values.
func (q query) with(name string, values ...string) query {
	changed := query{}
	maps.Copy(changed, q)
	changed[name] = values
	return changed
}

// plus adds values to a field.
func (q query) plus(name string, values ...string) query {
	return q.with(name, slices.Concat(q[name], values)...)
}

// minus takes one of a field's values away.
func (q query) minus(name, value string) query {
	i := slices.Index(q[name], value)
	if i < 0 {
		return q
	}
	return q.with(name, slices.Concat(q[name][:i], q[name][i+1:])...)
}

// toggle adds a value to a field, or takes it away if it is there.
func (q query) toggle(name, value string) query {
	if q.has(name, value) {
		return q.minus(name, value)
	}
	return q.plus(name, value)
}

func (q query) without(names ...string) query {
	changed := maps.Clone(q)
	for _, name := range names {
		delete(changed, name)
	}
	return changed
}

// readable restores the signs that a query may hold as they are, so that a shared link can be read.
var readable = strings.NewReplacer("%2C", ",", "%40", "@")

// link leads to the same page with this query.
func (q query) link() string { return "?" + readable.Replace(url.Values(q).Encode()) }
