package scenario

import (
	"fmt"
	"testing"

	"muster/internal/practice"
)

// NewView shows any messages as a [View], for a test that runs Muster by itself.
func NewView(t *testing.T, messages func() []practice.Message) View {
	return View{t, messages}
}

// FindButton returns the button that [Person.Press] would press, and its message.
func FindButton(on Screen, label string) (practice.Message, practice.Component, error) {
	return findControl(on, label, buttonLabels)
}

// FindOption returns the select in which [Person.Choose] would choose, its message, and the option's value.
func FindOption(on Screen, label string) (practice.Message, practice.Component, string, error) {
	message, menu, err := findControl(on, label, optionLabels)
	if err != nil {
		return message, menu, "", err
	}
	return message, menu, menu.Options[bestMatch(optionLabels(menu), label)].Value, nil
}

func findControl(on Screen, label string, labels func(practice.Component) []string) (practice.Message, practice.Component, error) {
	message, component, ok := find(on.Messages(), label, labels)
	if !ok {
		return message, component, fmt.Errorf("nothing enabled says %q in:\n%s", label, describe(on.Messages()))
	}
	return message, component, nil
}
