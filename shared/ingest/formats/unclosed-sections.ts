const ITEM_BOUNDARY = /<\/(?:item|entry)>/;

/**
 * Takes away the opening of each CDATA section or comment that is never closed, as when a publisher cuts a description
 * short. It would otherwise swallow the items after it.
 */
export function withoutUnclosedSections(xml: string): string {
  const lastEnds = { "]]>": xml.lastIndexOf("]]>"), "-->": xml.lastIndexOf("-->") };
  const opening = /<!\[CDATA\[|<!--/g;
  let repaired = "";
  let copiedTo = 0;

  for (let found = opening.exec(xml); found; found = opening.exec(xml)) {
    const start = opening.lastIndex;
    const ending = found[0] === "<!--" ? "-->" : "]]>";
    if (start <= lastEnds[ending] && !(ending === "]]>" && runsIntoNextItem(xml, start))) {
      opening.lastIndex = xml.indexOf(ending, start);
    } else {
      repaired += xml.slice(copiedTo, found.index);
      copiedTo = start;
    }
  }
  return repaired + xml.slice(copiedTo);
}

/** Then the ending that follows belongs to a later item's section. */
function runsIntoNextItem(xml: string, start: number): boolean {
  const next = xml.indexOf("<![CDATA[", start);
  const between = next === -1 ? "" : xml.slice(start, next);
  return !between.includes("]]>") && ITEM_BOUNDARY.test(between);
}
