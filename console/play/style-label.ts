import type { Style } from "../../shared/challenges/shapes.ts";
import { inWords } from "../parts/wording.ts";

export const styleLabel = (style: Style) => style === "true_false" ? "True or false" : inWords(style);
