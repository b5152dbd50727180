"""Prometheus metrics, read from the running server when asked, so that a move pays nothing for them."""

from collections.abc import Iterator

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from app.rooms.directory import Directory


class _Figures(Collector):
    def __init__(self, rooms: Directory) -> None:
        self._rooms = rooms

    def collect(self) -> Iterator[Metric]:
        services, rooms = self._rooms.services, list(self._rooms)
        sockets = sum(len(live.crowd.audience) for live in rooms)
        spectators = sum(live.crowd.audience.spectators for live in rooms)
        yield GaugeMetricFamily("speedway_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily(
            "speedway_races", "Races under way in them.", sum(r.room.racing for r in rooms)
        )
        yield GaugeMetricFamily("speedway_sockets", "Sockets that have said hello.", sockets)
        yield GaugeMetricFamily("speedway_spectators", "Those with no seat.", spectators)
        yield GaugeMetricFamily("speedway_bus_up", "0 while Redis is away.", services.bus.in_touch)
        yield CounterMetricFamily(
            "speedway_records", "Records that this server stored.", services.records_written
        )
        yield CounterMetricFamily("speedway_commits", "Database commits.", services.store.commits)
        yield CounterMetricFamily(
            "speedway_storage_failures", "Failed database calls.", services.store.failures
        )


def exposition(rooms: Directory) -> Response:
    return Response(
        generate_latest(REGISTRY) + generate_latest(_Figures(rooms)), media_type=CONTENT_TYPE_LATEST
    )
