import type { OUTLETS } from "./outlets.ts";

export interface SampleEvent {
  hoursAgo: number;
  category: string;
  /** Each comes a little after the one before. A domain is given where it is not the outlet's usual one. */
  reports: [outlet: keyof typeof OUTLETS, title: string, text: string, domain?: string][];
}

/** Every place, body and figure here is invented. "Lantern Racing" is a category that resolves to no topic. */
// deno-fmt-ignore
export const EVENTS: SampleEvent[] = [
  { hoursAgo: 3, category: "Renewables", reports: [
    ["wire", "Skerry Sound tidal barrage starts generating power", "PORT ANSEL (Northwire) - The Skerry Sound tidal barrage began generating power with 24 turbines. The barrage can supply 310,000 homes, the Veldmark Grid Office said."],
    ["courier", "Tidal barrage at Skerry Sound sends first power to the grid", "The Skerry Sound tidal barrage began generating power with 24 turbines. It took nine years to build."],
    ["herald", "Skerry Sound barrage switches on its tidal turbines", "Engineers opened the sluices of the Skerry Sound barrage at 6 o'clock. Have you seen the turbines yet?"],
    ["tern", "How the Skerry Sound tidal barrage makes power", "Each turbine in the Skerry Sound barrage is 8 metres wide and turns on both the flood and the ebb."],
    ["ledger", "Skerry Sound tidal barrage opens under budget", "The Skerry Sound barrage cost 2.1 billion crowns, which is 4 percent less than planned."],
  ] },
  { hoursAgo: 5, category: "Banking", reports: [
    ["wire", "Bank of Veldmark cuts interest rate to 2.75 percent", "The Bank of Veldmark cut its main interest rate from 3 percent to 2.75 percent. Seven of the nine members of the Rate Council voted for the cut."],
    ["ledger", "Interest rate cut to 2.75 percent as inflation cools", "The Bank of Veldmark cut its main interest rate from 3 percent to 2.75 percent. Inflation has stayed below 2 percent for five months."],
    ["ledger", "Live: crown slips after Bank of Veldmark interest rate cut", "The crown lost 0.6 percent in the hour after the Bank of Veldmark cut its interest rate. Follow our live coverage.", "ledger-live.example"],
    ["courier", "What the Bank of Veldmark rate cut means for mortgages", "A cut in the interest rate to 2.75 percent saves the average Veldmark borrower 380 crowns a year."],
  ] },
  { hoursAgo: 4, category: "Space", reports: [
    ["tern", "Mount Orrin telescope finds a comet with two tails of dust", "Astronomers at Mount Orrin Observatory have found a comet with two separate tails of dust. The comet takes 412 years to circle the Sun."],
    ["wire", "Astronomers at Mount Orrin discover twin-tailed comet", "Astronomers at Mount Orrin Observatory have found a comet with two separate tails of dust."],
    ["courier", "Twin-tailed comet found by Mount Orrin astronomers", "The comet found at Mount Orrin will pass 61 million kilometres from Earth. You will need binoculars."],
    ["gazette", "Mount Orrin comet will be visible from Mossgate", "The Mossgate Star Club will lend 15 telescopes to anyone who wants to see the Mount Orrin comet."],
  ] },
  { hoursAgo: 7, category: "Elections", reports: [
    ["wire", "Harbour Party wins Quillon council election", "The Harbour Party won 23 of the 41 seats in the Quillon council election. Turnout reached 71 percent, the highest in two decades."],
    ["courier", "Harbour Party takes majority of Quillon council seats", "The Harbour Party won 23 of the 41 seats in the Quillon council election. The Orchard League fell to 12 seats."],
    ["herald", "Quillon election hands council to the Harbour Party", "The Orchard League lost control of the Quillon council to the Harbour Party after 16 years."],
    ["gazette", "Recount confirms Harbour Party win in Quillon election", "The last Quillon council seat went to the Harbour Party by 9 votes after a recount."],
  ] },
  { hoursAgo: 6, category: "Weather", reports: [
    ["herald", "Storm Brindle closes Port Ansel harbour and halts ferries", "Storm Brindle brought gusts of 142 kilometres an hour to Port Ansel harbour. All 18 ferry crossings were cancelled."],
    ["wire", "Storm Brindle halts ferries and cuts power on Veldmark coast", "Storm Brindle left 26,000 homes without electricity along the Veldmark coast, with gusts of 142 kilometres an hour."],
    ["courier", "Ferries cancelled as Storm Brindle batters the coast", "The Veldmark Coastguard rescued four anglers as the gusts of Storm Brindle reached the coast."],
  ] },
  { hoursAgo: 9, category: "Sport", reports: [
    ["herald", "Ansel Otters beat Quillon Rovers to win the Kettle Cup", "The Ansel Otters beat Quillon Rovers 3-2 in extra time to win the Kettle Cup. What a night!"],
    ["courier", "Quillon Rovers lose Kettle Cup final to Ansel Otters", "A crowd of 38,400 watched Quillon Rovers lose the Kettle Cup final to the Ansel Otters."],
    ["wire", "Otters win Kettle Cup final in extra time", "The Ansel Otters beat Quillon Rovers 3-2 in extra time to win the Kettle Cup."],
  ] },
  { hoursAgo: 8, category: "Lantern Racing", reports: [
    ["gazette", "Paper heron wins the Mossgate lantern race", "A lantern shaped like a heron won the Mossgate lantern race in 41 minutes. The race on the River Ouzel drew 230 paper lanterns."],
    ["herald", "Heron lantern first down the Ouzel in Mossgate race", "The Mossgate lantern race has been held on the River Ouzel for 112 years."],
  ] },
  { hoursAgo: 11, category: "Archaeology", reports: [
    ["tern", "Bronze Age boat lifted from Fenwick Marsh", "Archaeologists have lifted an oak boat 11 metres long from the peat of Fenwick Marsh. Tree rings show that the boat is about 3,400 years old."],
    ["courier", "Archaeologists raise Bronze Age oak boat from Fenwick Marsh", "The Bronze Age boat from Fenwick Marsh will soak in wax for three years before going on show."],
    ["gazette", "Peat cutters found the Fenwick Marsh boat", "Two peat cutters struck the Bronze Age boat while draining Fenwick Marsh for the Mossgate Estate."],
  ] },
  { hoursAgo: 13, category: "Tech", reports: [
    ["ledger", "Puffin Logic to build chip factory in Dunlow", "Puffin Logic will spend 900 million crowns on a chip factory in Dunlow. The factory is to employ 1,200 people."],
    ["tern", "Puffin Logic's Dunlow factory will make low-power chips", "Chips from the Puffin Logic factory in Dunlow will run a sensor for ten years on one battery."],
    ["wire", "Chip maker Puffin Logic picks Dunlow for new factory", "Puffin Logic will spend 900 million crowns on a chip factory in Dunlow."],
  ] },
  { hoursAgo: 15, category: "Health", reports: [
    ["tern", "Marsh fever vaccine passes its final trial", "A vaccine against marsh fever prevented 87 percent of infections in a trial of 14,000 volunteers."],
    ["wire", "Trial finds marsh fever vaccine 87 percent effective", "The Larkspur Institute has asked regulators to approve its marsh fever vaccine after a trial of 14,000 volunteers."],
    ["courier", "Larkspur Institute seeks approval for marsh fever vaccine", "Marsh fever sends about 2,000 people to hospital in Veldmark each year, and has had no vaccine."],
  ] },
  { hoursAgo: 17, category: "Railways", reports: [
    ["courier", "Night train returns between Quillon and Port Ansel", "Veldmark Rail has restarted the night train between Quillon and Port Ansel after a gap of 22 years."],
    ["herald", "First night train from Quillon arrives sold out", "All 180 sleeper berths were taken on the first Veldmark Rail night train from Quillon."],
    ["ledger", "Veldmark Rail expects night train to pay its way", "Veldmark Rail bought 12 sleeper carriages for the Quillon night train at a cost of 64 million crowns."],
  ] },
  { hoursAgo: 20, category: "Food & Drink", reports: [
    ["gazette", "Mossgate Blue named best cheese at Dairy Fair", "Mossgate Blue beat 640 other cheeses to take the top prize at the Veldmark Dairy Fair."],
    ["ledger", "Orders for Mossgate Blue cheese triple after Dairy Fair prize", "The creamery behind Mossgate Blue makes only 90 wheels of the cheese a week."],
    ["courier", "Cave-aged Mossgate Blue wins top cheese prize", "Mossgate Blue cheese is aged for 14 months in a disused slate mine. We tried it so you don't have to."],
  ] },
  { hoursAgo: 22, category: "Music/Jazz", reports: [
    ["herald", "Saltgrass Jazz Festival sells out in an hour", "All 25,000 tickets for the Saltgrass Jazz Festival were sold in 52 minutes."],
    ["courier", "Saltgrass Jazz Festival adds a day as tickets sell out", "The Saltgrass Jazz Festival will run for a fourth day, with 60 bands on five stages."],
  ] },
  { hoursAgo: 25, category: "Wildlife", reports: [
    ["tern", "Silver cranes nest on Ombrey Island after 70 years", "Six pairs of silver cranes have nested on Ombrey Island, the first to breed there in 70 years."],
    ["herald", "Ombrey Island paths closed to protect nesting silver cranes", "Wardens on Ombrey Island have closed 5 kilometres of paths near the nests of the silver cranes."],
    ["wire", "Rare silver cranes breed again on Ombrey Island", "Six pairs of silver cranes have nested on Ombrey Island, the first to breed there in 70 years."],
  ] },
  { hoursAgo: 28, category: "Courts", reports: [
    ["ledger", "Court fines three salt merchants for fixing prices", "The Veldmark Trade Court fined three salt merchants a total of 48 million crowns for fixing prices."],
    ["wire", "Salt merchants fined 48 million crowns over price cartel", "A cartel of salt merchants raised the price of road salt by 19 percent, the Veldmark Trade Court found."],
  ] },
  { hoursAgo: 31, category: "Records", reports: [
    ["gazette", "Dunlow knitters finish the longest scarf", "A scarf made by 700 knitters in Dunlow has been measured at 5.3 kilometres."],
    ["herald", "Record scarf from Dunlow knitters to become blankets", "The record scarf of the Dunlow knitters will be cut into 2,600 blankets for shelters."],
  ] },
  { hoursAgo: 10, category: "Schools", reports: [["courier", "Pupils to learn swimming from the age of five", "Every primary school in Veldmark will give 30 swimming lessons a year under a new curriculum."]] },
  { hoursAgo: 12, category: "Retail", reports: [["ledger", "Thimble & Thread closes its last mail-order desk", "The haberdasher Thimble & Thread has printed its final catalogue after 131 editions."]] },
  { hoursAgo: 14, category: "Physics", reports: [["tern", "A clock that loses one second in nine billion years", "Physicists at Quillon Polytechnic have built a clock from 2,000 strontium atoms held by lasers."]] },
  { hoursAgo: 18, category: "Gardening", reports: [["gazette", "Why you should leave your leaves alone", "I stopped raking, and my hedgehogs have never been happier. Read on for ten more lazy tips…"]] },
  { hoursAgo: 21, category: "Museums", reports: [["herald", "Lighthouse museum reopens with its original lens", "The Gannet Point lighthouse has reopened as a museum, with a restored lens that weighs 4 tonnes."]] },
  { hoursAgo: 26, category: "Chess", reports: [["gazette", "Village chess match ends after eleven years by post", "A postal chess game between Upper Tarn and Lower Tarn has ended in a draw after 97 moves."]] },
  { hoursAgo: 33, category: "Oceans", reports: [["tern", "Robot submarine maps a canyon off Cape Sorrel", "A robot submarine has charted an underwater canyon 1,900 metres deep off Cape Sorrel."]] },
  { hoursAgo: 36, category: "Books", reports: [["gazette", "Library book comes back 58 years late", "An atlas of clouds has been returned to Tarn Library 58 years after it was borrowed."]] },
];
