export async function isReachable(path: string): Promise<boolean> {
  const response = await fetch(path, { cache: 'no-store' }).catch(() => undefined);
  return response?.ok === true;
}

/**
 * Calls back when the network or the player has come back, which is the time to try again.
 * It gives a function that ends the watch.
 */
export function watchReturn(returned: () => void): () => void {
  const check = (): void => {
    if (!document.hidden) returned();
  };
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  return () => {
    removeEventListener('online', check);
    document.removeEventListener('visibilitychange', check);
  };
}
