import assert from "node:assert/strict";
import fc from "fast-check";
import { checkGrounding } from "../../shared/validation/grounding/check-grounding.ts";

/** Lines of "claim < evidence". Every case is checked before any is reported. */
function cases(name, expected, lines, language) {
  Deno.test(name, () => {
    const wrong = lines.trim().split("\n").flatMap((line) => {
      const { verdict, reason } = checkGrounding(...line.trim().split(" < "), language);
      const isRight = expected === "never supported" ? verdict !== "supported" : [verdict, reason].includes(expected);
      return isRight ? [] : `${reason}: ${line.trim()}`;
    });
    assert.deepEqual(wrong, []);
  });
}

cases(
  "supports a sentence that is shortened, reordered or spelled another way",
  "supported",
  `
  The bridge reopened on Monday. < The bridge, which had been shut since the flood, reopened on Monday.
  Norvik bought Halden Mills. < Halden Mills was acquired by Norvik on Friday.
  Halden Mills was bought by Norvik. < Norvik bought Halden Mills for an undisclosed sum.
  On Monday, Ana Ruiz won the election. < Ana Ruiz won the election on Monday.
  Police arrested twelve people in Leeds. < Police have arrested 12 people in Leeds, officials said.
  Profits rose 4%. < The firm said that profits increased 4 per cent.
  The U.S. signed the treaty on March 5. < The United States signed the treaty on 5 March 2024.
  The council didn't approve the plan. < The council did not approve the plan, a spokesman said.
  Ana Ruiz resigned on Friday. < Mayor Ana Ruiz was under pressure for weeks. Ruiz resigned on Friday.
  Ana Ruiz resigned on Friday. < Ana Ruiz was under pressure for weeks. She resigned on Friday.
  Ruiz allegedly took bribes. < Ruiz allegedly took bribes from two builders.
  Ruiz called the plan "a waste of money". < On Friday Ruiz called the plan “a waste of money” in a speech.
  Profits fell. < Sales rose but profits fell.
  The crash injured 30 people. < The crash injured 30 people and killed 12.
  12 people were killed and 30 were injured. < Officials said 12 people were killed and 30 were injured in the crash.
  Lisbon is the capital of Portugal. < The capital of Portugal is Lisbon.
  Ana Ruiz was born on 3 May 1901. < Ana Ruiz (3 May 1901 – 9 June 1980) was a Chilean poet.
  France's government fell. < The French government fell on Monday.
  Ruiz stepped down on Friday. < Ruiz resigned on Friday.
  Tom Hale is the director of Night Ferry. < Night Ferry is a 2009 thriller directed by Tom Hale.
  Kit Lowe starred in Night Ferry. < Night Ferry is a 2009 thriller starring Kit Lowe.
  The film Night Ferry came out in 2009. < Night Ferry is a 2009 thriller directed by Tom Hale.
  Norland's capital is Tarnby. < Tarnby is the capital of Norland.
  Theresa May visited Rome. < Theresa May visited Rome and Milan.
  The bridge reopened. The tunnel stayed shut. < The old bridge reopened today. The tunnel stayed shut all week.
  Norvik buys Halden < Norvik buys Halden.`,
);

cases(
  "reads one amount however it is written",
  "supported",
  `
  The city has 1.2 million residents. < The city has 1,200,000 residents.
  The city has 1,200,000 residents. < The city has 1.2 million residents.
  The deal is worth $3.5bn. < The deal is worth 3.5 billion dollars.
  The fine was €500,000. < The fine was half a million euros.
  The fund holds 5m euros. < The fund holds €5 million.
  The road is 42 km long. < The road is forty-two kilometres long.
  It was the 3rd fire of the year. < It was the third fire of the year.
  The vote was held on 2024-03-05. < The vote was held on March 5th, 2024.`,
);

