package ui

import (
	"fmt"
	"strconv"

	"github.com/a-h/templ"
)

// Colour gives an element and its children the CSS variable --colour. Zero, as in Discord, is no colour.
// It may be any colour at all, so use it for borders and swatches, never for text.
func Colour(rgb int) templ.Attributes {
	if rgb == 0 {
		return templ.Attributes{"data-colour": ""}
	}
	return templ.Attributes{"data-colour": fmt.Sprintf("#%06x", rgb)}
}

// DropList makes a <ul> exchange items with every other list that has the same URL.
// A move posts "item", "version", "from" and "to" there. The label names the list to the reader.
func DropList(url, id, label string) templ.Attributes {
	return templ.Attributes{"data-drop-url": url, "data-drop": id, "aria-label": label}
}

// DragItem makes an <li> of a [DropList] movable. It also sets the element's id.
func DragItem(id string, version int64) templ.Attributes {
	return templ.Attributes{"id": "item-" + id, "data-drag": id, "data-version": strconv.FormatInt(version, 10)}
}

// Current marks the link to the page that is on show.
func Current(current bool) templ.Attributes {
	if !current {
		return nil
	}
	return templ.Attributes{"aria-current": "page"}
}
