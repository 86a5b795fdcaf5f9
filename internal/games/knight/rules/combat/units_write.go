package combat

import (
	"strconv"
	"strings"
)

// FormatUnits writes units as [ParseUnits] reads them.
func FormatUnits(units []Unit) string {
	list := make([]string, len(units))
	for i, unit := range units {
		words := append(strings.Fields(unit.Name), strconv.Itoa(unit.Armour))
		for _, element := range unit.Resistances {
			words = append(words, string(element))
		}
		if unit.Wounded {
			words = append(words, "wounded")
		}
		list[i] = strings.Join(words, " ")
	}
	return strings.Join(list, ", ")
}
