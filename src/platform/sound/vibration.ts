export function canVibrate(): boolean {
  // Desktop Chrome has the method but no motor, so a touch screen is asked for as well.
  return typeof navigator.vibrate === 'function' && navigator.maxTouchPoints > 0;
}
