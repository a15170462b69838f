import { lookupOf } from "./tokens.ts";

/** The ways to write a place, and after the stroke the word for what is from there. */
const PLACES = `united_states us usa america / american, united_kingdom uk britain great_britain / british,
  european_union eu /, united_nations un /, afghanistan / afghan, africa / african, argentina / argentine argentinian,
  asia / asian, australia / australian, austria / austrian, belgium / belgian, brazil / brazilian, canada / canadian,
  chile / chilean, china / chinese, colombia / colombian, cuba / cuban, denmark / danish, egypt / egyptian,
  england / english, ethiopia / ethiopian, europe / european, finland / finnish, france / french, germany / german,
  greece / greek, hungary / hungarian, india / indian, indonesia / indonesian, iran / iranian, iraq / iraqi,
  ireland / irish, israel / israeli, italy / italian, japan / japanese, kenya / kenyan, korea / korean,
  lebanon / lebanese, mexico / mexican, netherlands / dutch, niger / nigerien, nigeria / nigerian, norway / norwegian,
  pakistan / pakistani, palestine / palestinian, peru / peruvian, philippines / filipino philippine, poland / polish,
  portugal / portuguese, russia / russian, scotland / scottish, spain / spanish, sudan / sudanese, sweden / swedish,
  switzerland / swiss, syria / syrian, taiwan / taiwanese, thailand / thai, turkey turkiye / turkish,
  ukraine / ukrainian, venezuela / venezuelan, vietnam / vietnamese, wales / welsh, yemen / yemeni`;

export interface Place {
  name: string;
  isAdjective: boolean;
}

export const PLACES_BY_WORD = lookupOf<Place>(
  PLACES.split(",").flatMap((entry) => {
    const name = entry.trim().split(" ")[0]!;
    return entry.split("/").map((words, side) => [{ name, isAdjective: side === 1 }, words] as const).filter((
      [, words],
    ) => words.trim());
  }),
);
