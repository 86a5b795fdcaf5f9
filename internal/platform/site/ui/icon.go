package ui

import (
	"embed"

	"github.com/a-h/templ"
)

//go:embed icons/*.svg
var icons embed.FS

// Icon draws one of the files in icons/, at the size and in the colour of the text around it.
// Screen readers skip it. An unknown name fails the page.
func Icon(name string) templ.Component {
	drawing, err := icons.ReadFile("icons/" + name + ".svg")
	return templ.Raw(string(drawing), err)
}
