"""A file that is followed, as the source of a site."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from ..present.data import Json
from ..present.following import public_notice
from ..present.shell import Page, empty_page
from ..records.following import Follower

_Content = TypeVar("_Content")


class Followed(ABC, Generic[_Content]):
    def __init__(self, follower: Follower[_Content]) -> None:
        self._follower = follower

    @abstractmethod
    def page_of(self, content: _Content) -> Page: ...

    @abstractmethod
    def data_of(self, content: _Content) -> Json: ...

    def has_changed(self) -> bool:
        return self._follower.has_changed()

    def page(self) -> Page:
        content, notice = self._follower.good, self._notice()
        page = empty_page() if content is None else self.page_of(content)
        return page._replace(notice=notice) if notice else page

    def data(self) -> Json | None:
        if (content := self._follower.good) is None:
            return None
        return self.data_of(content) | ({"notice": notice} if (notice := self._notice()) else {})

    def _notice(self) -> str:
        fault = self._follower.fault
        return public_notice(fault, has_sheet=self._follower.good is not None) if fault else ""
