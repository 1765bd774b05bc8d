"""Both games, played from what a screen reader is given and with the clicks that it sends."""

import re

import pytest

from tests.accessibility import readable_text, serious_faults
from tests.stages.firmware.page.conftest import WORDS
from tests.stages.firmware.player import solutions

pytestmark = pytest.mark.slow

LISTEN = """() => {
    window.listener = new MutationObserver((changes) => window.changes.push(...changes));
    window.changes = [];
    listener.observe(document.querySelector("[aria-live]"), { childList: true });
}"""
HEARD = """() => [...changes.splice(0), ...listener.takeRecords()]
    .flatMap((change) => [...change.addedNodes].map((node) => node.textContent))"""


class Listener:
    def __init__(self, visitor):
        self.page, self.wait = visitor.page, visitor.wait
        self.page.evaluate(LISTEN)

    def hear(self, seconds):
        self.wait(seconds)
        return " ".join(self.page.evaluate(HEARD))

    def activate(self, name, role="button", seconds=0.6):
        self.page.get_by_role(role, name=name, exact=True).evaluate("control => control.click()")
        return self.hear(seconds)

    def read(self):
        return " ".join(readable_text(self.page))


def test_anagrams_are_won_by_ear_with_the_clock_paused(visit):
    listener = Listener(visit())
    assert "Best streak: 0. Press Red to start." in listener.read()
    listener.activate("Pause the clock", "checkbox")
    letters = re.fullmatch(r"Letters: (.*)\. Seconds left: 30\.", listener.activate("Red"))[1]
    word = solutions(letters.lower().split(", "), WORDS)[0].upper()
    assert listener.hear(100) == ""

    first = f"Spelled: nothing. Letters: {letters}. Take {letters[0]}?"
    assert listener.activate("Red") == f"{first} Seconds left: 90."
    assert listener.activate("Green") == f"Spelled: {letters[0]}. Take {letters[3]}?"
    assert listener.hear(100) == ""
    heard = listener.activate("Put a letter back", seconds=1)
    assert heard == f"Spelled: nothing. Take {letters[0]}?"
    for letter in word:
        for _ in word:
            if f"Take {letter}?" not in heard:
                heard = listener.activate("Red")
        heard = listener.activate("Green")
    assert heard == (
        f"Correct! The word is {word.lower()}: {', '.join(word)}. Rounds won: 100%. "
        "Best streak: 1. Press Red to start."
    )
    assert heard in listener.read()
    assert "YES" not in listener.read()


def test_the_time_is_told_now_and_then(visit):
    listener = Listener(visit())
    listener.activate("Red")
    heard = listener.hear(31)
    assert heard.startswith("Seconds left: 20. Seconds left: 10. Seconds left: 5. Too late.")
    listener.hear(1)
    listener.activate("Red", seconds=1)
    listener.activate("Red")
    assert re.findall(r"left: (\d+)", listener.hear(91)) == ["60", "30", "20", "10", "5"]


def test_a_letter_says_how_it_fared(visit):
    listener = Listener(visit("hangman"))
    listener.activate("Jugar")
    assert listener.activate("B") == "Palabra de 3: B, hueco, hueco. ¿Probar C?"
    assert listener.activate("Z") == "Fallos restantes: 5. ¿Probar A?"
    assert listener.activate("B: ¡Correcto!") == listener.activate("Z: Incorrecto.") == ""


def test_a_move_to_the_same_letter_is_heard_and_accents_are_kept(visit):
    listener = Listener(visit(words=("ñoño",), language="es"))
    listener.activate("Rojo", seconds=1)
    letters = re.search(r"Letras: (.*?)\.", listener.activate("Rojo"))[1].split(", ")
    assert sorted(letters) == list("OOÑÑ")
    heard = [listener.activate("Rojo") for _ in letters]
    assert heard == [f"¿Tomar {letter}?" for letter in letters[1:] + letters[:1]]


def test_hangman_is_won_and_lost_by_ear(visit):
    listener = Listener(visit("hangman"))
    assert "Nivel: fácil. Mejor racha: 0." in listener.read()
    start = "Palabra de 3: hueco, hueco, hueco. Fallos restantes: 6. ¿Probar A?"
    assert listener.activate("Rojo") == start
    assert listener.activate("Letra anterior", seconds=1) == "¿Probar Z?"
    assert listener.activate("Verde") == "Fallos restantes: 5. ¿Probar A?"
    assert listener.activate("Verde") == "Palabra de 3: hueco, A, hueco. ¿Probar B?"
    assert listener.activate("Verde") == "Palabra de 3: B, A, hueco. ¿Probar C?"
    assert listener.activate("Rojo") == "¿Probar D?"
    won = listener.activate("Verde", seconds=1.5)
    assert won.startswith("¡Correcto! La palabra es bad: B, A, D. Racha: 1. Mejor racha: 1.")

    assert listener.activate("Verde").startswith("Nivel: medio.")
    listener.activate("Rojo")
    heard = [listener.activate("Verde") for _ in "ABCDEFGH"]
    assert heard[-1].startswith("Has perdido. La palabra es cañón: C, A, Ñ, Ó, N. Racha: 0.")

    listener.wait(1)
    assert listener.activate("Verde").startswith("Nivel: difícil.")
    assert listener.activate("Rojo").startswith("Palabra de 2: hueco, hueco. " * 2)
    assert listener.activate("Verde").startswith("Palabra de 2: hueco, A. " * 2)


@pytest.mark.parametrize("game", ["anagram", "hangman"])
def test_axe_finds_no_serious_fault(visit, game):
    visitor = visit(game)
    faults = []
    for typed in ("\naz", "bdcslt" * 2):
        visitor.type(typed)
        faults += serious_faults(visitor.page)
    assert visitor.page.is_visible("#start")
    assert faults == []
    visitor.page.evaluate("power.textContent = ''")
    assert "discernible text" in serious_faults(visitor.page)[0]
