"""What the hall counts, for Prometheus. No label holds a code, a name or an address."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.events = Counter("cuehall_events", "Events stored.", ["game", "type"], registry=registry)
        self.refusals = Counter(
            "cuehall_refusals", "Requests and messages refused.", ["code"], registry=registry
        )
        self.sockets = Gauge("cuehall_sockets", "Open sockets.", registry=registry)
        self.tables = Gauge("cuehall_tables", "Games in memory.", registry=registry)
        self.database_up = Gauge(
            "cuehall_database_up", "1 while the database is reachable.", registry=registry
        )
        self.commands = Histogram(
            "cuehall_command_seconds",
            "Time from a command's arrival until it is stored and sent to the players.",
            buckets=_SECONDS,
            registry=registry,
        )
