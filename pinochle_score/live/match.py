"""A match as the source of a site."""

from ..present import data
from ..present.following import public_notice
from ..present.page import match_page
from ..present.shell import Page, empty_page
from ..records.following import Follower
from ..scoring.replay import State


class MatchSource:
    def __init__(self, follower: Follower[State]) -> None:
        self._follower = follower

    def has_changed(self) -> bool:
        return self._follower.has_changed()

    def page(self) -> Page:
        state, notice = self._follower.good, self._notice()
        page = match_page(state, live=True) if state else empty_page()
        return page._replace(notice=notice) if notice else page

    def data(self) -> data.Json | None:
        if not (state := self._follower.good):
            return None
        return data.match(state) | ({"notice": notice} if (notice := self._notice()) else {})

    def _notice(self) -> str:
        fault = self._follower.fault
        return public_notice(fault, has_sheet=self._follower.good is not None) if fault else ""
