"""A keeper at its prompt, with no terminal. It is driven as a `Terminal` is."""

import io
import shlex

from pinochle_score.cli.screen import Screen
from pinochle_score.features import FEATURES
from pinochle_score.keeper.conversation import Keeper
from pinochle_score.keeper.open_table import open_table
from pinochle_score.keeper.replies import Answer, Refusal
from pinochle_score.keeper.session import Session
from pinochle_score.keeper.views.refusals import worded
from pinochle_score.night.desk.desk_keeper import open_desk


class Prompt:
    def __init__(self, command="table"):
        (errand,) = Keeper(Session(FEATURES, can_ask=True)).hear_command(shlex.split(command)).said
        order, session = errand.order, errand.session
        sit = open_table if order.command.name == "table" else open_desk
        self._keeper, self.text = sit(session, **order.arguments), ""
        self._take(self._keeper.greet())

    def enter(self, line, then=None):
        self._take(self._keeper.hear(line))
        return self.asks(then) if then else self

    def say(self, *lines):
        for line in lines:
            self.enter(line)
        return self

    def asks(self, question):
        assert self.question == question, self.last
        return self

    def _take(self, reply):
        """`last` is all that the reply says, unwrapped, and `rule` the code of any refusal."""
        page, self.rule = io.StringIO(), None
        for said in reply.said:
            if isinstance(said, Refusal):
                self.rule = said.fault.rule
                Screen(page).show(worded(said.fault))
            else:
                Screen(page).show([*said.view, *(said.warnings if type(said) is Answer else ())])
        self.question = reply.wants and reply.wants.text
        self.options = reply.wants.options if reply.wants else ()
        self.last = " ".join(page.getvalue().split())
        self.text += f" {self.last} {self.question}"
