// Package telemetry is how a process shows what it does: logs, metrics and traces.
package telemetry

import (
	"io"
	"os"
	"strings"

	"go.temporal.io/sdk/log"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/term"
)

// NewLogger logs to w in the format "console" or "json". An empty format is
// console on a terminal, and else json.
func NewLogger(w io.Writer, level zapcore.Level, format string) *zap.Logger {
	config := zap.NewProductionEncoderConfig()
	config.EncodeTime = zapcore.ISO8601TimeEncoder
	config.EncodeDuration = zapcore.StringDurationEncoder
	encoder := zapcore.NewJSONEncoder(config)
	file, isFile := w.(*os.File)
	if format == "console" || format == "" && isFile && term.IsTerminal(int(file.Fd())) {
		config.EncodeTime = zapcore.TimeEncoderOfLayout("15:04:05.000")
		config.EncodeLevel = zapcore.CapitalLevelEncoder
		encoder = zapcore.NewConsoleEncoder(config)
	}
	return zap.New(zapcore.NewCore(encoder, zapcore.Lock(zapcore.AddSync(w)), level), zap.AddCaller())
}

// TemporalLogger sends the SDK's logs, and those of workflows and activities,
// to ours. A line about a workflow gets its subject's id under our own key, so
// that one search finds all that concerns an onboarding.
func TemporalLogger(logger *zap.Logger) log.Logger {
	return temporalLogger{logger.WithOptions(zap.AddCallerSkip(1)).Sugar()}
}

type temporalLogger struct {
	sugar *zap.SugaredLogger
}

func (l temporalLogger) Debug(msg string, keyvals ...any) {
	l.sugar.Debugw(msg, withSubject(keyvals)...)
}
func (l temporalLogger) Info(msg string, keyvals ...any) { l.sugar.Infow(msg, withSubject(keyvals)...) }
func (l temporalLogger) Warn(msg string, keyvals ...any) { l.sugar.Warnw(msg, withSubject(keyvals)...) }
func (l temporalLogger) Error(msg string, keyvals ...any) {
	l.sugar.Errorw(msg, withSubject(keyvals)...)
}

// With is lazy, because the SDK calls it for every task and most log nothing.
func (l temporalLogger) With(keyvals ...any) log.Logger {
	return temporalLogger{l.sugar.WithLazy(withSubject(keyvals)...)}
}

func (l temporalLogger) WithCallerSkip(depth int) log.Logger {
	return temporalLogger{l.sugar.WithOptions(zap.AddCallerSkip(depth))}
}

var subjectKeys = map[string]string{"onb": "onboarding_id", "dep": "deposit_id", "imp": "import_id"}

func withSubject(keyvals []any) []any {
	for i := 0; i+1 < len(keyvals); i += 2 {
		if id, ok := keyvals[i+1].(string); ok && keyvals[i] == "WorkflowID" {
			if prefix, _, _ := strings.Cut(id, "_"); subjectKeys[prefix] != "" {
				return append([]any{subjectKeys[prefix], id}, keyvals...)
			}
		}
	}
	return keyvals
}
