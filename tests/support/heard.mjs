/** What a screen reader hears of a hint. It captures the side that the disk comes from, and the side that it goes to. */
export const HEARD_HINT =
  /^Hint\. Start at the (?:peg on the )?(\w+).*?[Mm]ove disk \d(?: \(\w+\))? to the (?:peg on the )?(\w+)/;
