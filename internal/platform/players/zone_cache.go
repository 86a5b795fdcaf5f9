package players

import (
	"sync"
	"time"
)

// zones holds each zone that a player has, by name: [time.LoadLocation] reads and parses a file at every call.
var zones sync.Map

// LoadZone returns the zone with exactly this IANA name.
func LoadZone(name string) (*time.Location, error) {
	cached, _ := zones.Load(name)
	if zone, ok := cached.(*time.Location); ok {
		return zone, nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		zones.Store(name, zone)
	}
	return zone, err
}
