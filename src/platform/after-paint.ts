/** Runs `task` once the next frame is drawn, and `delay` ms more, so that it cannot hold it up. */
export function afterPaint(task: () => void, delay = 0): void {
  requestAnimationFrame(() => setTimeout(task, delay));
}
