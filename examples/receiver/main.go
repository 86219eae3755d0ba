// Receiver is the smallest application that takes Onceboard's webhooks safely.
// It prints each event once, if its signature is right.
//
//	WEBHOOK_SECRET=whsec_… receiver 127.0.0.1:9000
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

func main() {
	secret := os.Getenv("WEBHOOK_SECRET")
	if len(os.Args) != 2 || secret == "" {
		log.Fatal("usage: WEBHOOK_SECRET=whsec_… receiver ADDRESS")
	}
	verifier, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		log.Fatalf("WEBHOOK_SECRET: %v", err)
	}
	server := http.Server{Addr: os.Args[1], Handler: &receiver{verifier: verifier}, ReadTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}

type receiver struct {
	verifier *standardwebhooks.Webhook
	// A real application stores the id in the transaction that acts on the event.
	seen sync.Map
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	var event struct {
		ID   string `json:"id"`
		Type string `json:"type"`
	}
	// The signature is over the raw bytes, so it is checked before they are parsed.
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, 1<<20))
	if err != nil || r.verifier.Verify(body, request.Header) != nil || json.Unmarshal(body, &event) != nil {
		http.Error(w, "not an event from Onceboard", http.StatusBadRequest)
		return
	}
	if _, repeat := r.seen.LoadOrStore(event.ID, true); !repeat {
		fmt.Println("verified", event.Type, event.ID)
	}
}
