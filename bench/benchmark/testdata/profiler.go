package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime/pprof"
	"syscall"
)

// The benchmark's -cpuprofile adds this file to the programs that it builds.
// SIGUSR1 begins a profile. SIGUSR2 ends it and writes PID.prof in the working directory.
func init() {
	begin, end := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(begin, syscall.SIGUSR1)
	signal.Notify(end, syscall.SIGUSR2)
	go func() {
		for range begin {
			if err := profileUntil(end); err != nil {
				log.Fatal(err)
			}
		}
	}()
}

func profileUntil(end <-chan os.Signal) error {
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	<-end
	pprof.StopCPUProfile()
	path := fmt.Sprintf("%d.prof", os.Getpid())
	if err := os.WriteFile(path+".draft", profile.Bytes(), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".draft", path)
}
