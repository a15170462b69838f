import assert from "node:assert/strict";
import { stateCell } from "../../shared/seeding/cells/wording.ts";

Deno.test("a cell is a sentence where its heading makes one", () => {
  for (
    const [cell, sentence] of [
      [["France", "Capital", "Paris"], "The capital of France is Paris."],
      [["United States", "official_language", "English"], "The official language of the United States is English."],
      [["Mars", "Number of moons", 2], "The number of moons of Mars is 2."],
      [["Peru", "Area (km²)", 1285216], "The area of Peru is 1,285,216 km²."],
      [["Peru", "Population (2020)", 33304756], "The population (2020) of Peru is 33,304,756."],
      [["Iron", "meltingPoint", 1538], "The melting point of Iron is 1538."],
      [["Nokia", "Year founded", 1865], "Nokia was founded in 1865."],
      [["Ada Lovelace", "Died", "1852-11-27"], "Ada Lovelace died on 27 November 1852."],
      [["Alien", "Directed by", "Ridley Scott"], "Alien was directed by Ridley Scott."],
      [["Chile", "Landlocked", false], "Chile is not landlocked."],
    ]
  ) assert.equal(stateCell(...cell), sentence);
});

Deno.test("any other cell is given under its own heading", () => {
  for (
    const [cell, statement] of [
      [["Frankreich", "Hauptstadt", "Paris"], "Frankreich – Hauptstadt: Paris."],
      [["Acme", "Q3 adj", 12], "Acme – Q3 adj: 12."],
      [["Ann", "Has kids", true], "Ann – Has kids: yes."],
      [["Ann", "Born", "Leeds"], "Ann – Born: Leeds."],
      [["Peru", "Rain per year", 1738], "Peru – Rain per year: 1738."],
    ]
  ) assert.equal(stateCell(...cell), statement);
});
