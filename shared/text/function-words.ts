/** The small words of each language, in lower case and without accents. They tell languages apart, and events never. */
const LISTS = {
  en: `a about above after again against all also am among an and another any are around as at be because been before
    being between both but by can could d did didn do does doesn don down during each for from had has have having he
    her here hers him his how i if in into is isn it its ll m may me might more most much must my no nor not of off on
    only or other our out over re s she should since so some such t than that the their them then there these they this
    those though through to too under until up us ve very was wasn we were what when where whether which while who whom
    whose why will with within without would you your`,
  de:
    `aber als am an auch auf aus bei beim bis das dass dem den der des die doch durch ein eine einem einen einer eines er
    es fur gegen haben hat ihr ihre im in ist kann mehr mit nach nicht noch nun nur oder schon sein seine seit sich sie
    sind so soll uber um und unter vom von vor war was werden wie wieder wir wird wurde wurden zu zum zur`,
  es:
    `a al ante como con contra cuando de del desde dos el ella en entre es esta este fue ha han hasta la las le lo los mas
    no para pero por que se segun ser sin sobre son su sus tras un una y ya`,
  fr:
    `a apres au aux avec c ce ces cette comme contre d dans de depuis des du elle en entre est et etait ete il ils l la le
    les leur lors mais n ne ont ou par pas plus pour qu que qui s sa sans se selon ses son sont sous sur un une`,
  id:
    "ada adalah akan atau dalam dan dari dengan di ini itu juga karena ke oleh pada saat sudah telah tidak untuk yang",
  it:
    `a ad al alla alle anche che come con contro da dal dalla degli dei del dell della delle di dopo e gli ha hanno i il in
    l la le lo ma nei nel nella non per piu se si sono stato su sul sulla tra un una uno`,
  nl:
    `aan al als bij dan dat de die dit door een en er had hebben heeft het hij in is maar meer met na naar niet nog of om
    ook op over te tegen tot uit van voor was werd wordt worden ze zich zijn`,
  pl: "a ale bedzie byl czy dla do i jak jest juz ma na nie o od oraz po przez sie to w we z za ze",
  pt:
    `a ao aos apos as com como contra da das de do dos e ela ele em entre esta foi ha mais mas na nao nas no nos o os ou
    para pela pelo por que sao se sem ser seu sobre sua tem um uma`,
  ru:
    "а был была были было в во для до его за и из или их к как на не но о об он она они от по после при с со у что это",
  sv: "att av de den det efter en ett fran han har hon i inte med men mot och om pa sig ska som till var vid",
  tr: "ama bir bu cok da daha de den dan gibi icin ile ise kadar mi ne olan olarak sonra ve ya",
};

export const FUNCTION_WORDS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries(LISTS).map(([language, words]) => [language, new Set(words.split(/\s+/))]),
);
