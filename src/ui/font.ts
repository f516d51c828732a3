import url from './fraunces.woff2?url';

let font: FontFace | undefined;

/** Fetches the display font, once. Until it is here, a local one stands in at the same widths. */
export function loadFont(): void {
  font ??= new FontFace('Fraunces', `url(${url})`, { weight: '700' });
  font.load().then(
    (loaded) => document.fonts.add(loaded),
    () => undefined, // The stand-in will do.
  );
}
