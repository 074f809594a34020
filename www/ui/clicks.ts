/** For a button that removes its own row: the second half of a double click would land on the next row's. */
export const firstClickOnly =
  (act: () => void) =>
  (event: MouseEvent): void => {
    if (event.detail <= 1) act();
  };
