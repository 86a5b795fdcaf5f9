// Package ids makes the identifiers of stored rows.
package ids

import (
	"crypto/rand"
	"strings"
)

// length gives 80 random bits, and leaves room for four ids in a Discord component id.
const length = 16

// New returns a random id that is safe in a URL and in a component id. Ids have no order.
func New() string {
	return strings.ToLower(rand.Text()[:length])
}
