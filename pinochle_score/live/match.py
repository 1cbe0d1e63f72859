"""A match as the source of a site."""

from ..present import data
from ..present.data import Json
from ..present.page import match_page
from ..present.shell import Page
from ..scoring.replay import State
from .followed import Followed


class MatchSource(Followed[State]):
    def page_of(self, content: State) -> Page:
        return match_page(content, live=True)

    def data_of(self, content: State) -> Json:
        return data.match(content)
