import { DomUtils, parseDocument } from "htmlparser2";

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const parse = (xml: string) => parseDocument(xml, { xmlMode: true });
const childOf = (parent: Element | undefined, name: string) =>
  parent && DomUtils.getElementsByTagName(name, parent.children, false)[0];
const valueOf = (parent: Element | undefined, name: string) => childOf(parent, name)?.attribs["w:val"];

function vanishes(formatted: Element): boolean {
  const vanish = childOf(childOf(formatted, "w:rPr"), "w:vanish");
  return vanish !== undefined && !["0", "false", "off"].includes(vanish.attribs["w:val"] ?? "");
}

/** A Word document's markup without the text that is formatted as hidden, which the reading library would keep. */
export function withoutHiddenText(documentXml: string, stylesXml: string): string {
  if (!documentXml.includes("w:vanish") && !stylesXml.includes("w:vanish")) return documentXml;

  const styles = DomUtils.getElementsByTagName("w:style", parse(stylesXml));
  const heirs = Map.groupBy(styles, (style) => valueOf(style, "w:basedOn"));
  const hiddenStyles = new Set<string | undefined>(styles.filter(vanishes).map(({ attribs }) => attribs["w:styleId"]));
  for (const id of hiddenStyles) for (const heir of heirs.get(id) ?? []) hiddenStyles.add(heir.attribs["w:styleId"]);

  const document = parse(documentXml);
  for (const paragraph of DomUtils.getElementsByTagName("w:p", document)) {
    const isHidden = hiddenStyles.has(valueOf(childOf(paragraph, "w:pPr"), "w:pStyle"));
    for (const run of DomUtils.getElementsByTagName("w:r", paragraph)) {
      if (isHidden || vanishes(run) || hiddenStyles.has(valueOf(childOf(run, "w:rPr"), "w:rStyle"))) run.children = [];
    }
  }
  return DomUtils.getOuterHTML(document, { xmlMode: true });
}
