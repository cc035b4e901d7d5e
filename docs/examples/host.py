"""A server for any number of games. Run it with ``uvicorn host:app``."""

import asyncio
import hmac
import os
import secrets
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import attrs
from fastapi import Body, Depends, FastAPI, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError
from starlette.status import WS_1008_POLICY_VIOLATION

import pyuno
from pyuno import log, settings, words

LOGS = Path(os.environ.get("UNO_LOGS", "games"))
TURN_SECONDS = float(os.environ.get("UNO_TURN_SECONDS", "30"))
tables = {}


class Table:
    def __init__(self, game, path):
        self.game, self.path = game, path
        self.outboxes = {}  # The queue of each connection, with its seat and language.
        self.timer, self.timeouts = None, 0
        # Writing the log afresh drops a line that a crash may have torn.
        with path.with_suffix(".new").open("wb") as file:
            file.write(log.dumps(game).encode())
            file.flush()
            os.fsync(file.fileno())
        path.with_suffix(".new").replace(path)
        self.restart_timer()

    def key(self, seat):
        """A seat's password. It comes from the secret seed, so it outlives a restart."""
        return hmac.digest(str(self.game.state.seed).encode(), b"%d" % seat, "sha256").hex()

    def commit(self, action):
        """Nothing here waits, so each action is logged and told before the next one begins."""
        before, game = self.game.state, self.game.apply(action)
        with self.path.open("ab") as file:
            file.write(log.line(game).encode())
        self.game = game
        self.timeouts = self.timeouts + 1 if isinstance(action, pyuno.Timeout) else 0
        if game.is_stale(pyuno.Timeout(before.turn), before.move):
            self.restart_timer()
        for outbox, (seat, lang) in self.outboxes.items():
            voice = {"viewer": seat, "lang": lang, "rules": game.state.rules}
            lines = [words.narrate(event, **voice) for event in game.last_events]
            outbox.put_nowait(self.push(seat, lines=list(filter(None, lines))))

    def push(self, seat, *, rules=False, **more):
        return {"view": pyuno.to_data(pyuno.view(self.game.state, seat), rules=rules), **more}

    def restart_timer(self):
        if self.timer:
            self.timer.cancel()
        if not self.game.state.is_over:
            self.timer = asyncio.get_running_loop().call_later(TURN_SECONDS, self.time_out)

    def time_out(self):
        state = self.game.state
        if self.timeouts >= 2 * len(state.active):
            self.commit(pyuno.Stop(game=True))
            return
        # Everyone may answer a claim at once, so their time runs out together.
        claimed = isinstance(state.phase, pyuno.phases.Claimed)
        for seat in state.phase.undecided if claimed else [state.turn]:
            self.commit(pyuno.Timeout(seat))


@asynccontextmanager
async def restore_tables(app):
    LOGS.mkdir(parents=True, exist_ok=True)
    for path in LOGS.glob("*.jsonl"):
        found = log.replay(path.read_bytes())
        if found.problem:
            raise RuntimeError(f"{path}: {found.problem}")
        tables[path.stem] = Table(found.game, path)
    yield


app = FastAPI(lifespan=restore_tables)


@app.exception_handler(pyuno.UnoError)
async def refuse(request, error):
    return JSONResponse({"refused": error.explain()}, 422)


class Lobby(BaseModel):
    presets: tuple[settings.Preset, ...]
    options: tuple[settings.Option, ...]


@app.get("/lobby")
async def lobby(lang: str = "en") -> Lobby:
    return Lobby(presets=settings.presets(lang), options=settings.options(lang))


@app.post("/tables")
async def start(players: int, form: Annotated[dict[str, Any], Body()], lang: str = "en"):
    try:
        rules = settings.from_dict(form)
        game = pyuno.Game.start(players, seed=secrets.randbits(128), rules=rules)
    except pyuno.SetupError as error:
        defects = [{"option": d.option, "text": d.explain(lang)} for d in error.defects]
        raise HTTPException(422, defects) from None
    name = secrets.token_hex(8)
    table = tables[name] = Table(game, LOGS / f"{name}.jsonl")
    return [f"/tables/{name}/{seat}?key={table.key(seat)}" for seat in range(players)]


async def own_table(name: str, seat: int, key: str):
    if name not in tables or not hmac.compare_digest(key.encode(), tables[name].key(seat).encode()):
        raise HTTPException(403)
    return tables[name]


@app.delete("/tables/{name}/{seat}")
async def leave(table: Annotated[Table, Depends(own_table)], seat: int):
    table.commit(pyuno.Leave(seat))


class Click(BaseModel):
    action: pyuno.PlayerAction
    move: int


@app.websocket("/tables/{name}/{seat}")
async def play(
    socket: WebSocket, table: Annotated[Table, Depends(own_table)], seat: int, lang: str = "en"
):
    cards = [attrs.asdict(card) for card in settings.cards(table.game.state.rules, lang)]
    await socket.accept()
    outbox = asyncio.Queue()
    outbox.put_nowait(table.push(seat, rules=True, cards=cards))
    table.outboxes[outbox] = seat, lang
    sending = asyncio.create_task(send_all(socket, outbox))
    try:
        async for text in socket.iter_text():
            click = Click.model_validate_json(text)
            if click.action.player != seat:
                await socket.close(WS_1008_POLICY_VIOLATION)
                break
            if table.game.is_stale(click.action, click.move):
                outbox.put_nowait(table.push(seat, stale=True))
                continue
            try:
                table.commit(click.action)
            except pyuno.IllegalActionError as error:
                outbox.put_nowait(table.push(seat, refused=error.explain(lang)))
    except ValidationError:
        await socket.close(WS_1008_POLICY_VIOLATION)
    finally:
        del table.outboxes[outbox]
        sending.cancel()


async def send_all(socket, outbox):
    """Each connection has its own sender, so a slow one holds up nobody else."""
    with suppress(WebSocketDisconnect):
        while True:
            await socket.send_json(await outbox.get())
