"""The whole game at one moment, hidden cards included."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from pyuno._values.actions import PlayerAction
from pyuno._values.cards import Card, Cards, backs_of, face_of, faces_of, picture, write_cards
from pyuno._values.printing import PrintsBriefly
from pyuno._values.rules import Rules
from pyuno.phases import GameOver, Owing, Phase, RoundOver


class Standing(PrintsBriefly):
    """What a state and a view both derive from their public facts."""

    __slots__ = ("__weakref__",)

    if TYPE_CHECKING:

        @property
        def phase(self) -> Phase: ...
        @property
        def finished(self) -> tuple[int, ...]: ...

    @property
    def penalty(self) -> int:
        """The fixed number of cards that ``turn`` owes, or 0; ``phase`` has the full story."""
        phase = self.phase
        return phase.count if type(phase) is Owing else 0

    @property
    def round_over(self) -> bool:
        """Whether no round is being played: between rounds, and once the game is over."""
        kind = type(self.phase)
        return kind is RoundOver or kind is GameOver

    @property
    def round_winners(self) -> tuple[int, ...]:
        """Who won the round that is over. Empty during play and after a blocked round."""
        phase = self.phase
        return phase.round_winners if isinstance(phase, RoundOver | GameOver) else ()

    @property
    def is_over(self) -> bool:
        """Whether the game is over."""
        return type(self.phase) is GameOver

    @property
    def winners(self) -> tuple[int, ...]:
        """Who won the game. Empty until it is over."""
        phase = self.phase
        return phase.winners if type(phase) is GameOver else ()

    @property
    def ranking(self) -> tuple[int, ...]:
        """Every seat, best first, once the game is over; until then, ``finished``."""
        phase = self.phase
        return phase.ranking if type(phase) is GameOver else self.finished

    def _repr_svg_(self) -> str:
        return picture(self)


class _Memo(Standing):
    """Room for the last listing of legal actions, so that ``apply`` need not make it again."""

    __slots__ = ("_listed",)
    _listed: tuple[PlayerAction, ...]


@attrs.frozen(kw_only=True, repr=False)
class State(_Memo):
    """The whole game at one moment. It holds every secret, so show players a :class:`View`.

    Get one from :func:`new_game`, :func:`position` or :func:`apply`. The constructor and
    ``attrs.evolve`` check nothing, and are not for making states.
    """

    rules: Rules
    # These three hold physical cards, which in a two-sided deck are more than their faces.
    _hands: tuple[Cards, ...]
    _draw_pile: Cards
    _discard_pile: Cards
    color: str | None
    """The colour in force, or ``None`` while one is to be named."""
    turn: int
    """Whom the table is waiting for. Between rounds, the next dealer."""
    direction: int
    """1 for clockwise, towards higher seats, or -1."""
    phase: Phase
    """What the table is waiting for."""
    dealer: int
    """Who dealt this round."""
    active: tuple[int, ...]
    """The seats that are still in."""
    scores: tuple[int, ...]
    """Each seat's total."""
    seed: int
    """The source of every shuffle."""
    shuffles: int = 0
    """The counter of the next shuffle."""
    round: int = 1
    """The number of this round, from 1."""
    move: int = 0
    """How many actions have been applied, not counting UNO calls and catches."""
    side: int = 0
    """0, or 1 while a two-sided deck is flipped."""
    exposed: tuple[int, ...] = ()
    """Who holds one card without having called UNO, and can still be caught."""
    jump_open: bool = False
    """Whether the top card can be jumped in on."""
    passes: int = 0
    """How many players in a row have had nothing to play or draw."""
    set_aside: int = 0
    """How many cards at the bottom of ``discard_pile`` are knocked-out hands, lying face down."""
    finished: tuple[int, ...] = ()
    """Who has gone out under ``play_on``, in order."""
    knocked_out: tuple[int, ...] = ()
    """Who has reached ``hand_limit`` in this round, in order."""
    gone: tuple[int, ...] = ()
    """Who has left the game or been eliminated from it, in order."""

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards, in order of arrival."""
        return tuple(map(faces_of, self._hands)) if self.rules.deck.backs else self._hands

    @property
    def backs(self) -> tuple[Cards, ...]:
        """The faces behind ``hands``. Each is empty unless the deck is two-sided."""
        return tuple(map(backs_of, self._hands))

    @property
    def draw_pile(self) -> Cards:
        """The cards to be drawn, top first."""
        return faces_of(self._draw_pile)

    @property
    def discard_pile(self) -> Cards:
        """Every card that is in no hand and not in the draw pile, top last."""
        return faces_of(self._discard_pile)

    @property
    def top(self) -> Card:
        """The card to be matched."""
        return face_of(self._discard_pile[-1])

    def __repr__(self) -> str:
        return (
            f"<State hands={[write_cards(hand) for hand in self.hands]} top={self.top} "
            f"color={self.color} turn={self.turn} direction={self.direction} "
            f"phase={self.phase!r} scores={self.scores}>"
        )
