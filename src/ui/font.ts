import url from './fraunces.woff2?url';

/** Fetches the display font. Until it is here, a local one stands in at the same widths. */
export function loadFont(): void {
  new FontFace('Fraunces', `url(${url})`, { weight: '700' }).load().then(
    (font) => document.fonts.add(font),
    () => undefined, // The stand-in will do.
  );
}
