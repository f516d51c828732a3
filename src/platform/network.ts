/** Calls back when the network or the player has come back, which is the time to try again. */
export function watchReturn(returned: () => void): void {
  const check = (): void => {
    if (!document.hidden) returned();
  };
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}
