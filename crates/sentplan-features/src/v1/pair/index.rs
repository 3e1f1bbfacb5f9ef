//! Finds each fragment's likeliest partners through an inverted index, in time that does not
//! grow with the document.

use rustc_hash::FxHashMap;

use super::Profile;
use super::vocabulary::WordId;

/// How many index entries one fragment may read. It starts with its rarest keys.
const ENTRIES: usize = 100;
/// How many partners it then keeps.
const PARTNERS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Word(WordId),
    Bigram([WordId; 2]),
    Start(WordId),
}

fn keys(profile: &Profile) -> impl Iterator<Item = Key> {
    let words = profile.words.iter().map(|word| Key::Word(word.id));
    let start = profile.sequence.first().map(|word| Key::Start(word.id));
    words.chain(profile.bigrams.iter().copied().map(Key::Bigram)).chain(start)
}

/// Distinct pairs in ascending order.
pub(super) fn related_pairs(
    profiles: &[Profile],
    weight: impl Fn(WordId) -> f32,
) -> Vec<[usize; 2]> {
    let mut index: FxHashMap<Key, Vec<u32>> = FxHashMap::default();
    for (fragment, profile) in (0..).zip(profiles) {
        keys(profile).for_each(|key| index.entry(key).or_default().push(fragment));
    }

    let mut pairs = Vec::new();
    let mut ties = vec![0.0_f32; profiles.len()];
    for (own, profile) in profiles.iter().enumerate() {
        let opening = &profile.sequence[..profile.sequence.len().min(3)];
        let mut lists: Vec<(Key, &[u32])> =
            keys(profile).map(|key| (key, &index[&key][..])).collect();
        lists.sort_by_key(|(_, holders)| holders.len());
        let (mut budget, mut found) = (ENTRIES, Vec::new());
        for (key, holders) in lists {
            let Some(left) = budget.checked_sub(holders.len() - 1) else { break };
            budget = left;
            // A repeated opening is the surest sign of a split.
            let strength = match key {
                Key::Word(id) => {
                    weight(id) * if opening.iter().any(|word| word.id == id) { 2.0 } else { 1.0 }
                }
                Key::Bigram(_) => 1.5,
                Key::Start(_) => 4.0,
            };
            for other in holders.iter().map(|&other| other as usize).filter(|&other| other != own) {
                found.extend((ties[other] == 0.0).then_some(other));
                ties[other] += strength;
            }
        }
        found.sort_by(|&a, &b| ties[b].total_cmp(&ties[a]));
        pairs.extend(found.iter().take(PARTNERS).map(|&other| [own.min(other), own.max(other)]));
        found.into_iter().for_each(|other| ties[other] = 0.0);
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
