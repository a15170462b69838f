// An entry, and an answer of the size and kind that its prompt asks for. The answer is model-written, not a recorded reply.

export const SAMPLE_ENTRY = {
  name: "Eiffel Tower",
  fields: { City: "Paris", Type: "Lattice tower", Opened: 1889 },
  topicPath: "architecture/landmarks",
  schema: [
    ...["building", "architect", "place"].map((name) => ({ name, type: "text" })),
    ...["height", "cost"].map((name) => ({ name, type: "number" })),
    { name: "completed", type: "date" },
  ],
  maxSpinoffs: 3,
  direction: {},
};

const FACTS = [
  ["The Eiffel Tower stands on the Champ de Mars, beside the Seine in Paris.", { place: "Champ de Mars" }],
  ["The Eiffel Tower was completed on 31 March 1889 after just over two years of work.", {
    completed: "31 March 1889",
  }],
  ["The Eiffel Tower was built as the entrance arch to the 1889 World's Fair.", {}],
  ["Stephen Sauvestre added the decorative arches at the base of the Eiffel Tower.", {
    architect: "Stephen Sauvestre",
  }],
  ["Maurice Koechlin and Émile Nouguier drew the first design of the Eiffel Tower in 1884.", {
    architect: "Maurice Koechlin",
  }],
  ["The Eiffel Tower was 312 metres tall, flagpole included, when it opened.", { height: "312" }],
  ["The Eiffel Tower was the world's tallest structure until the Chrysler Building was finished in 1930.", {}],
  ["The Eiffel Tower is made of about 18,000 pieces of puddled iron.", {}],
  ["About 2.5 million rivets hold the Eiffel Tower together.", {}],
  ["The Eiffel Tower cost about 7.8 million francs to build.", { cost: "7.8 million" }],
  ["The names of 72 French scientists and engineers are engraved on the Eiffel Tower.", {}],
  ["The Eiffel Tower was meant to stand for twenty years, and was kept for its use in radio.", {}],
  ["Gustave Eiffel kept a private apartment near the top of the Eiffel Tower.", { architect: "Gustave Eiffel" }],
  ["Repainting the Eiffel Tower takes about 60 tonnes of paint.", {}],
  ["The carmaker Citroën used the Eiffel Tower as an illuminated advertisement from 1925.", {}],
];

export const SAMPLE_EXPLOSION = {
  facts: FACTS.map(([statement, fields]) => ({
    statement,
    fields: Object.entries({ building: "Eiffel Tower", ...fields }).map(([name, value]) => ({ name, value })),
  })),
  spinoffs: [
    { name: "Gustave Eiffel", topicPath: "architecture" },
    { name: "Exposition Universelle of 1889", topicPath: "history" },
    { name: "Chrysler Building", topicPath: "architecture/landmarks" },
  ],
};
