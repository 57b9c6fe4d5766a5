"""A lesson's quiz, saved to the workspace on every click."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from cnnlab import workspace
from cnnlab.quizzing import history, marking
from cnnlab.quizzing.chance import Dice
from cnnlab.quizzing.drawing import Drawn, draw_unlike, shuffled
from cnnlab.quizzing.errors import located
from cnnlab.quizzing.keeping import Keeper, place_of
from cnnlab.quizzing.model import Card, KeylessQuiz, Question, Quiz
from cnnlab.quizzing.records import MOST_ATTEMPTS, Answer, Attempt, Record, joined, last_answers
from cnnlab.quizzing.rereading import as_shown, fits, reread
from cnnlab.quizzing.scoring import Result, best_of, score_attempt
from cnnlab.quizzing.sitting import Sitting, new_seed


class LessonQuiz(Sitting):
    """Shows one of the keeper's attempts. Each click adds to them, and is then read back."""

    def __init__(self, quiz: Quiz | KeylessQuiz, keeper: Keeper | None = None) -> None:
        self.quiz, self.title = quiz, f"Quiz: {quiz.title}"
        self._keyless = isinstance(quiz, KeylessQuiz)
        self.mode = "keyless" if self._keyless else "quiz"
        self._keeper = keeper or Keeper()
        self._scored: dict[tuple[int, float], Result] = {}
        self._dealt: dict[tuple[int, str], Drawn] = {}
        self._keeper.read(history.entry(quiz.id))
        self._seed = self._attempts[-1].seed if self._attempts else new_seed()
        self._show()
        if self._attempts and self._keeper.name == f"{quiz.id}.ipynb":
            with self._saving():
                pass  # The workspace's own lesson, perhaps from another computer, is its progress.

    @property
    def _attempts(self) -> list[Attempt]:
        """The others stay recorded: a private quiz's must outlive a computer that lacks it."""
        return [attempt for attempt in self._keeper.attempts if attempt.keyless == self._keyless]

    def _show(self) -> None:
        # A private quiz has one attempt, even if it was begun in two tabs.
        parts = [a for a in self._attempts if self._keyless or a.seed == self._seed]
        attempt = joined(parts or [Attempt(seed=self._seed)])
        answers, drafts = attempt.by_question(), {draft.id: draft for draft in attempt.drafts}
        entries = answers | drafts
        if isinstance(self.quiz, Quiz):
            with located(self.quiz.source):
                self._deal([self._drawn(q, entries.get(q.id)) for q in self.quiz.questions])
            for index, q in enumerate(self.quiz.questions):
                if q.id in answers and (drawn := reread(q, answers[q.id], [q])):
                    self.cards[index], self.keys[index] = drawn.card, drawn
                    self.answers[index] = answers[q.id].given
        else:
            forms = self.quiz.questions
            self._deal([_card(each, self._seed, entries.get(each[0].id)) for each in forms])
            for index, card in enumerate(self.cards):
                answer = answers.get(card.id)
                if answer and fits(card, answer) and not marking.unreadable(card, answer.given):
                    self.answers[index] = answer.given
        open_cards = {i: card for i, card in enumerate(self.cards) if i not in self.answers}
        self.drafts = {i: drafts[c.id].given for i, c in open_cards.items() if c.id in drafts}
        self._changed = [index for index, card in open_cards.items() if card.id in answers]

    def _drawn(self, question: Question, entry: Answer | None) -> Drawn:
        """With the numbers that were on the screen, even if the key has been corrected since."""
        if entry and (shown := as_shown(question, entry)):
            return shown
        if (place := (self._seed, question.id)) not in self._dealt:
            last = last_answers(a for a in self._attempts if a.seed != self._seed).get(question.id)
            before = as_shown(question, last) if last else None
            self._dealt[place] = draw_unlike(question, self._seed, before.card if before else None)
        return self._dealt[place]

    def _results(self) -> list[Result]:
        results = []
        for attempt in self._attempts:
            if isinstance(self.quiz, Quiz) and attempt.answers:
                state = attempt.seed, sum(answer.saved + 1 for answer in attempt.answers)
                if state not in self._scored:
                    self._scored[state] = score_attempt(self.quiz, attempt)
                results.append(self._scored[state])
        return results

    def _best(self) -> list[int] | None:
        results = self._results()
        return [best_of(results).score, len(self.cards)] if results else None

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Change the attempts on top of what other views have saved."""
        with workspace.edit_progress() as progress:
            entry = progress["quizzes"][self.quiz.id] = history.entry(self.quiz.id, progress)
            self._keeper.read(entry)
            yield
            self._keeper.write(entry)
            self._show()
            if self._keyless:
                entry |= {"best": None, "finished": len(self.answers) == len(self.cards)}
            elif best := self._best():
                before = entry["best"]
                entry["best"] = max(before, best) if before and before[1] == best[1] else best
                entry["finished"] |= any(r.answered == r.total for r in self._results())

    def _enter(self, index: int, given: list[str], *, counts: bool) -> None:
        card, drawn = self.cards[index], self.keys[index]  # As they are on the screen.
        with self._saving():
            if drawn:
                self._show()
                if index in self.answers:  # It has been marked, perhaps in another tab.
                    return
            # Later than now if another computer's clock ran ahead.
            moment = max([time.time(), *(attempt.saved + 0.01 for attempt in self._attempts)])
            new = Answer.to(card, given, round(moment, 3), keyless=self._keyless)
            asked = [each.id for each in self.cards]
            attempt = Attempt(seed=self._seed, keyless=self._keyless, asked=asked)
            (attempt.answers if counts else attempt.drafts).append(new)
            self._keeper.add([attempt])

    def draft(self, index: int, given: list[str]) -> None:
        # With no key there is nothing to commit to, so whatever is on the screen is the answer.
        is_answer = self._keyless and not marking.ask_again(self.cards[index], given)
        self._enter(index, given, counts=is_answer)

    def _commit(self, index: int, given: list[str]) -> None:
        self._enter(index, given, counts=True)

    def can_repeat(self) -> bool:
        return not self._keyless and len(self._attempts) < MOST_ATTEMPTS

    def again(self) -> None:
        with self._saving():
            if self.can_repeat():
                self._seed = new_seed()

    def stranded(self) -> list[str]:
        return [place_of(spare) for spare in self._keeper.stranded()]

    def recover(self, index: int) -> None:
        for spare in self._keeper.stranded()[index : index + 1]:
            with self._saving():
                self._keeper.add(spare.attempts, own=True)
                seeds = [a.seed for a in spare.attempts if a.keyless == self._keyless]
                self._seed = seeds[-1] if seeds else self._seed

    def record(self) -> Record:
        blind = self._keeper.is_blind and bool(self.stranded())
        return Record(quiz=self.quiz.id, attempts=self._keeper.attempts, blind=blind)

    def summary(self) -> str:
        best = self._best()
        limit = "" if self.can_repeat() else f" A notebook has room for {MOST_ATTEMPTS} attempts."
        return f"Best so far: {best[0]} of {best[1]}.{limit}" if best else ""

    def status(self) -> str:
        """The line under the quiz, which tells a learner what they would be handing in."""
        if best := self._best():
            what = "your best attempt scores {} of {}".format(*best)
        elif self.answers or self._changed:
            what = f"{len(self.answers)} of {len(self.cards)} answered, for your teacher to mark"
        elif not self._keyless and any(attempt.answers for attempt in self._keeper.attempts):
            return "Your answers to your teacher's own quiz are still recorded in this notebook."
        elif self._keeper.is_blind:
            return "This editor does not say which file this is, so earlier answers are not shown."
        else:
            return "No quiz answers are recorded in this notebook yet."
        return f"Quiz answers are recorded in this notebook: {what}. Save it before you hand it in."

    def warning(self) -> str:
        """Which answers look given but would earn nothing."""
        warnings = []
        if pending := [index for index in range(len(self.cards)) if self.is_pending(index)]:
            if self._keyless:
                rule = "An answer must be complete and readable to count."
            else:
                rule = "An answer counts only once you press Check."
            warnings.append(f"Not counted yet: {_questions(pending)}. {rule}")
        if self._changed:
            warnings.append(
                f"Changed since you answered, so answer again: {_questions(self._changed)}."
            )
        if self.record().blind:
            warnings.append(
                "If the answers offered above are yours, bring them back before you save."
            )
        return " ".join(warnings)


def _questions(indices: list[int]) -> str:
    return f"question{'s' * (len(indices) > 1)} {', '.join(str(index + 1) for index in indices)}"


def _card(forms: list[Card], seed: int, entry: Answer | None) -> Card:
    card = forms[Dice(seed, forms[0].id).randint(0, len(forms) - 1)]
    if entry and entry.version == card.version:
        card = next((form for form in forms if form.seed == entry.seed), card)
        # A corrected key can make a release hold another of this seed's draws.
        is_same_draw = fits(card, entry) if entry.turn is None else card.turn == entry.turn
        card = card if is_same_draw else entry.card or card
    return card.model_copy(update={"choices": shuffled(card.choices, seed)})
