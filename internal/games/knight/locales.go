package knight

import "embed"

// Locales holds the game's messages.
//
//go:embed locales
var Locales embed.FS
