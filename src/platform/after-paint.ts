/** Runs `task` once the next frame is drawn, so that it cannot hold that frame up. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}
