export const messages = {
  noWords: 'The words could not be loaded. Check your connection and try again.',
};
