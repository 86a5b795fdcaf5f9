package app_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	tags "golang.org/x/text/language"
)

var placeholder = regexp.MustCompile(`{{\s*\.(\w+)\s*}}`)

// eachFile visits the files below a folder that have this suffix, apart from those of tests.
func eachFile(t *testing.T, folder, suffix string, visit func(path string) error) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, suffix) || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		return visit(path)
	})
	if err != nil {
		t.Fatal(err)
	}
}

// readMessages returns every message of a language below some folders, by key.
func readMessages(t *testing.T, language string, folders ...string) map[string]*i18n.Message {
	t.Helper()
	messages := map[string]*i18n.Message{}
	read := func(path string) error {
		if !strings.HasSuffix("."+filepath.Base(path), "."+language+".toml") {
			return nil
		}
		bundle := i18n.NewBundle(tags.English)
		bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
		file, err := bundle.LoadMessageFile(path)
		if err != nil {
			return err
		}
		for _, message := range file.Messages {
			if messages[message.ID] != nil {
				t.Errorf("%s: %s is defined twice", path, message.ID)
			}
			messages[message.ID] = message
		}
		return nil
	}
	for _, folder := range folders {
		eachFile(t, folder, ".toml", read)
	}
	return messages
}

func placeholdersOf(forms ...string) []string {
	names := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(forms, " "), -1) {
		names[match[1]] = true
	}
	return slices.Sorted(maps.Keys(names))
}

func literal(expression ast.Node) (string, bool) {
	basic, ok := expression.(*ast.BasicLit)
	if !ok || basic.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(basic.Value)
	return text, err == nil
}

// messageArguments returns a call's key and what follows it, if the call makes or prints a message.
func messageArguments(node ast.Node) []ast.Expr {
	call, ok := node.(*ast.CallExpr)
	if !ok || call.Ellipsis.IsValid() {
		return nil
	}
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return nil
	}
	if owner, ok := function.X.(*ast.Ident); ok && owner.Name == "refusal" && function.Sel.Name == "New" {
		return call.Args[1:]
	}
	if !slices.Contains([]string{"M", "T", "Md"}, function.Sel.Name) {
		return nil
	}
	// Pages pass their context first.
	first := slices.IndexFunc(call.Args, func(arg ast.Expr) bool {
		name, ok := arg.(*ast.Ident)
		return !ok || name.Name != "ctx"
	})
	return call.Args[max(first, 0):]
}

func TestEveryMessageExistsAndIsUsed(t *testing.T) {
	t.Parallel()
	messages, files := readMessages(t, "en", ".."), token.NewFileSet()
	literals := map[string]bool{"command.": true} // the router builds these keys from the commands
	eachFile(t, "..", ".go", func(path string) error {
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if text, ok := literal(node); ok {
				literals[text] = true
			}
			if args := messageArguments(node); len(args) > 0 {
				checkCall(t, files.Position(node.Pos()), args, messages)
			}
		}
		return nil
	})
	for key := range messages {
		used := literals[key]
		for i, r := range key { // a key may be built from a stem that ends in a dot
			used = used || r == '.' && literals[key[:i+1]]
		}
		if !used {
			t.Errorf("nothing uses the message %s", key)
		}
	}
}

func checkCall(t *testing.T, at token.Position, args []ast.Expr, messages map[string]*i18n.Message) {
	t.Helper()
	key, ok := literal(args[0])
	if !ok {
		return
	}
	message := messages[key]
	if message == nil {
		t.Errorf("%s: there is no message %s", at, key)
		return
	}
	given := map[string]bool{}
	for i := 1; i < len(args); i += 2 {
		name, _ := literal(args[i])
		given[name] = true
	}
	needed := placeholdersOf(message.One, message.Other)
	if message.One != "" {
		needed = append(needed, "Count")
	}
	for _, name := range needed {
		if !given[name] {
			t.Errorf("%s: %s needs the argument %s", at, key, name)
		}
	}
}
