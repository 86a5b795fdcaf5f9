package router

import (
	"slices"
	"testing"
)

func FuzzComponentID(f *testing.F) {
	f.Add("wof.rsvp:abc:1", "")
	f.Add("123/knight.move:%zz::", "a:b/c %2F龙")
	f.Fuzz(func(t *testing.T, a, b string) {
		var in Input
		in.readID(a)
		if beyond := len(in.Args()); in.Arg(beyond) != "" || in.IntArg(beyond) != 0 {
			t.Fatalf("%q has an argument after its last", a)
		}
		const route Route = "test.route"
		for scope, id := range map[string]string{"": route.ID(a, b), "123": "123/" + route.ID(a, b)} {
			if in.readID(id); in.scope != scope || in.route != route || !slices.Equal(in.Args(), []string{a, b}) {
				t.Fatalf("%q reads back as %q, %q, %q", id, in.scope, in.route, in.Args())
			}
		}
	})
}
