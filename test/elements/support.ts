import '../../src/ui/styles.css';

const main = document.body.appendChild(document.createElement('main'));

/** Shows an element alone on the page, and collects the intents that it sends. */
export function mount(element) {
  const intents = [];
  element.addEventListener('ink-intent', ({ detail }) => intents.push(detail));
  main.replaceChildren(element);
  return intents;
}

export const statesOf = (root, selector) =>
  [...root.querySelectorAll(selector)].map((element) => element.dataset.state);
