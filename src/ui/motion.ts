const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersStillness(): boolean {
  return stillness.matches;
}

/** Plays a one-off animation, unless the player has asked for less motion. */
export function animate(
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (!prefersStillness()) element.animate(keyframes, { easing: 'ease-out', ...options });
}

export function shake(element: Element): void {
  const translate = [0, -7, 6, -4, 2, 0].map((distance) => `${distance}px`);
  animate(element, { translate }, { duration: 320 });
}

export function pop(element: Element): void {
  animate(element, { scale: ['1', '1.12', '1'] }, { duration: 260 });
}
