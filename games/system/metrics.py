from prometheus_client import Gauge, Histogram

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 3, 10)

SOCKETS = Gauge("mafia_sockets", "Open table sockets.")
ACTION_SECONDS = Histogram("mafia_action_seconds", "From a message's arrival to its commit.", buckets=_BUCKETS)
TIMER_LATENESS = Histogram("mafia_timer_lateness_seconds", "From a deadline to its step's end.", buckets=_BUCKETS)
