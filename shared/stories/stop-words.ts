/** English words that say nothing about an event. Other languages' fall away as their counts grow. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about above after again against ago all almost along already also although am among an and another any are around
  as at back be because been before being between both but by came can come could d day days did didn do does doesn don
  down during each even ever every few first for from get gets go going got had has have having he her here hers him his
  how however i if in including into is isn it its just last later least less like ll m made make makes many may me
  might more most much must my near new news next no nor not now of off on once one only or other our out over own re
  report reported reports s said same say saying says see set she should since so some still such t take than that the
  their them then there these they this those though through time to today too under until up us ve very via was wasn
  way we week well were what when where whether which while who whom whose why will with within without would year
  years yet you your monday tuesday wednesday thursday friday saturday sunday yesterday according told`.split(/\s+/),
);
