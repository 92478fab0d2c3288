/**
 * The browser tests that `npm test` leaves to `npm run test:all`, so as to end within ten minutes on two cores. A
 * pattern is matched against a test's file and title.
 */
export const LONG_TESTS = [
  // The practice table's own tests. Every other test leans on it.
  /table[\\/]\S*\.spec\.ts/,
  // Whole journeys, of which the evening's game, the fight and the unit tests cross the main parts.
  /(characters|demos|duels|first-run|formations|party|paste|pitfalls|real-foundry|self-test|sheets|soak)\.spec\.ts/,
  // Sweeps over every window, pack entry or write.
  /every window fits|axe finds nothing serious in the tracker|every pack entry|whichever write fails|reloading in any phase/,
  // Further cases of what a shorter test shows.
  /spend ammunition alike|five players shoot|a side advances round|Cancel stops|locked melee|quick key presses/,
  // The same again, on the other version of Foundry.
  /v13: twenty unlinked orcs|fight\.spec\.ts v14:/,
];
