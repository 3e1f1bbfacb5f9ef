//! The words whose class is known without a tagger.

use crate::english::{is_preposition, verb};
use crate::fusion::syntax::WordList;

pub(super) static DETERMINERS: WordList = WordList::new(
    "a the this these those no every each any some all both many most several few another either \
     neither",
);

pub(super) static POSSESSIVES: WordList = WordList::new("my your his her its our their");

pub(super) static PRONOUNS: WordList = WordList::new(
    "i you he she it we they me him us them there nobody nothing someone somebody something \
     everyone everybody everything anyone anything none",
);

/// Words that open a clause of their own.
pub(super) static SUBORDINATORS: WordList = WordList::new(
    "that which who whom whose what where when why how while because although though if unless \
     whether whereas so but yet than as until since before after whenever wherever once",
);

pub(super) static ADVERBS: WordList = WordList::new(
    "not never also always often sometimes seldom still already just now then later soon once \
     again ever well fast hard late early here there home abroad away back today yesterday tomorrow \
     tonight together too up down out off outside inside everywhere nowhere first twice only",
);

/// Verbs that a whole clause may follow with no "that".
pub(super) static REPORTING_VERBS: WordList =
    WordList::new("say said think thought believe claim hope suspect insist");

/// Words in -ly that are no adverbs.
static NOT_ADVERBS: WordList = WordList::new(
    "family fly butterfly jelly belly ally supply reply apply rely imply assembly monopoly lily \
     ugly silly holy lovely lonely friendly lively likely unlikely costly elderly deadly curly oily",
);

/// More verbs than the realizer of triples needs, some of them nouns as well.
static VERBS: WordList = WordList::new(
    "act answer arrange ask attach attack bake bark beat bite block bloom blow boil borrow bring \
     burn catch change charge chase check clean climb close conduct control cook cost count crash \
     cry cure cut dance decline decrease defeat design dig direct dissolve dive divide do draw dream \
     drop edit end erupt expand expect export face fall fear feature feel fight fill find finish fit \
     fix float fold freeze graze handle happen have hear heat hibernate hide hit hope host import \
     increase influence jump last laugh launch leave lend lift link load look measure melt miss \
     move nest open order organise organize paint pass pick plan plant point practise print process \
     pull push put rain raise reach record reflect release rely remain remember rent repair repeat \
     report rest return ride rise roar rule rust sail save say score seat seem send set share shine \
     ship show shrink sink sit sleep smell smile smoke snow sound spend spin spread stand start stay \
     sting stop store survive swim talk taste tell test think throw touch train travel try turn wait \
     wake walk wash watch welcome wish yield chop click delete deny drain mix peel pour preheat press \
     restart select serve slice stir succeed whisk",
);

static IRREGULAR_PASTS: WordList = WordList::new(
    "bit blew broke brought caught chose drank drew fed fell felt forgot froze got heard hid kept \
     lay meant rode rose said sank sat shone shot shook slept spent stole stood struck swam thought \
     threw told understood woke wore",
);

static IRREGULAR_PARTICIPLES: WordList = WordList::new(
    "begun bitten blown broken brought caught come cut done drunk fallen fed felt flown forgotten \
     frozen gone got heard hidden hit hurt kept laid left lost meant met put read ridden risen run \
     said set shot shut spent split spread stolen struck sunk thought thrown told understood worn",
);

pub(super) fn is_adverb(word: &str) -> bool {
    ADVERBS.contains(word) || word.len() > 4 && word.ends_with("ly") && !NOT_ADVERBS.contains(word)
}

pub(super) fn is_function_word(word: &str) -> bool {
    [&DETERMINERS, &POSSESSIVES, &PRONOUNS, &SUBORDINATORS, &ADVERBS]
        .iter()
        .any(|l| l.contains(word))
        || is_preposition(word)
        || matches!(word, "and" | "or")
}

pub(super) fn is_base_form(word: &str) -> bool {
    VERBS.contains(word) || verb::is_base_form(word)
}

/// "carry" for "carries", if that is a known verb.
pub(crate) fn base_of(third_person: &str) -> Option<String> {
    let stem = third_person.strip_suffix('s')?;
    let with_y = stem.strip_suffix("ie").map(|stem| format!("{stem}y"));
    let stems = [Some(stem.to_owned()), stem.strip_suffix('e').map(str::to_owned), with_y];
    stems.into_iter().flatten().find(|stem| is_base_form(stem))
}

pub(super) fn is_past(word: &str) -> bool {
    IRREGULAR_PASTS.contains(word) || verb::is_past(word) && word != "hundred"
}

pub(super) fn is_participle(word: &str) -> bool {
    IRREGULAR_PARTICIPLES.contains(word) || verb::is_participle(word)
}
