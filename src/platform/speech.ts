/** Voices load late, and a browser that has none never says so. */
const VOICES_WAIT_MS = 1000;

const baseOf = (language: string): string => language.toLowerCase().replace(/[-_].*/, '');

/** A remote voice would send the word away, and would fail offline. */
function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && baseOf(lang) === baseOf(language));
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => lang === navigator.language) ??
    voices[0]
  );
}

let voicesLoaded: Promise<unknown> | undefined;

export async function canSpeak(language: string): Promise<boolean> {
  if (!('speechSynthesis' in window)) return false;
  if (speechSynthesis.getVoices().length === 0) {
    await (voicesLoaded ??= new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve);
      setTimeout(resolve, VOICES_WAIT_MS);
    }));
  }
  return localVoice(language) !== undefined;
}

export function speak(text: string, language: string): void {
  const voice = localVoice(language);
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.85 }));
}
