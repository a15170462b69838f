const MAX_REMEMBERED = 4000;

/** The same function, for texts that come up again and again: a column's values, or a question while it is checked. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MAX_REMEMBERED) results.clear();
      results.set(text, result = work(text));
    }
    return result;
  };
}
