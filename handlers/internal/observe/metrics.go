package observe

import (
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// PoolStats reads the state of the pool of database connections.
type PoolStats func() *pgxpool.Stat

type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	streams   prometheus.Gauge
}

func newMetrics(pool PoolStats) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("wordlink_", registry))
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "db_connections_in_use", Help: "Database connections that are busy."},
		func() float64 { return float64(pool().AcquiredConns()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "db_connections_max", Help: "The size of the pool of database connections."},
		func() float64 { return float64(pool().MaxConns()) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "db_wait_seconds_total", Help: "Time spent waiting for a database connection."},
		func() float64 { return pool().EmptyAcquireWaitTime().Seconds() })
	return &metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "http_requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "http_request_duration_seconds", Help: "Time taken to answer, streams apart.",
			Buckets: []float64{.001, .005, .025, .1, .25, 1, 5, 15},
		}, []string{"route"}),
		streams: add.NewGauge(prometheus.GaugeOpts{Name: "open_streams", Help: "Event streams that are open."}),
	}
}

// Metrics answers Prometheus.
func (r *Requests) Metrics() http.Handler {
	// The server's own middleware compresses.
	return promhttp.HandlerFor(r.metrics.registry, promhttp.HandlerOpts{DisableCompression: true})
}

// route keeps the series of one route at hand, since finding one by its labels
// costs more than counting does.
type route struct {
	name     string
	stream   bool
	metrics  *metrics
	byStatus sync.Map // of int to series
}

type series struct {
	count    prometheus.Counter
	duration prometheus.Observer // nil for a stream
}

func (r *route) record(status int, took time.Duration) {
	s := r.series(status)
	s.count.Inc()
	if s.duration != nil {
		s.duration.Observe(took.Seconds())
	}
}

func (r *route) series(status int) series {
	if known, ok := r.byStatus.Load(status); ok {
		return known.(series)
	}
	s := series{count: r.metrics.requests.WithLabelValues(r.name, strconv.Itoa(status))}
	if !r.stream {
		s.duration = r.metrics.durations.WithLabelValues(r.name)
	}
	r.byStatus.Store(status, s)
	return s
}
