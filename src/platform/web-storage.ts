/** Where the browser blocks `localStorage` and `sessionStorage`, they throw at the first touch. */
export function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
