// Starter is `onceboard start` on its own:
//
//	go run ./starter cust-1 --currency EUR
package main

import (
	"os"

	"example.com/onceboard/internal/cli"
)

func main() { os.Exit(cli.Main(append([]string{"start"}, os.Args[1:]...))) }
