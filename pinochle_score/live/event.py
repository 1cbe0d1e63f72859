"""An event as the source of a site."""

from ..events.event import Event
from ..present.data import Json
from ..present.event_pages import event_page
from ..present.events import event_data
from ..present.shell import Page
from .followed import Followed


class EventSource(Followed[Event]):
    def page_of(self, content: Event) -> Page:
        return event_page(content, live=True)

    def data_of(self, content: Event) -> Json:
        return event_data(content)
