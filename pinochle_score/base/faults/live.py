"""A page that cannot be shared."""

from .fault import Code, NotUnderstood

code = Code["LiveFault"]


@code("not-an-address")
class NotAnAddress(NotUnderstood):
    word: str


@code("not-our-address")
class NotOurAddress(NotUnderstood):
    host: str


@code("port-busy")
class PortBusy(NotUnderstood):
    port: int


@code("cannot-listen")
class CannotListen(NotUnderstood):
    host: str
    port: int
    cause: str


@code("already-sharing")
class AlreadySharing(NotUnderstood):
    url: str


@code("not-sharing")
class NotSharing(NotUnderstood):
    at_table: bool


LiveFault = NotAnAddress | NotOurAddress | PortBusy | CannotListen | AlreadySharing | NotSharing