cases(
  "rejects someone whom the evidence does not name",
  "name_not_in_evidence",
  `
  The plan was backed by Omar Haddad. < The plan was backed by the mayor.
  Eva Ruiz won the election. < Ana Ruiz won the election.
  Okafor said the bridge was safe. < Ruiz said the bridge was safe.
  Ana Ruiz was arrested on Monday. < She was arrested on Monday.
  The flood hit South Korea. < The flood hit North Korea.
  The talks were held in Austria. < The talks were held in Australia.
  The talks were held in Niger. < The talks were held in Nigeria.
  The Eiffel Tower opened in Paris. < The council approved a new bus route on Monday.`,
);

cases(
  "rejects other numbers",
  "number_differs",
  `
  The crash killed 21 people. < The crash killed 12 people.
  The deal is worth $3.5 billion. < The deal is worth $3.5 million.
  The city has 1.3 million residents. < The city has 1,200,000 residents.
  The economy grew 0.5%. < The economy grew -0.5%.
  Fewer than 100 people came. < More than 100 people came.
  The crash killed five people. < The crash killed several people.
  Ruiz finished second in the race. < Ruiz finished third in the race.`,
);

cases(
  "rejects another unit or currency",
  "unit_differs",
  `
  The fine was £5m. < The fine was $5m.
  The road is 42 miles long. < The road is 42 km long.
  Rates rose by 2 percentage points. < Rates rose by 2%.
  He was jailed for six years. < He was jailed for six months.`,
);

cases(
  "rejects another date",
  "date_differs",
  `
  The bridge reopened on Tuesday. < The bridge reopened on Monday.
  The treaty was signed on 6 March 2024. < The treaty was signed on 5 March 2024.
  The firm was founded in 1998. < The firm was founded in 1989.`,
);

cases(
  "rejects figures that have changed places",
  "numbers_swapped",
  `
  30 people were killed and 12 were injured. < 12 people were killed and 30 were injured.
  The crash killed 30 people and injured 12. < The crash killed 12 people and injured 30.
  Prices rose from $7 to $5. < Prices rose from $5 to $7.
  The bill passed 48-52. < The bill passed 52-48.
  Ruiz won 40% and Okafor won 60%. < Ruiz won 60% and Okafor won 40%.`,
);

cases(
  "rejects roles that have changed places",
  "roles_swapped",
  `
  Halden bought Norvik. < Norvik bought Halden.
  Norvik was bought by Halden. < Norvik bought Halden.
  Norvik was bought by Halden. < Halden was bought by Norvik.
  The jet flew from Oslo to Rome. < The jet flew from Rome to Oslo.
  Halden bought Norvik. < Halden, a paper maker, was bought by Norvik.
  Police were attacked. < Police attacked the crowd.`,
);

cases(
  "rejects a negation that is added or dropped",
  "negation_differs",
  `
  The council approved the plan. < The council did not approve the plan.
  The council didn't approve the plan. < The council approved the plan.
  Survivors were found. < No survivors were found.
  Ruiz signed the deal. < Ruiz refused to sign the deal.
  Ruiz took bribes. < Ruiz denied taking bribes.
  Ruiz signed the deal. < Ruiz has not formally signed the deal.
  The dam burst. < It is false that the dam burst.`,
);

cases(
  "rejects the opposite direction",
  "direction_differs",
  `
  Profits rose 4% in March. < Profits fell 4% in March.
  The bank cut interest rates. < The bank raised interest rates.
  Profits rose. < Sales rose but profits fell.
  Ruiz lost the election. < Ruiz won the election.
  The strike was legal. < The strike was illegal.
  Ruiz resigned before the vote. < Ruiz resigned after the vote.`,
);

cases(
  "rejects a hedge or an allegation that is stated as fact",
  "hedge_dropped",
  `
  Ruiz took bribes. < Ruiz allegedly took bribes.
  Ruiz took bribes. < Ruiz is accused of taking bribes.
  Ruiz took bribes. < Prosecutors allege that Ruiz took bribes.
  Ruiz took bribes. < Ruiz took bribes, her rivals claimed.
  The plant closed. < The plant may close.
  Norvik bought Halden. < Norvik plans to buy Halden.
  The dam will burst. < The dam will burst if the rain goes on.
  Ruiz took bribes. < Did Ruiz take bribes?`,
);

