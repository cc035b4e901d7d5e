"""One game in one chat channel, on any platform."""

import pyuno
from pyuno import bots, phases, words


class ChatGame:
    def __init__(self, chat, game, names, computers=(), lang="en"):
        """``chat`` has ``post(text)`` and ``whisper(name, text, buttons)``."""
        self.chat, self.game, self.names, self.lang = chat, game, list(names), lang
        self.voice = {"lang": lang, "names": self.names, "emoji": True}
        self.bots = [
            bots.HeuristicBot(seat, catch_rate=0.5) if name in computers else None
            for seat, name in enumerate(names)
        ]
        self.was_claimed = False

    def start(self):
        """Call this for a new game, to tell how it was dealt."""
        self.tell(self.game)

    def resume(self):
        """Call this instead for a game that was loaded. Its events have already been told."""
        self.chat.post(words.table(self.game.view(None), **self.voice))
        self.ask_whoever_is_next()

    def hear(self, name, text):
        """Take a message that is meant for the game, or the text that a button sends."""
        if name not in self.names:
            return
        view = self.game.view(self.names.index(name))
        try:
            action = pyuno.parse_action(text, view=view, names=self.names, lang=self.lang)
            game = self.game.apply(action)
        except pyuno.UnoError as error:
            self.chat.whisper(name, error.explain(self.lang, names=self.names, hints=False), {})
        else:
            self.tell(game)

    def tick(self):
        """Call this every few seconds. The pause is everyone's chance to call UNO, or to catch."""
        if action := bots.next_action(self.game, self.bots):
            self.tell(self.game.apply(action))

    def time_out(self):
        """Call this when the player on turn has taken too long."""
        self.tell(self.game.apply(pyuno.Timeout(self.game.state.turn)))

    def tell(self, game):
        self.game = game
        public = {"viewer": None, "hints": False, "rules": game.state.rules, **self.voice}
        lines = [words.narrate(event, **public) for event in game.last_events]
        self.chat.post("\n".join(filter(None, lines)))
        self.ask_whoever_is_next()

    def ask_whoever_is_next(self):
        state = self.game.state
        seats, claimed = [state.turn], isinstance(state.phase, phases.Claimed)
        if claimed:  # Every opponent may answer a claim at once, and is asked only once.
            seats = [] if self.was_claimed else state.phase.undecided
        self.was_claimed = claimed
        for seat in seats:
            if not state.is_over and self.bots[seat] is None:
                self.ask(self.game.view(seat))

    def ask(self, view):
        lies = [play for play in view.bluffs if play.claim]
        unlisted = set(lies[1:])  # There can be hundreds. One shows how to type the others.
        buttons = {
            words.label(action, view, **self.voice): str(action)
            for action in view.legal_actions
            if action not in unlisted and not isinstance(action, pyuno.Catch)
        }
        self.chat.whisper(self.names[view.player], words.table(view, **self.voice), buttons)
