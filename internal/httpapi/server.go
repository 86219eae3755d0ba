package httpapi

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"go.uber.org/zap"
)

const (
	maxHeaderBytes = 32 << 10
	headerTimeout  = 5 * time.Second
	// readTimeout is for the header and the body together.
	readTimeout = 10 * time.Second
	// workTimeout is for the use case.
	workTimeout  = 20 * time.Second
	writeTimeout = readTimeout + workTimeout + 5*time.Second
	idleTimeout  = 2 * time.Minute
	// drainTimeout ends before the 30 seconds after which most supervisors kill.
	drainTimeout = 25 * time.Second
)

// Serve answers requests until ctx ends. It then closes the listener and lets
// the requests under way finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *zap.Logger) error {
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: maxHeaderBytes, ErrorLog: zap.NewStdLog(log),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve HTTP: %w", err)
	case <-ctx.Done():
	}

	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); err != nil {
		return fmt.Errorf("finish the requests under way: %w", err)
	}
	return nil
}
