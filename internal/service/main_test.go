package service_test

import (
	"testing"

	"example.com/onceboard/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
