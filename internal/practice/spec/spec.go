// Package spec checks requests against Discord's official OpenAPI file. It is for tests only.
package spec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"muster/internal/practice"
)

// Variable is the environment variable that names the OpenAPI file.
const Variable = "MUSTER_DISCORD_SPEC"

const resource = "urn:discord:openapi"

// ErrNotSet means that the environment names no file.
var ErrNotSet = errors.New("needs Discord's OpenAPI file: set " + Variable)

// Spec is the loaded file. It is safe for concurrent use.
type Spec struct {
	paths map[string]pathItem

	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

type pathItem struct {
	Parameters                    []parameter
	Get, Post, Put, Patch, Delete *operation
}

type operation struct {
	Parameters  []parameter
	RequestBody *struct{ Required bool }
}

type parameter struct {
	Name, In string
	Required bool
}

// Load returns the file that the environment names. It is read once in a process.
var Load = sync.OnceValues(func() (*Spec, error) {
	path := os.Getenv(Variable)
	if path == "" {
		return nil, ErrNotSet
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", Variable, err)
	}
	var outline struct{ Paths map[string]pathItem }
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err = errors.Join(err, json.Unmarshal(data, &outline)); err != nil {
		return nil, fmt.Errorf("%s: %w", Variable, err)
	}
	s := &Spec{paths: outline.Paths, compiler: jsonschema.NewCompiler()}
	return s, s.compiler.AddResource(resource, document)
})

// Validate checks a request's path, method, query and body.
func (s *Spec) Validate(call practice.Call) error {
	template, values := s.match(call.Path)
	item, method := s.paths[template], strings.ToLower(call.Method)
	op := map[string]*operation{"get": item.Get, "post": item.Post, "put": item.Put, "patch": item.Patch, "delete": item.Delete}[method]
	if op == nil {
		return fmt.Errorf("the OpenAPI file has no %s %s", call.Method, call.Path)
	}
	pointer := "/paths/" + url.PathEscape(strings.ReplaceAll(template, "/", "~1"))
	return errors.Join(
		s.checkParameters(pointer, item.Parameters, values),
		s.checkParameters(pointer+"/"+method, op.Parameters, call.Query),
		s.checkBody(pointer+"/"+method, op, call.Body),
	)
}

// match finds the template that fits a path with the fewest placeholders, and what stands in those.
func (s *Spec) match(path string) (best string, values url.Values) {
	segments := strings.Split(path, "/")
	for template := range s.paths {
		found := url.Values{}
		fits := slices.EqualFunc(strings.Split(template, "/"), segments, func(want, got string) bool {
			name, isPlaceholder := strings.CutPrefix(want, "{")
			if isPlaceholder {
				found.Set(strings.TrimSuffix(name, "}"), got)
			}
			return isPlaceholder || want == got
		})
		if fits && (best == "" || len(found) < len(values)) {
			best, values = template, found
		}
	}
	return best, values
}

func (s *Spec) checkParameters(pointer string, declared []parameter, given url.Values) error {
	var failures []error
	for name := range given {
		if !slices.ContainsFunc(declared, func(p parameter) bool { return p.Name == name }) {
			failures = append(failures, fmt.Errorf("the OpenAPI file has no parameter %q", name))
		}
	}
	for i, p := range declared {
		if !given.Has(p.Name) && !p.Required {
			continue
		}
		// A parameter is text, which the schema may want as it is or as a number or a bool.
		schema, text := fmt.Sprintf("%s/parameters/%d/schema", pointer, i), given.Get(p.Name)
		typed, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil || s.check(schema, typed) != nil {
			if err := s.check(schema, text); err != nil {
				failures = append(failures, fmt.Errorf("parameter %q: %w", p.Name, err))
			}
		}
	}
	return errors.Join(failures...)
}

func (s *Spec) checkBody(pointer string, op *operation, body []byte) error {
	switch {
	case op.RequestBody == nil && len(body) > 0:
		return errors.New("the OpenAPI file takes no body here")
	case op.RequestBody == nil, len(body) == 0 && !op.RequestBody.Required:
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("the body is not JSON: %w", err)
	}
	respell(value, "")
	return s.check(pointer+"/requestBody/content/application~1json/schema", value)
}

// respell rewrites the forms that Discord's documentation shows and its OpenAPI file rejects:
// permissions as a string, and an attachment's id as a number.
func respell(value any, parent string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			respell(item, parent)
		}
	case map[string]any:
		for key, field := range value {
			if text, ok := field.(string); ok && slices.Contains([]string{"default_member_permissions", "permissions", "allow", "deny"}, key) {
				value[key] = json.Number(text)
			}
			if n, ok := field.(json.Number); ok && parent == "attachments" && key == "id" {
				value[key] = n.String()
			}
			respell(field, key)
		}
	}
}

func (s *Spec) check(pointer string, value any) error {
	s.mu.Lock()
	schema, err := s.compiler.Compile(resource + "#" + pointer) // The compiler remembers each result.
	s.mu.Unlock()
	if err != nil {
		return err
	}
	return schema.Validate(value)
}
