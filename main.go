// Muster is a Discord bot and a web app that run three games for a community.
package main

import (
	"os"

	"muster/internal/cli"
)

func main() { os.Exit(cli.Main()) }
