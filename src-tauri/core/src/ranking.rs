//! The first few of many. Each use of a sort would add a kilobyte to the web's module.

/// The `most` items of the lowest standing, lowest first. Of two equal ones the earlier stays ahead.
pub(crate) fn leaders<T, Standing: Ord>(
    items: impl Iterator<Item = T>,
    most: usize,
    standing: impl Fn(&T) -> Standing,
) -> Vec<T> {
    let mut leaders = Vec::new();
    for item in items {
        let own = standing(&item);
        leaders.insert(leaders.partition_point(|leader| standing(leader) <= own), item);
        leaders.truncate(most);
    }
    leaders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_are_kept_and_ties_stay_in_their_order() {
        let words = ["three", "to", "four", "a", "of", "an"];
        assert_eq!(leaders(words.into_iter(), 3, |word| word.len()), ["a", "to", "of"]);
        assert_eq!(leaders(words.into_iter().take(2), 3, |word| word.len()), ["to", "three"]);
    }
}
