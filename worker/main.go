// Worker is `onceboard worker` on its own:
//
//	go run ./worker
package main

import (
	"os"

	"example.com/onceboard/internal/cli"
)

func main() { os.Exit(cli.Main(append([]string{"worker"}, os.Args[1:]...))) }