cases(
  "rejects a paraphrase in quotation marks",
  "misquoted",
  `
  Ruiz said "the plan is a disaster". < Ruiz said "the plan has gone badly wrong".
  Ruiz said ‘the plan has failed’. < Ruiz said that the plan has failed.
  Ruiz called it a “disgrace”. < Ruiz called it shameful.`,
);

cases(
  "rejects a claim about something else",
  "unrelated",
  `
  The harbour crane lifts heavy steel containers. < The council approved a new bus route on Monday.`,
);

cases(
  "does not support what only shares its words with the evidence",
  "never supported",
  `
  Ruiz resigned. < Ruiz's deputy resigned.
  Ruiz was arrested. < The brother of Ruiz was arrested.
  Ruiz was jailed. < The man who attacked Ruiz was jailed.
  Ruiz resigned. < Ruiz met Okafor, who resigned.
  Ruiz resigned. < Ruiz won and Okafor resigned.
  Ruiz won. < Okafor won and Ruiz resigned.
  Ruiz resigned. < Ruiz said that Okafor resigned.
  Ruiz resigned. < Ruiz stayed after Okafor resigned.
  Ruiz resigned. < Ruiz met Okafor. She resigned.
  Ruiz is a doctor. < Ruiz is married to a doctor.
  Ruiz is the president. < Ruiz is the vice president.
  Ruiz is the prime minister. < Ruiz is a former Spanish prime minister.
  The dog bit the man. < The man bit the dog.
  Ruiz was held in Lyon. < Ruiz was held in Paris after a raid in Lyon.
  The crash killed 30 people. < The crash killed 12 people and injured 30.
  30 people were killed. < 12 people were killed and 30 were injured.
  12 people were injured. < 12 people were killed and 30 were injured.
  Sales rose 3%. < Sales rose 5% and profits rose 3%.
  Profits rose 5%. < Sales rose 5% and profits rose 3%.
  Inflation rose by 5%. < Inflation rose to 5%.
  The fire destroyed 20 homes. < The fire destroyed 10 to 20 homes.
  The fire destroyed 20 homes. < The fire destroyed up to 20 homes.
  Ruiz did not win. < Ruiz did not win the first race.
  Norvik bought Halden. < Norvik will buy Halden.
  Ruiz resigned. < Reports that Ruiz resigned are false.
  Ruiz resigned. < Ruiz resigned, according to unconfirmed reports.
  Ruiz resigned. < Rivals said Ruiz resigned, which she denied.
  The firm hired 200 workers. < The firm fired 200 workers.
  Michelle Obama visited Rome. < Obama visited Rome.
  Ruiz voted for the bill. < Ruiz voted against the bill.
  Ruiz is the largest donor. < Ruiz is the second largest donor.
  Ruiz is the largest donor. < Ruiz is one of the largest donors.
  Ruiz is the largest donor. < Ruiz is the largest donor in Ohio.
  Ruiz is French. < Ruiz is in France.
  Ruiz gave $5m. < The Ruiz Foundation gave $5m.
  The flood hit Sudan. < The flood hit South Sudan.
  Ruiz is second. < Ruiz wins, Okafor is second.
  Ruiz is a member of the gang. < Ruiz is a victim of the gang.
  Ruiz is a kind of doctor. < Ruiz is a friend of the doctor.
  Ruiz worked for Norvik. < Ruiz sued Norvik.
  All passengers survived. < Some passengers survived.
  The vaccine is safe. < The vaccine is anything but safe.
  Ana Ruiz died on 3 May 1901. < Ana Ruiz (3 May 1901 – 9 June 1980) was a Chilean poet.
  Ruiz was born in 1980. < Ruiz was born in 1950 and died in 1980.
  The bridge reopened. The tunnel reopened. < The bridge reopened today. The tunnel stayed shut.`,
);

