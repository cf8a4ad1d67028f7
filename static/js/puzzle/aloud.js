// Reads a child's word or clue aloud. Only a voice on the device will do, since
// any other would send the text to a third party.

/** @param {string} language */
const localVoice = (language) => speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));

/** The button is offered by a class on the page, which a new board leaves alone. */
function offer() {
  const language = document.getElementById("aloud")?.dataset.language;
  if (language) document.documentElement.classList.toggle("has-voice", Boolean(localVoice(language)));
}

if ("speechSynthesis" in window) {
  offer();
  // Safari 15 has no such event, but knows its voices by the first step.
  speechSynthesis.addEventListener?.("voiceschanged", offer);
  document.addEventListener("boardchange", offer);
  document.addEventListener("click", ({ target }) => {
    const { text, language } = /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest("#aloud") : null)?.dataset ?? {};
    const voice = language && localVoice(language);
    if (!voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }));
  });
}
