// Places that can stand in for one another, each with the words that would give it away. A name that also means a
// person or another place (Chad, Georgia, Jordan, Washington) is left out.

const REGIONS = [
  `France:French,Paris Germany:German,Berlin Italy:Italian,Rome Spain:Spanish,Madrid Portugal:Portuguese,Lisbon Ireland:Irish,Dublin
   Belgium:Belgian,Brussels Austria:Vienna Switzerland:Swiss,Geneva,Zurich Sweden:Swedish,Stockholm Norway:Norwegian,Oslo
   Denmark:Danish,Copenhagen Finland:Finnish,Helsinki Iceland:Reykjavik Greece:Greek,Athens`,
  `Russia:Moscow,Kremlin,Putin Ukraine:Kyiv,Kiev,Crimea Poland:Polish,Warsaw Hungary:Budapest Romania:Bucharest Bulgaria:Sofia
   Serbia:Belgrade Croatia:Zagreb Belarus:Minsk Estonia:Tallinn Latvia:Riga Lithuania:Vilnius Slovakia:Bratislava Moldova:Chisinau`,
  `Iran:Iranian,Tehran Iraq:Iraqi,Baghdad Syria:Damascus,Aleppo Israel:Jerusalem,Aviv Lebanon:Beirut Egypt:Cairo Yemen:Sanaa,Houthi
   Qatar:Doha Kuwait: Bahrain:Manama Oman:Omani,Muscat Turkey:Turkish,Ankara,Istanbul Saudi_Arabia:Riyadh Libya:Tripoli,Benghazi
   Afghanistan:Kabul,Taliban`,
  `China:Chinese,Beijing,Shanghai Japan:Tokyo India:Delhi,Mumbai Pakistan:Islamabad,Karachi Bangladesh:Dhaka Indonesia:Jakarta
   Malaysia:Kuala Thailand:Thai,Bangkok Vietnam:Hanoi Cambodia:Phnom Myanmar:Burmese,Yangon Nepal:Kathmandu Singapore:
   Taiwan:Taipei South_Korea:Seoul North_Korea:Pyongyang Sri_Lanka:Colombo Australia:Sydney,Melbourne,Canberra
   New_Zealand:Auckland,Wellington`,
  `Nigeria:Lagos,Abuja Kenya:Nairobi Ghana:Accra Ethiopia:Addis Uganda:Kampala Tanzania: Rwanda:Kigali Senegal:Dakar
   Somalia:Mogadishu Sudan:Khartoum Zimbabwe:Harare Zambia:Lusaka Morocco:Rabat Algeria:Algiers Tunisia:Tunis Mali:Malian,Bamako
   South_Africa:Johannesburg,Pretoria`,
  `Mexico:Mexican Canada:Canadian,Ottawa,Toronto Brazil:Rio,Paulo Argentina:Buenos Chile:Santiago Peru:Peruvian,Lima Colombia:Bogota
   Venezuela:Caracas Ecuador:Quito Bolivia: Uruguay:Montevideo Cuba:Cuban,Havana Haiti: Guatemala: Honduras: Nicaragua:Managua Panama:`,
  `Alabama: Alaska:Anchorage Arizona:Phoenix Arkansas: California:Angeles,Francisco,Sacramento Colorado:Denver Connecticut: Delaware:
   Florida:Miami,Orlando Hawaii:Honolulu Idaho:Boise Illinois:Chicago Indiana: Iowa:Moines Kansas: Kentucky:Louisville
   Louisiana:Orleans Maine: Maryland:Baltimore Massachusetts:Boston Michigan:Detroit Minnesota: Mississippi: Missouri: Montana:
   Nebraska:Omaha Nevada:Vegas New_Hampshire: New_Jersey:Newark New_Mexico:Albuquerque North_Carolina: Ohio:Cleveland Oklahoma:
   Oregon:Portland Pennsylvania:Philadelphia,Pittsburgh South_Carolina: Tennessee:Nashville,Memphis Texas:Texan,Houston,Dallas,Austin
   Utah: Vermont: Wisconsin:Milwaukee Wyoming:`,
];

export interface Place {
  name: string;
  /** Matches its name, and whatever else points to it. */
  signs: RegExp;
  region: Place[];
}

export const PLACES: ReadonlyMap<string, Place> = new Map(REGIONS.flatMap((places) => {
  const region: Place[] = [];
  for (const place of places.replaceAll(/\s+/g, "\n").replaceAll("_", " ").split("\n")) {
    const [name, ...signs] = place.split(/[:,]/).filter(Boolean) as [string, ...string[]];
    region.push({ name, signs: new RegExp(`\\b(?:${[name, ...signs].join("|")})`), region });
  }
  return region.map((place) => [place.name, place] as const);
}));