cases(
  "does not support a claim that one small change has made false",
  "never supported",
  `
  The minister will resign. < The minister says she will not resign.
  The company was profitable. < The company was barely profitable.
  The company made a profit. < The company stopped making a profit.
  Ruiz won the race. < Ruiz almost won the race.
  The attack killed 12 people. < The attack was prevented from killing 12 people.
  The bank collapsed. < The government prevented the bank from collapsing.
  The bank collapsed. < The bank avoided collapsing.
  The match was played on Sunday. < The match was to be played on Sunday.
  The plant closed in June. < The plant is to close in June.
  The plant closed. < The plant is going to close.
  The drug causes cancer. < The drug can cause cancer.
  The drug causes cancer. < There is no evidence that the drug causes cancer.
  The drug causes cancer. < Scientists rejected the idea that the drug causes cancer.
  The drug causes cancer. < It is a myth that the drug causes cancer.
  The drug causes cancer. < It is unclear that the drug causes cancer.
  The drug causes cancer. < Critics argue that the drug causes cancer.
  The drug causes cancer. < Cancer causes the drug.
  Ruiz is the mayor. < Ruiz was the mayor.
  Ruiz is alive. < Ruiz was alive until 2020.
  The mayor met the governor in Paris. < The governor met the mayor in Lyon.
  Ruiz paid Okafor $5m. < Okafor paid Ruiz $5m.
  Ruiz sold the firm to Okafor. < Okafor sold the firm to Ruiz.
  Ruiz gave Okafor the prize. < Okafor gave Ruiz the prize.
  Spain beat France 2-1. < France beat Spain 2-1.
  Spain scored more goals than France. < France scored more goals than Spain.
  Ruiz is Okafor's father. < Okafor is Ruiz's father.
  Ruiz replaced Okafor as chief executive. < Okafor replaced Ruiz as chief executive.
  Revenue was $5m and profit was $2m. < Revenue was $2m and profit was $5m.
  Revenue was $2m. < Revenue was $5m and profit was $2m.
  Revenue was $2m. < Revenue was $5m, up from $2m.
  Unemployment was 5% in 2020. < Unemployment was 5% in 2019 and 7% in 2020.
  Unemployment was 7% in 2019. < Unemployment was 5% in 2019 and 7% in 2020.
  Unemployment was 7% in 2019 and 5% in 2020. < Unemployment was 5% in 2019 and 7% in 2020.
  He has 3 sons and 2 daughters. < He has 2 sons and 3 daughters.
  The storm killed 12 people. < The storm killed 12 horses.
  The storm killed 12 people. < The storm killed 12 horses and 3 people.
  The storm killed 12. < The storm killed at least 120.
  Tickets cost $5 a day. < Tickets cost $5 a week.
  The plant makes 500 cars. < The plant makes 500 cars a day.
  Ruiz was convicted of fraud. < Ruiz was charged with fraud.
  Ruiz committed fraud. < Ruiz was arrested on suspicion of committing fraud.
  Ruiz killed Okafor. < Ruiz is on trial for killing Okafor.
  Ruiz killed Okafor. < Police are investigating how Ruiz killed Okafor, if at all.
  The court upheld the ban. < The court upheld a challenge to the ban.
  Ruiz supports the war. < Ruiz supports ending the war.
  Ruiz voted for the bill. < Ruiz voted to block the bill.
  He won the race. < She won the race.
  Ruiz and Okafor won. < Ruiz or Okafor won.
  Ruiz won. < Either Ruiz or Okafor won.
  Ruiz won. < Neither Okafor nor Ruiz won.
  Okafor attended. < Ruiz did not attend, and nor did Okafor.
  The law bans cars. < The law does not ban bikes, buses or cars.
  Buses are banned. < No cars, buses or lorries are banned.
  Children are at risk. < Few children are at risk.
  Passengers survived. < None of the passengers survived.
  The temperature was 5 degrees. < The temperature was minus 5 degrees.
  The temperature was 5°C. < The temperature was 5°F.
  The meeting starts at 9 am. < The meeting starts at 9 pm.
  The fine was $5m. < The fine was A$5m.
  Half of voters agreed. < A third of voters agreed.
  One in five voters agreed. < One in ten voters agreed.
  Ruiz is in prison. < Ruiz is out of prison.
  The plane flew to Rome. < The plane flew over Rome.
  The plane landed in Rome. < The plane landed near Rome.
  Ruiz died in 2020. < Ruiz died before 2020.
  Ruiz said Okafor lied. < Okafor said Ruiz lied.
  Okafor said the bridge was safe. < Ruiz told Okafor the bridge was safe.
  The strike ended. < The strike has not yet ended.
  The strike ended. < Unions demanded that the strike end.
  The strike ended. < The judge ordered the strike to end.
  Ruiz took part in the riot. < Ruiz condemned the riot.
  Williams won the race. < William won the race.
  Ruiz was arrested in 1990. < Ruiz, who was born in 1990, was arrested.
  Norvik earned $5m. < Norvik earned $5m less than Halden.
  Ruiz was jailed for life. < Ruiz faces being jailed for life.
  Ruiz is part of the gang. < Ruiz is fighting the gang.`,
);

