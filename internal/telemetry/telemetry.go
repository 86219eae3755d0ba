package telemetry

import (
	"context"
	"fmt"
	"net/http"
	"os"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	otelprometheus "go.opentelemetry.io/otel/exporters/prometheus"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/resource"
	"go.opentelemetry.io/otel/sdk/trace"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/opentelemetry"
)

// Telemetry is a process's metrics and traces. Either costs nothing while it is off.
type Telemetry struct {
	registry *prometheus.Registry
	meters   *metric.MeterProvider // nil while metrics are off
	tracers  *trace.TracerProvider // nil while traces are off
}

// New turns on metrics if asked to, and traces if OpenTelemetry's own variables
// name a collector.
func New(ctx context.Context, withMetrics bool) (*Telemetry, error) {
	t := &Telemetry{registry: prometheus.NewRegistry()}
	if withMetrics {
		t.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
		exporter, err := otelprometheus.New(
			otelprometheus.WithRegisterer(t.registry), otelprometheus.WithoutScopeInfo(), otelprometheus.WithoutTargetInfo())
		if err != nil {
			return nil, fmt.Errorf("prepare metrics: %w", err)
		}
		t.meters = metric.NewMeterProvider(metric.WithReader(exporter), metric.WithView(view))
	}
	if os.Getenv("OTEL_EXPORTER_OTLP_ENDPOINT") != "" || os.Getenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") != "" {
		exporter, err := otlptracehttp.New(ctx)
		if err != nil {
			return nil, fmt.Errorf("prepare traces: %w", err)
		}
		service, err := resource.New(ctx, resource.WithAttributes(attribute.String("service.name", "onceboard")), resource.WithFromEnv())
		if err != nil {
			return nil, fmt.Errorf("prepare traces: %w", err)
		}
		t.tracers = trace.NewTracerProvider(trace.WithBatcher(exporter), trace.WithResource(service))
	}
	return t, nil
}

// view drops the labels that a client chooses by its Host header, which would
// let it make any number of series, and gives the SDK's timers buckets for
// seconds, as OpenTelemetry's default ones are for milliseconds.
func view(instrument metric.Instrument) (metric.Stream, bool) {
	stream := metric.Stream{
		Name: instrument.Name, Description: instrument.Description, Unit: instrument.Unit,
		AttributeFilter: attribute.NewDenyKeysFilter("server.address", "server.port"),
	}
	if instrument.Kind == metric.InstrumentKindHistogram && instrument.Unit == "s" {
		stream.Aggregation = metric.AggregationExplicitBucketHistogram{Boundaries: prometheus.DefBuckets}
	}
	return stream, true
}

// InstrumentTemporal makes a client, and the workers made from it, report.
func (t *Telemetry) InstrumentTemporal(options *client.Options) error {
	if t.meters != nil {
		options.MetricsHandler = opentelemetry.NewMetricsHandler(opentelemetry.MetricsHandlerOptions{
			Meter: t.meters.Meter("temporal"), UseMonotonicCounters: true,
		})
	}
	if t.tracers != nil {
		// No baggage: it is the caller's text, and would be kept in histories.
		tracing, err := opentelemetry.NewTracingInterceptor(opentelemetry.TracerOptions{
			Tracer: t.tracers.Tracer("temporal"), DisableBaggage: true, AllowInvalidParentSpans: true,
		})
		if err != nil {
			return fmt.Errorf("prepare traces: %w", err)
		}
		options.Interceptors = append(options.Interceptors, tracing)
	}
	return nil
}

// InstrumentHTTP makes a handler report, and continue its callers' traces.
func (t *Telemetry) InstrumentHTTP(handler http.Handler) http.Handler {
	if t.meters == nil && t.tracers == nil {
		return handler
	}
	options := []otelhttp.Option{otelhttp.WithPropagators(propagation.TraceContext{})}
	if t.meters != nil {
		options = append(options, otelhttp.WithMeterProvider(t.meters))
	}
	if t.tracers != nil {
		options = append(options, otelhttp.WithTracerProvider(t.tracers))
	}
	return otelhttp.NewHandler(handler, "request", options...)
}

// Close sends the spans that are still held.
func (t *Telemetry) Close(ctx context.Context) error {
	if t.tracers == nil {
		return nil
	}
	return t.tracers.Shutdown(ctx)
}
