"""One long-lived process that holds the pretrained models. They may need torch, or more memory than there is."""

import multiprocessing
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from explorer.features.models.opening import open_text_model
from explorer.gui.jobs.failures import as_user_error
from explorer.gui.jobs.processes import begin_serving, has_news
from trainers.base.errors import UserError
from trainers.base.progress import Cancelled, Progress, Report, silent
from trainers.base.wording import _
from trainers.model import Matrix
from trainers.text_model import Attention, Guess, Occurrence, SampleOptions, Surprise, TextModel

_HELD = 3  # models


class Host:
    """Job threads take turns to ask. If the process dies, the next question starts another."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._ending = threading.Lock()
        self._worker: Any = None
        self._pipe: Any = None

    def ask(self, origin: str, question: str, arguments: tuple[object, ...], report: Report) -> Any:
        while not self._turn.acquire(timeout=0.05):
            report(Progress(_("Waiting for the model")))
        try:
            return self._exchange((origin, question, arguments), report)
        except (EOFError, OSError) as error:
            self.close()
            raise UserError(
                _("The model's process ended, perhaps for lack of memory. Try again, or use a smaller one.")
            ) from error
        finally:
            self._turn.release()

    def close(self) -> None:
        with self._ending:
            if self._worker:
                self._worker.kill()
                self._worker.join()
                self._worker = None

    def _exchange(self, request: object, report: Report) -> Any:
        progress = Progress(_("Asking the model"))
        cancelled = None
        with self._ending:
            report(progress)
            is_new = not self._worker
            if is_new:
                context = multiprocessing.get_context("spawn")
                self._pipe, theirs = context.Pipe()
                self._worker = context.Process(target=_serve, args=(theirs,), name="lexiscope-models", daemon=True)
                self._worker.start()
                theirs.close()
            worker = self._worker
        if is_new:
            while not has_news(self._pipe, worker):
                pass
            self._pipe.recv()  # it is ready
        self._pipe.send(request)
        while True:  # even a question that is no longer wanted has its answer read, to keep the two in step
            kind, value = self._pipe.recv() if has_news(self._pipe, worker) else ("progress", progress)
            if kind != "progress":
                if cancelled:
                    raise cancelled
                if isinstance(value, UserError):
                    raise value
                return value
            progress = value
            try:
                report(progress)
            except Cancelled as error:
                if not cancelled:
                    self._pipe.send(None)
                cancelled = error


def _serve(pipe: "Connection[Any, Any]") -> None:
    models: dict[str, TextModel] = {}

    def tell(progress: Progress) -> None:
        pipe.send(("progress", progress))

    def report(progress: Progress) -> None:
        if pipe.poll():
            raise Cancelled
        tell(progress)

    with suppress(OSError, EOFError):
        begin_serving(pipe)
        while True:
            if (request := pipe.recv()) is None:  # a cancellation, which has been noticed or came too late
                continue
            origin, question, arguments = request
            try:
                model = models.pop(origin, None) or open_text_model(origin, tell)
                models[origin] = model  # last, as the one most lately used
                models = dict(list(models.items())[-_HELD:])
                outcome = "done", model.traits if question == "traits" else getattr(model, question)(*arguments, report)
            except Cancelled:
                outcome = "cancelled", None
            except Exception as error:
                outcome = "failed", as_user_error(error)
            pipe.send(outcome)


class Hosted(TextModel):
    def __init__(self, host: Host, origin: str, report: Report) -> None:
        self._host = host
        self._origin = origin
        self.traits = host.ask(origin, "traits", (), report)

    def next_words(self, text: str, count: int, report: Report = silent) -> list[Guess]:
        return self._host.ask(self._origin, "next_words", (text, count), report)

    def surprises(self, text: str, report: Report = silent) -> dict[int, Surprise]:
        return self._host.ask(self._origin, "surprises", (text,), report)

    def samples(self, text: str, count: int, options: SampleOptions, report: Report = silent) -> list[str]:
        return self._host.ask(self._origin, "samples", (text, count, options), report)

    def follows(self, first: str, second: str, report: Report = silent) -> float:
        return self._host.ask(self._origin, "follows", (first, second), report)

    def attention(self, text: str, report: Report = silent) -> Attention:
        return self._host.ask(self._origin, "attention", (text,), report)

    def encode(self, occurrences: Sequence[Occurrence], report: Report = silent) -> Matrix:
        return self._host.ask(self._origin, "encode", (occurrences,), report)

    def substitutes(self, top: Matrix, count: int, report: Report = silent) -> list[list[Guess]]:
        return self._host.ask(self._origin, "substitutes", (top, count), report)