cases(
  "leaves a fair paraphrase to be settled, and does not reject it",
  "unsettled",
  `
  Ruiz gave up her post as mayor on Friday. < Ruiz resigned as mayor on Friday.
  The city has 1.2 million residents. < The city has 1,234,567 residents.
  More than 100 people came. < Police counted 120 people.
  Croatia's government fell. < The Croatian government fell.
  Ruiz won the title. < Ruiz claimed the title.
  The WHO issued a warning. < The World Health Organization issued a warning.
  Nobody survived the crash. < Everyone on board died in the crash.
  Officers arrested the driver. < Police arrested the driver.
  Council Backs Harbour Crane Scheme < The council approved the harbour crane on Monday.`,
);

cases(
  "supports only whole sentences in other languages",
  "supported",
  `
  Die Stadt hat 1,2 Millionen Einwohner. < Es ist schon amtlich. Die Stadt hat 1.200.000 Einwohner.
  橋は月曜日に再開した。 < 橋は月曜日に再開した。トンネルは閉鎖されたままだ。`,
);

cases(
  "knows the negation of some other languages",
  "negation_differs",
  `
  Der Rat hat das Gesetz gebilligt. < Der Rat hat das Gesetz nicht gebilligt.
  Le conseil a voté pour le projet. < Le conseil n'a pas voté pour le projet.
  Совет одобрил план. < Совет не одобрил план.`,
);

cases(
  "declines in a language whose negation it does not know, even one that passes for English",
  "language_not_covered",
  `
  Presidentti eronnut maanantaina. < Presidentti ei eronnut maanantaina.
  A miniszter mondott le. < A miniszter nem mondott le.
  Rada zatwierdziła plan i budżet na rok. < Rada nie zatwierdziła plan i budżet na rok.
  橋は再開し < 橋は再開しなかった。`,
);

cases("reads numbers by the stated language", "number_differs", "Es kamen 1,200 Gäste. < Es kamen 1.200 Gäste.", "de");

Deno.test("says when there is nothing to check, or too much", () => {
  assert.equal(checkGrounding("", "").reason, "empty");
  assert.equal(checkGrounding("Ruiz won.", " … ").reason, "empty");
  assert.equal(checkGrounding("Ruiz won. ".repeat(300), "Ruiz won.").reason, "too_long");
  assert.equal(checkGrounding("Ruiz won.", "Ruiz won. ".repeat(60_000)).reason, "too_long");
});

Deno.test("finds the one sentence that matters among thousands", () => {
  const filler = Array.from({ length: 1500 }, (_, index) => `The mill made ${index} tonnes of paper.`).join(" ");
  assert.equal(checkGrounding("The mill closed in May.", `${filler} The old mill closed in May.`).verdict, "supported");
});

Deno.test("gives a verdict for any text, and never supports a number that the evidence lacks", () => {
  const words =
    `Ruiz Okafor the was by not and , . ( ) " 's who said rose from to 12 30 % $ May 2024 of if born - died ?`;
  const text = fc.oneof(
    fc.array(fc.constantFrom(...words.split(" "))).map((some) => some.join(" ")),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(text, text, (claim, rest) => {
      const evidence = `${claim} ${rest}`;
      assert.ok(checkGrounding(claim, evidence).verdict);
      assert.notEqual(checkGrounding(`${claim} 98765`, evidence).verdict, "supported");
    }),
    { seed: 7, numRuns: 1000 },
  );
});
