// Onceboard onboards fintech customers: it verifies the holder, opens one wallet
// per currency and credits confirmed deposits, each of them once.
package main

import (
	"os"

	"example.com/onceboard/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
